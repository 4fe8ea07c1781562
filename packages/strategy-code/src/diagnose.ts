import { suggest, type ToolInfo } from '@mull/core';
import type { Settings } from './options.js';
import type { Made, Ran } from './run-program.js';
import type { Binding, Miss } from './sandbox/protocol.js';
import { brief, isNothing, leavesOf, mentions, pathsTo, recordsIn, sampleOf, wordsOf } from './values.js';

// A small model that is shown its failed program writes it again. So it is shown only these notes, on the cause.

const MAX_NAMES = 24;

/** What a program is judged against. */
export interface Setting {
  task: string;
  now: number;
  source: string;
  tools: readonly ToolInfo[];
  bindings: readonly Binding[];
  settings: Settings;
}

/** The runtime refused the call as it was written. */
export const isMiswritten = ({ errorCode }: Made) => errorCode === 'invalid_arguments' || errorCode === 'unknown_id';

const identifierOf = (tool: string | undefined, { bindings }: Setting) =>
  bindings.find(({ name }) => name === tool)?.identifier;

/** Why a program cannot stand. */
export function errorsOf(ran: Ran, setting: Setting): string[] {
  const { made, error, limit, failedCall = -1 } = ran;
  if (limit) return [limitNote(limit, setting.settings)];
  const failed = made.find(isMiswritten) ?? made[failedCall];
  // No string, number or array has such a field, so only a fallback can make sense of reading it.
  const hasFallback = (field: string) => ['?', ' ?', ' ||'].some((or) => setting.source.includes(`.${field}${or}`));
  const misses = missesOf(ran, setting).filter(
    ({ kind, field }) => error || failed || (kind !== 'object' && !hasFallback(field)),
  );
  if (misses.length) return misses.slice(0, 2).map((miss) => missNote(miss, ran, setting));
  // The cause is then the search that found nothing, which has its own note.
  if (/undefined|required/.test(failed?.error ?? error ?? '') && made.some(({ value }) => isNothing(value)))
    return ['An earlier program used a value that it had not found.'];
  if (failed) return [callNote(failed, setting)];
  return error ? [errorNote(error, setting)] : [];
}

/** Signs that a program which ran cleanly is wrong. None is proof, so a model that hears of one and insists is believed. */
export function doubtsOf(ran: Ran, setting: Setting): string[] {
  const misses = missesOf(ran, setting).slice(0, 2);
  return [
    ...misses.map((miss) => missNote(miss, ran, setting)),
    ...(ran.doubts ?? []),
    ...nearMisses(ran, setting),
    ...emptySpans(ran, setting),
  ];
}

/** What each tool really returned, by its name. A small model reads a real value better than its type. */
export function samples(
  made: readonly Made[],
  bindings: readonly Binding[],
  task: string,
  withValues: boolean,
): [string, string][] {
  return bindings.flatMap(({ name, identifier }): [string, string][] => {
    const calls = made.filter((call) => call.name === name && call.error === undefined && !call.held);
    const call = calls.findLast(({ value }) => !isNothing(value)) ?? calls.at(-1);
    if (!call) return [];
    if (!isNothing(call.value))
      return withValues ? [[name, `${identifier} gives ${brief(sampleOf(call.value), 600)}`]] : [];
    // The arguments are not shown, or the model would give them again.
    const given = wordsOf(`${task} ${JSON.stringify(made.map(({ value }) => value))}`);
    const isGuess = (text: string) =>
      /^(my|the) /i.test(text) || (/\p{L}{3}/u.test(text) && !given.includes(wordsOf(text)));
    const [guess] = Object.entries(call.input).find(([, value]) => isGuess(`${value}`)) ?? [];
    const advice = guess ? `Its ${guess} must be a name from the task, or be left out.` : 'Give it fewer arguments.';
    return [[name, `${identifier} found nothing. ${advice}`]];
  });
}

