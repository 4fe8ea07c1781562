import { quotesIn } from '../quotes.js';
import type { Binding } from '../sandbox/protocol.js';
import { leavesOf, wordsOf } from '../values.js';
import { type Plan, selecting } from './plan.js';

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
  const asked = selecting(task);
  const all = !/\b(\w+est|most|least|first|last|next)\b/i.test(asked) && /\b(all|every|each) \w/i.exec(asked)?.[1];
  const picks = /\bm(in|ax)By\(/.test(code);
  return reads.flatMap(({ name, value, changed }) => {
    if (!Array.isArray(value) || value.length < 2 || changed.length !== 1) return [];
    const takesFirst = !picks && changed[0] === value[0] && /\[0\]|const \[/.test(code);
    if (all && (picks || takesFirst)) return [`The task says "${all}", so change each one that fits, in a loop.`];
    const about = tools.find((tool) => tool.name === name)?.description ?? '';
    return takesFirst && !/\b(first|top|any|sorted|ordered|order of|ranked|best)\b/i.test(`${about} ${asked}`)
      ? ['The list is in no order, so do not take its first item. Pick with filter, minBy or maxBy.']
      : [];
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
    const found = wordsOf(leavesOf(value).join(' '));
    const isName = name && !another && !records.length && wordsOf(task).includes(wordsOf(name));
    return isName && found.includes(wordsOf(name)) ? [{ name, found, callId }] : [];
  });
  const lookUps = new Set(names.map(({ callId }) => callId));
  const others = made.filter(({ callId }) => !lookUps.has(callId)).map(({ input }) => input);
  const used = leavesOf([changed, others]).map((value) => wordsOf(`${value}`));
  return names.flatMap(({ name, found }) =>
    changed.length && !used.some((words) => words.includes(wordsOf(name)) || found.includes(words))
      ? JSON.stringify(name)
      : [],
  );
}

/** The two or more words after "the next", "my last" and the like, up to a word that starts another phrase. */
const KIND =
  /\b(?:the|my) (?:next|last|latest|first|upcoming|future)((?: (?!(?:with|from|to|on|in|at|of|for|by|about|and|or|as|that|which|before|after|is|i|we|you|please|\w*(?:day|row|night)s?|\w*(?:week|month|year|hour)s?|few|two|three|this|then|so|if|because|now|back|up|off|out|forward|again)\b)[a-z-]+){2,4})/i;

/** The task asks for "the next budget review", and the program takes the next record of any kind. */
function anyKind({ reads, made, code, task }: Plan): string[] {
  const changed = reads.flatMap(({ changed }) => changed);
  const kind = KIND.exec(selecting(task))?.[1]?.trim().split(' ').slice(0, -1);
  const known = wordsOf(
    `${code.match(/(["'`]).*?\1|\.\w+/g)?.join(' ')} ${JSON.stringify([changed, made.map(({ name }) => name)])}`,
  );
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
  const named = [...values].filter(
    ([value]) => (value.match(/\p{L}/gu)?.length ?? 0) >= MIN_LETTERS && asked.includes(wordsOf(value)),
  );
  // Where every changed record has a value that the task names, its other words for that field are no condition.
  const changed = reads.flatMap(({ changed }) => changed);
  const settled = named.flatMap(([value, field]) =>
    changed.length && changed.every((record) => wordsOf(`${record[field]}`).includes(wordsOf(value))) ? field : [],
  );
  return named.flatMap(([value, field]) =>
    used.includes(wordsOf(value)) || settled.includes(field)
      ? []
      : `${JSON.stringify(value)}, which is in the field ${field}`,
  );
}
