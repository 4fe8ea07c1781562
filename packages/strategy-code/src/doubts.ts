import type { Ran, Runner } from './run-program.js';
import { isRecord, mentions, recordsIn } from './values.js';

// Signs that a program which ran cleanly is wrong. None is proof, so a model that hears of one and insists is believed.

/** A comparison that can never hold, as the tools spell the word in another case. */
export function wrongCase({ source, made }: Ran): string[] {
  const values = made.flatMap(({ value }) => recordsIn(value)).flatMap(Object.values);
  return [...source.matchAll(/\.\w+ [=!]==? (["'])([^"'\\\n]{1,60})\1/g)].flatMap(([, , word = '']) => {
    const spelled = values.find((value) => typeof value === 'string' && value.toLowerCase() === word.toLowerCase());
    return spelled && !values.includes(word) ? [`Compare with ${JSON.stringify(spelled)}, in exactly that case.`] : [];
  });
}

/** An id, a number or a record, where the task asks for someone or something. */
export function noName({ source, json, made }: Ran, { task, context }: Runner): string[] {
  if (!json || !made.length || context.output || /(\b|_)(id|identifier|number|code|key)s?\b/i.test(task)) return [];
  const field = /\breturn [^;\n]*\.(\w+(?:_id|Id));?\s*$/.exec(source)?.[1];
  if (field && /^(who|whose|which|where)\b/i.test(task)) {
    return [
      `The ${field} is not the answer. Pass it to a function that takes such an id, and return the name that gives.`,
    ];
  }
  return /^who\b/i.test(task) && /^[-\d{]/.test(json) ? ['The task asks who, so return just a name.'] : [];
}

/** A model that has not seen a tool's value may make one up, and say so in a comment. What has acted is left to stand. */
export function assumed({ source, made }: Ran, { context }: Runner): string[] {
  const guesses = made.length > 0 && /(?:^|\s)\/\/.*\bassum(?:e|ing)\b/im.test(source);
  return guesses && !sideEffects(made, context).length ? ['Assume no value. Read each from the fields above.'] : [];
}

/** Lists of which the program reads the first item and no other, unless they were seen to hold just one. */
export function firstOnly({ source, made }: Ran): string[] {
  const records = made.flatMap(({ value }) => recordsIn(value));
  const fields = new Set(source.match(/(?<=\.)\w+(?=\[0\])/g));
  return [...fields].flatMap((field) => {
    const lists = records.map((record) => record[field]).filter((list) => Array.isArray(list));
    const readsMore = new RegExp(String.raw`\.${field}\b(?!\[0\])`).test(source);
    if (!records.length || readsMore || (lists.length && lists.every(({ length }) => length < 2))) return [];
    return [`.${field} is a list. Go through all of it with for...of, unless the task asks for just one.`];
  });
}

/** Fields that the task names and that the very first call gave, for a model that went on looking for them. */
export function alreadyFound({ made: [first] }: Ran, { task, bindings }: Runner): string[] {
  const { identifier } = bindings.find(({ name }) => name === first?.name) ?? {};
  const fields = Object.entries(isRecord(first?.value) ? first.value : {});
  return fields
    .filter(([field, value]) => !/^(id|name)$/.test(field) && typeof value !== 'object' && mentions(task, field))
    .map(([field]) => `The ${field} is at ${identifier}(…).${field}.`);
}

export const sideEffects = (made: Ran['made'], { tools }: Runner['context']) =>
  made.filter((call) =>
    tools.some(({ name, readOnly, idempotent }) => name === call.name && !(readOnly ?? idempotent)),
  );
