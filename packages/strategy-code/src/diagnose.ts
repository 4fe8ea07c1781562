import { type Json, suggest } from '@mull/core';
import type { Made, Ran, Runner } from './run-program.js';
import type { Binding, Miss } from './sandbox/protocol.js';

// A small model that is shown its failed program writes it again. So it is shown only these notes, on the cause.

const MAX_FIELDS = 24;
const MAX_DEPTH = 4;

const isRecord = (value: unknown): value is Record<string, Json> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const brief = (text: string, max = 200) =>
  text.length > max ? `${[...text.slice(0, max + 1)].slice(0, -1).join('')}…` : text;

/** Faults that show in the source, and that would give a wrong answer with no error. */
export function inspect(source: string, bindings: readonly Binding[]): string[] {
  const own = bindings.filter(({ identifier }) => {
    const name = identifier.replaceAll('$', '\\$');
    return new RegExp(String.raw`(function\s+${name}\s*\(|(const|let|var)\s+${name}\s*=)`).test(source);
  });
  const method = /\.(forEach|filter|find|some|every|sort)\(\s*async\b/.exec(source)?.[1];
  return [
    ...own.map(({ identifier }) => `${identifier} is already defined: call it, and do not define it.`),
    ...(method ? [`${method} does not wait for an async callback: use a for...of loop.`] : []),
  ];
}

/** Why a program failed, or why its result is in doubt. `given` is all that the model was told. */
export function diagnose(ran: Ran, given: string, runner: Runner): string[] {
  const misses = (ran.misses ?? []).filter((miss) => ran.made.length && !isOptional(miss, ran, runner));
  const failed = ran.made.findLast(({ name, error }) => error !== undefined && name === ran.failedTool);
  if (ran.limit) return [limitNote(ran.limit, runner)];
  return [
    ...misses.slice(0, 2).map((miss) => missNote(miss, ran, runner)),
    ...(failed && !misses.length ? callNotes(failed, ran, given, runner) : []),
    ...(ran.error && !failed && !misses.length ? [errorNote(ran.error, ran.source, runner)] : []),
  ];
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

/** What each tool really returned, by its name. */
export function shapeNotes(made: readonly Made[], { bindings }: Runner): [string, string][] {
  return bindings.flatMap(({ name, identifier }): [string, string][] => {
    const values = made.filter((call) => call.name === name && call.error === undefined).map(({ value }) => value);
    return values.length ? [[name, `${identifier} returns ${shapeOf(values)}.`]] : [];
  });
}

/** The type that these values share. It holds none of their text but the names of fields. */
function shapeOf(values: readonly (Json | undefined)[], depth = 0): string {
  const records = values.filter(isRecord);
  const arrays = values.filter((value) => Array.isArray(value));
  if (depth > MAX_DEPTH || !values.length) return 'any';
  if (arrays.length) return `Array<${shapeOf(arrays.flat().slice(0, 100), depth + 1)}>`;
  if (!records.length) return [...new Set(values.map(scalarType))].join(' | ');
  const fields = [...new Set(records.flatMap(Object.keys))].slice(0, MAX_FIELDS).map((key) => {
    const held = records.filter((record) => Object.hasOwn(record, key)).map((record) => record[key]);
    const name = /^[\w$]+$/.test(key) ? key : JSON.stringify(brief(key, 40));
    return `${name}${held.length < records.length ? '?' : ''}: ${shapeOf(held, depth + 1)}`;
  });
  return `{ ${fields.join(', ')} }`;
}

function scalarType(value: Json | undefined): string {
  if (typeof value === 'string' && /^\s*[[{]"?[\s\S]*[\]}]\s*$/.test(value))
    return 'string (JSON text, for JSON.parse)';
  return value === null ? 'null' : typeof value;
}

function recordsIn(value: Json | undefined): Record<string, Json>[] {
  if (typeof value !== 'object' || value === null) return [];
  return [...(isRecord(value) ? [value] : []), ...Object.values(value).flatMap(recordsIn)];
}

function pathsTo(field: string, value: Json | undefined, path: string): string[] {
  if (Array.isArray(value)) return pathsTo(field, value[0], `${path}[i]`);
  if (!isRecord(value)) return [];
  if (Object.hasOwn(value, field)) return [`${path}.${field}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    /^\w{1,40}$/.test(key) ? pathsTo(field, inner, `${path}.${key}`) : [],
  );
}

/** A field that like objects have, or that the tool says it may give, is one that a sound program tests for. */
function isOptional({ field, tool, fields = [] }: Miss, { made }: Ran, { context }: Runner): boolean {
  if (!tool) return false;
  const holders = made
    .flatMap(({ name, value }) => (name === tool ? recordsIn(value) : []))
    .filter((record) => Object.hasOwn(record, field));
  if (holders.length) return holders.some((record) => fields.every((key) => Object.hasOwn(record, key)));
  return /^errors?$/.test(field) || mentions(context.tools.find(({ name }) => name === tool)?.description, field);
}

const mentions = (text = '', word: string) => text.split(/[^\w$]+/).includes(word);

function missNote({ field, kind, tool, fields = [] }: Miss, { made }: Ran, { context, bindings }: Runner): string {
  const identifierOf = (name?: string) => bindings.find((binding) => binding.name === name)?.identifier;
  const [found] = made.flatMap(({ name, value }) => pathsTo(field, value, `${identifierOf(name)}(…)`));
  const described = context.tools.filter(
    ({ name, description }) => name !== tool && mentions(/\{.*\}/s.exec(description)?.[0], field),
  );
  const hint = described.length === 1 ? ` To get ${field}, call ${identifierOf(described[0]?.name)}.` : '';
  const source = found?.includes('[i]')
    ? ` It is at ${found}: loop over every i.`
    : found
      ? ` It is at ${found}.`
      : hint;
  if (kind === 'promise') return `A promise has no .${field}: await it first.`;
  if (tool) return `{ ${brief(fields.join(', '))} } from ${identifierOf(tool)} has no .${field}.${source}`;
  if (kind === 'array') return `An array has no .${field}: use its items.${source}`;
  const bare = made.findLast(({ value }) => [value].flat().some((item) => typeof item === kind));
  const from = bare ? `${identifierOf(bare.name)} gives plain ${kind}s, not objects. ` : '';
  return `${from}A ${kind} has no .${field}: use the ${kind} itself.${hint}`;
}

/** Runs of capitalised words that do not start a sentence, and what is in quotes. */
const NAMES = /(?<=[\p{L},] )\p{Lu}[\p{L}\d-]*(?: \p{Lu}[\p{L}\d-]*)*|(?<=["“])[^"“”\n]{1,60}(?=["”])/gu;

function callNotes(failed: Made, { made }: Ran, given: string, { bindings, task }: Runner): string[] {
  const { identifier } = bindings.find(({ name }) => name === failed.name) ?? {};
  if (failed.errorCode === 'not_approved') return [`${identifier} was not allowed. Do not call it again.`];
  const seen = `${given} ${JSON.stringify(made.map(({ value }) => value))}`.toLowerCase();
  const names = [...new Set(task.match(NAMES))].slice(0, 5);
  const isGuess = (value: unknown) =>
    typeof value === 'number'
      ? !seen.split(/[^\d.-]+|\.(?!\d)/).includes(`${value}`)
      : typeof value === 'string' &&
        (!seen.includes(value.toLowerCase()) ||
          names.some((name) => name !== value && name.split(' ').includes(value)));
  const guesses = Object.entries(failed.input).filter(([, value]) => isGuess(value));
  // A guess is left out of the note, as a model that sees it makes it again.
  const hide = (text: string) => guesses.reduce((rest, [, value]) => rest.replaceAll(`${value}`, '…'), brief(text));
  return [
    `${identifier}(${hide(JSON.stringify(failed.input))}) failed: ${JSON.stringify(hide(failed.error ?? ''))}`,
    ...guesses.map(([key, value]) =>
      typeof value === 'string' && names.length
        ? `The task does not give that ${key}. It names ${names.map((name) => JSON.stringify(name)).join(', ')}.`
        : `The task does not give that ${key}. Start from what it does give, and call only the functions that you need.`,
    ),
  ];
}

function errorNote(error: string, source: string, { bindings }: Runner): string {
  const name = /^ReferenceError: (\S+) is not defined/.exec(error)?.[1];
  if (/^(require|fetch|process|setTimeout|document|window|Intl)$/.test(name ?? '')) {
    return `There is no ${name}: the program has no modules, files, network or timers.`;
  }
  const identifiers = bindings.map(({ identifier }) => identifier);
  const near = name && /did you mean.*/.exec(suggest(name, identifiers))?.[0];
  if (name && !near && identifiers.length && source.includes(`${name}(`)) {
    return `Call only the functions that are listed${identifiers.length > MAX_FIELDS ? '' : `: ${identifiers.join(', ')}`}.`;
  }
  if (name) return `${name} is not defined${near ? `: ${near}` : '.'}`;
  const declared: string[] = source.match(/(?<=^(?:const|let) )[\w$]+/gm) ?? [];
  const twice = /redefinition/.test(error) && declared.find((each, at) => declared.indexOf(each) < at);
  if (twice) return `Declare each name once: ${twice} was declared twice.`;
  const advice = error.startsWith('SyntaxError') ? ' Write plain JavaScript, with no types and no imports.' : '';
  return `An earlier program threw ${JSON.stringify(brief(error))}.${advice}`;
}

function limitNote(limit: NonNullable<Ran['limit']>, { settings }: Runner): string {
  return {
    time: `An earlier program ran out of time (${settings.timeoutMs / 1000} s). Every loop must end: use a quicker method.`,
    memory: `An earlier program ran out of memory (${settings.memoryMb} MB). Keep less data.`,
    stack: 'An earlier program overflowed the stack. Use a loop, not deep recursion.',
    calls: `An earlier program went over the limit of ${settings.maxCalls} calls. Make fewer.`,
  }[limit];
}