/** Whether a description names a field, in braces or backticks. In its prose, "open" may be a value. */
const promises = (description: string | undefined, field: string) =>
  mentions(description?.match(/\{.*\}|`[^`]*`/gs)?.join(), field);

/** Leaves out a field that like objects have, or that the tool says it may give: a sound program tests for those. */
function missesOf({ made, misses = [] }: Ran, { tools }: Setting): Miss[] {
  return misses.filter(({ field, tool, fields = [] }) => {
    if (!tool) return made.length > 0;
    const holders = made
      .flatMap(({ name, value }) => (name === tool ? recordsIn(value) : []))
      .filter((record) => Object.hasOwn(record, field));
    if (holders.length) return !holders.some((record) => fields.every((key) => Object.hasOwn(record, key)));
    return !/^errors?$/.test(field) && !promises(tools.find(({ name }) => name === tool)?.description, field);
  });
}

function missNote({ field, kind, tool, fields = [] }: Miss, { made }: Ran, setting: Setting): string {
  if (kind === 'promise') return `A promise has no .${field}: await it first.`;
  const [path] = made.flatMap(({ name, value }) => pathsTo(field, value, `${identifierOf(name, setting)}(…)`));
  const [giver, another] = setting.tools.filter(
    ({ name, description }) => name !== tool && promises(description, field),
  );
  const hint = giver && !another ? ` To get ${field}, call ${identifierOf(giver.name, setting)}.` : '';
  const where = path ? ` It is at ${path}.` : hint;
  const quoted = fields.find((key) => key.split(/[^\w$]/).includes(field));
  if (quoted) return `Write [${JSON.stringify(quoted)}], as there is no .${field}.`;
  if (tool) return `{ ${brief(fields.join(', '))} } from ${identifierOf(tool, setting)} has no .${field}.${where}`;
  return kind === 'array'
    ? `An array has no .${field}: use its items.${where}`
    : `A ${kind} has no .${field}: use the ${kind} itself.${hint}`;
}

/** Comparisons that never hold, as the tools spell the word in another case or as part of a longer value. */
function nearMisses({ made }: Ran, { source }: Setting): string[] {
  const records = made.flatMap(({ value }) => recordsIn(value));
  return [...source.matchAll(/\.(\w+) [=!]==? (["'])([^"'\\\n]{1,60})\2/g)].flatMap(([, field = '', , word = '']) => {
    const values = records.map((record) => record[field]);
    const near = values.find((value) => typeof value === 'string' && wordsOf(value).includes(wordsOf(word)));
    return near && !values.includes(word)
      ? [`.${field} is never ${JSON.stringify(word)}. It is written ${sampleOf(near)}.`]
      : [];
  });
}

/** Searches that found nothing between a moment and the same moment. */
function emptySpans({ made }: Ran, setting: Setting): string[] {
  return made.flatMap(({ name, input, value, writes }) => {
    const [first, second] = Object.entries(input).filter(([, time]) => /^\d{4}-\d\d-\d\d[T ]\d/.test(`${time}`));
    return !writes && isNothing(value) && first && first[1] === second?.[1]
      ? [`Do not give ${identifierOf(name, setting)} the same time as ${first[0]} and ${second?.[0]}. Give only one.`]
      : [];
  });
}

function callNote({ name, input, error = '', errorCode }: Made, setting: Setting): string {
  // A model that is shown the id that it made up writes it again.
  const guesses = errorCode === 'unknown_id' ? leavesOf(input) : [];
  const told = guesses.reduce<string>((rest, guess) => rest.replaceAll(` ${JSON.stringify(`${guess}`)}`, ''), error);
  return `${identifierOf(name, setting)} failed: ${JSON.stringify(brief(told, 400))}`;
}

function errorNote(error: string, { source, bindings }: Setting): string {
  const name = /^ReferenceError: (\S+) is not defined/.exec(error)?.[1];
  if (!name)
    return /^\w*Error\b/.test(error) ? `An earlier program threw ${JSON.stringify(brief(error))}.` : brief(error, 400);
  if (/^(require|fetch|process|setTimeout|document|window|Intl)$/.test(name)) {
    return `There is no ${name}: the program has no modules, files, network or timers.`;
  }
  const identifiers = bindings.map(({ identifier }) => identifier);
  const near = /did you mean.*/.exec(suggest(name, identifiers))?.[0];
  if (near || !identifiers.length || !source.includes(`${name}(`))
    return `${name} is not defined${near ? `: ${near}` : '.'}`;
  return `Call only the functions that are listed${identifiers.length > MAX_NAMES ? '' : `: ${identifiers.join(', ')}`}.`;
}

function limitNote(limit: NonNullable<Ran['limit']>, settings: Settings): string {
  return {
    time: `An earlier program ran out of time (${settings.timeoutMs / 1000} s). Every loop must end: use a quicker method.`,
    memory: `An earlier program ran out of memory (${settings.memoryMb} MB). Keep less data.`,
    stack: 'An earlier program overflowed the stack. Use a loop, not deep recursion.',
    calls: `An earlier program went over the limit of ${settings.maxCalls} calls. Make fewer.`,
  }[limit];
}
