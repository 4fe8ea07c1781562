import type { Setting } from './diagnose.js';
import { quotesIn } from './quotes.js';
import type { Made } from './run-program.js';
import type { Binding } from './sandbox/protocol.js';
import { isNothing, leavesOf, recordsIn, wordsOf } from './values.js';

// The commonest way to change the wrong records is to leave out one of the task's conditions. The program runs cleanly.

const MAX_VALUE_CHARS = 40;
const MIN_LETTERS = 3;
const ID = /(^id|_id|Id)$/;

/** Signs that a program which plans writes has passed over part of its task. */
export function omissions(made: readonly Made[], setting: Setting): string[] {
  const reads = made.filter(({ writes, value }) => !writes && !isNothing(value));
  const missed = [...lookedUpInVain(setting), ...neverMentioned(reads, made, setting)].slice(0, 1);
  return [
    ...missed.map((what) => `The task says ${what}. Use that to pick what to change.`),
    ...namesForAddresses(made, setting).slice(0, 1),
    ...wrongTime(reads, made, setting).slice(0, 1),
  ];
}

/** A person's name, given to a write that takes an address. */
function namesForAddresses(made: readonly Made[], { bindings }: Setting): string[] {
  return made.flatMap(({ name, input, held }) => {
    const parameters = (held && bindings.find((binding) => binding.name === name)?.parameters) || [];
    // In { field: "owner_email", value: "jo" }, one argument names the other.
    const isAddress = ({ name, description }: Binding['parameters'][number], at: number) =>
      /(mail|phone)$/i.test(name) ||
      /^\w+_(e?mail|phone)$/.test(`${input[parameters[at - 1]?.name ?? '']}`) ||
      /^(an? |the )?(e-?mail )?address\b/i.test(description);
    return parameters
      .filter(
        (each, at) =>
          isAddress(each, at) && typeof input[each.name] === 'string' && /^\p{L}+$/u.test(`${input[each.name]}`),
      )
      .map((each) => `${each.name} takes an address, not a name. Look up ${input[each.name]} first.`);
  });
}

/** What a word of time asks of a record's date, given the dates of its list and today's. */
const TIMES: [RegExp, (date: string, dates: string[], today: string) => boolean, (field: string) => string][] = [
  [/\b(next|future|upcoming)\b/i, (date, _, today) => date >= today, () => 'search from now on'],
  [
    /\b(overdue|past due|expired)\b/i,
    (date, _, today) => date < today,
    (field) => `keep only those whose ${field} < today`,
  ],
  [
    /\b(latest|newest|most recent|last(?! (\d|week|month|year|few|\w+day)))\b/i,
    (date, dates) => dates.every((other) => other <= date),
    (field) => `pick it with maxBy(list, "${field}")`,
  ],
  [
    /\b(earliest|oldest|first)\b/i,
    (date, dates) => dates.every((other) => other >= date),
    (field) => `pick it with minBy(list, "${field}")`,
  ],
];

/** Writes to a record whose one date does not fit a word of the task, such as a past one for "next". */
function wrongTime(reads: readonly Made[], made: readonly Made[], { source, task, now }: Setting): string[] {
  const today = new Date(now).toISOString().slice(0, 10);
  const unquoted = task.replace(/(?<=\s)['"“].*['"”]/s, '');
  const held = made.filter((call) => call.held);
  const ids = new Set(
    held.flatMap(({ input }) => Object.entries(input).flatMap(([key, value]) => (ID.test(key) ? [value] : []))),
  );
  // The first or last of a list that the program has narrowed, or of several, need not be that of the whole.
  const rules = held.length > 2 || /\.(filter|find|slice)\(/.test(source) ? TIMES.slice(0, 2) : TIMES;
  return reads.flatMap(({ value }) => {
    const records = recordsIn(value);
    const changed = records.filter((record) => Object.keys(record).some((key) => ID.test(key) && ids.has(record[key])));
    const [field, another] = Object.keys(changed[0] ?? {}).filter((key) =>
      /^\d{4}-\d\d-\d\d/.test(`${changed[0]?.[key]}`),
    );
    if (!field || another) return [];
    const dates = records.flatMap((record) => (record[field] ? [`${record[field]}`] : []));
    return rules.flatMap(([words, fits, advice]) => {
      const word = words.exec(unquoted)?.[0];
      return word && !changed.every((record) => fits(`${record[field]}`, dates, today))
        ? [`The task says "${word}", so ${advice(field)}.`]
        : [];
    });
  });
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
    return isWord && asked.includes(words) && !used.includes(words)
      ? [`${JSON.stringify(value)}, which is in the field ${field}`]
      : [];
  });
}
