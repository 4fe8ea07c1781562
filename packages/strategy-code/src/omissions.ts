import type { Setting } from './diagnose.js';
import { quotesIn } from './quotes.js';
import type { Made } from './run-program.js';
import { isNothing, leavesOf, mentions, recordsIn, wordsOf } from './values.js';

// The commonest way to change the wrong records is to leave out one of the task's conditions. The program runs cleanly.

const MAX_VALUE_CHARS = 40;
const MIN_LETTERS = 3;

/** Signs that a program which plans writes has passed over part of its task. */
export function omissions(made: readonly Made[], setting: Setting): string[] {
  const reads = made.filter(({ writes, value }) => !writes && !isNothing(value));
  const [missed] = [...lookedUpInVain(setting), ...neverMentioned(reads, made, setting)];
  return missed ? [`The task says ${missed}. Use that to pick what to change.`] : [];
}

/** What the program looked up, and put in a variable that it never reads. */
function lookedUpInVain({ source, bindings }: Setting): string[] {
  const names = source.replace(/(["'])(?:(?!\1).)*\1/g, '').split(/[^\w$]+/);
  const lookUps = source.matchAll(/(?:const|let) \[?([\w$]+)[^={\n]*= (?:await )?([\w$]+)\([^"\n]*("[^"\n]+")/g);
  return [...lookUps].flatMap(([, name = '', tool, asked = '']) =>
    bindings.some(({ identifier, readOnly }) => identifier === tool && readOnly) &&
    names.indexOf(name) === names.lastIndexOf(name)
      ? [asked]
      : [],
  );
}

/** Values in the records that were read which the task names, and which neither the program nor a write does. */
function neverMentioned(reads: readonly Made[], made: readonly Made[], { source, task }: Setting): string[] {
  const asked = wordsOf(Object.values(quotesIn(task)).reduce((rest, quote) => rest.replace(quote, ''), task));
  const used = wordsOf(
    `${source.replace(/\breturn ["'`].*/g, '')} ${made.flatMap(({ input }) => leavesOf(input)).join(' ')}`,
  );
  const fields = reads.flatMap(({ value }) => recordsIn(value)).flatMap(Object.entries);
  // A person is named by the start of their address.
  const values = new Map(
    fields.flatMap(([field, value]) =>
      typeof value === 'string' && value.length <= MAX_VALUE_CHARS
        ? [[value.includes('@') ? (value.split(/[.@]/)[0] as string) : value, field]]
        : [],
    ),
  );
  return [...values].flatMap(([value, field]) => {
    const words = wordsOf(value);
    const isWord = (value.match(/\p{L}/gu)?.length ?? 0) >= MIN_LETTERS;
    return isWord && asked.includes(words) && !used.includes(words) && !mentions(source, field)
      ? [`${JSON.stringify(value)}, which is in the field ${field}`]
      : [];
  });
}
