import { quotesIn } from '../quotes.js';
import type { Binding } from '../sandbox/protocol.js';
import { leavesOf, wordsOf } from '../values.js';
import { type Plan, unquoted } from './plan.js';

// The commonest way to change the wrong records is to leave out one of the task's conditions. The program runs cleanly.

const MAX_VALUE_CHARS = 40;
const MIN_LETTERS = 3;

/** Signs that a program which plans writes has passed over part of its task. */
export function omissions(plan: Plan): string[] {
  const [missed] = [...lookedUpInVain(plan), ...leftOut(plan), ...neverMentioned(plan), ...anyKind(plan)];
  return [
    ...(missed ? [`The task says ${missed}. The program must use that too.`] : []),
    ...namesForAddresses(plan).slice(0, 1),
    ...oneOfMany(plan).slice(0, 1),
  ];
}

/** A person's name, given to a write that takes an address. */
function namesForAddresses({ writes, bindings }: Plan): string[] {
  return writes.flatMap(({ name, input }) => {
    const parameters = bindings.find((binding) => binding.name === name)?.parameters ?? [];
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

/** A write to one record of several, where the task asks for all or nothing says that the first is the one. */
function oneOfMany({ reads, code, task, tools }: Plan): string[] {
  if (/\b(for|while|if)\b|\.(filter|find\w*|map|forEach|sort|toSorted|reduce)\(/.test(code)) return [];
  const all = /\b(all|every|each)\b(?![- ](day|week|month|year|hands))/i.exec(unquoted(task))?.[0];
  return reads.flatMap(({ name, value, changed }) => {
    if (!Array.isArray(value) || value.length < 2 || changed.length !== 1) return [];
    const picks = /\bm(in|ax)By\(/.test(code);
    if (all && !(picks && /\b(\w+est|most|least|first|last)\b/i.test(task)))
      return [`The task says "${all}", so change each one that fits, in a loop.`];
    const about = tools.find((tool) => tool.name === name)?.description ?? '';
    return picks || /\b(first|sorted|ordered|order of|ranked|best)\b/i.test(about)
      ? []
      : ['The list is in no order, so do not take its first item. Pick with filter, minBy or maxBy.'];
  });
}

/** What the program looked up, and put in a variable that it never reads. */
function lookedUpInVain({ code, bindings }: Plan): string[] {
  const names = code.replace(/(["'])(?:(?!\1).)*\1/g, '').split(/[^\w$]+/);
  const lookUps = code.matchAll(/(?:const|let) \[?([\w$]+)[^={\n]*= (?:await )?([\w$]+)\([^"\n]*("[^"\n]+")/g);
  const isTypedAgain = (asked: string) => code.indexOf(asked) !== code.lastIndexOf(asked);
  return [...lookUps].flatMap(([, name = '', tool, asked = '']) =>
    bindings.some(({ identifier, readOnly }) => identifier === tool && readOnly) &&
    names.indexOf(name) === names.lastIndexOf(name) &&
    !isTypedAgain(asked)
      ? [asked]
      : [],
  );
}

/** A name in the task that was looked up in full, and that no other call and no changed record has. */
function leftOut({ reads, made, task }: Plan): string[] {
  const changed = reads.flatMap(({ changed }) => changed);
  const names = reads.flatMap(({ callId, input, value, records }) => {
    const [name, another] = leavesOf(input).map(String);
    const isName = name && !another && !records.length && wordsOf(task).includes(wordsOf(name));
    return isName && wordsOf(leavesOf(value).join(' ')).includes(wordsOf(name)) ? [{ name, callId }] : [];
  });
  const lookUps = new Set(names.map(({ callId }) => callId));
  const used = wordsOf(
    leavesOf([changed, made.filter(({ callId }) => !lookUps.has(callId)).map(({ input }) => input)]).join(' '),
  );
  return changed.length ? names.flatMap(({ name }) => (used.includes(wordsOf(name)) ? [] : JSON.stringify(name))) : [];
}

/** The two or more words after "the next", "my last" and the like, up to a word that starts another phrase. */
const KIND =
  /\b(?:the|my) (?:next|last|latest|first|upcoming|future)((?: (?!(?:with|from|to|on|in|at|of|for|by|about|and|or|as|that|which|before|after|is|i|we|you|please|\w*(?:day|row|night)s?|\w*(?:week|month|year|hour)s?|few|two|three|this|then|so|if|because|now|back|up|off|out|forward|again)\b)[a-z-]+){2,4})/i;

/** The task asks for "the next budget review", and the program takes the next record of any kind. */
function anyKind({ reads, code, task }: Plan): string[] {
  const changed = reads.flatMap(({ changed }) => changed);
  const kind = KIND.exec(unquoted(task))?.[1]?.trim().split(' ').slice(0, -1);
  const known = wordsOf(`${code.match(/(["'`]).*?\1|\.\w+/g)?.join(' ')} ${JSON.stringify(changed)}`);
  return kind && changed.length && !kind.some((word) => known.includes(wordsOf(word).trimEnd()))
    ? [JSON.stringify(kind.join(' '))]
    : [];
}

/** Values in the records that were read which the task names, and which neither the program nor a write does. */
function neverMentioned({ reads, made, code, task }: Plan): string[] {
  const asked = wordsOf(Object.values(quotesIn(task)).reduce((rest, quote) => rest.replace(quote, ''), task));
  const used = wordsOf(
    `${code.replace(/\breturn ["'`].*/g, '')} ${made.flatMap(({ input }) => leavesOf(input)).join(' ')}`,
  );
  const fields = reads.flatMap(({ records }) => records).flatMap(Object.entries);
  // A person is named by the start of their address.
  const values = new Map(
    fields.flatMap(([field, value]) =>
      typeof value === 'string' && value.length <= MAX_VALUE_CHARS
        ? [[value.includes('@') ? (value.split(/[.@]/)[0] as string) : value, field]]
        : [],
    ),
  );
  // A condition that all the changed records meet anyway does no harm by being left out.
  const changed = reads.flatMap(({ changed }) => changed);
  const isMet = (words: string, field: string) =>
    changed.length > 0 && changed.every((record) => wordsOf(`${record[field]}`).includes(words));
  return [...values].flatMap(([value, field]) => {
    const words = wordsOf(value);
    const isWord = (value.match(/\p{L}/gu)?.length ?? 0) >= MIN_LETTERS;
    return isWord && asked.includes(words) && !used.includes(words) && !isMet(words, field)
      ? [`${JSON.stringify(value)}, which is in the field ${field}`]
      : [];
  });
}
