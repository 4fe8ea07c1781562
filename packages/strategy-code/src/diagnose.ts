import { suggest } from '@mull/core';
import type { Made, Ran, Runner } from './run-program.js';
import type { Binding, Miss } from './sandbox/protocol.js';
import { brief, isNothing, mentions, pathsTo, recordsIn, sampleOf } from './values.js';

// A small model that is shown its failed program writes it again. So it is shown only these notes, on the cause.

const MAX_NAMES = 24;
const MAX_UNTRIED = 4;
const ID = /(_id|Id)$/;

/** Faults that show in the source, and that would give a wrong answer with no error. */
export function inspect(source: string, bindings: readonly Binding[]): string[] {
  const own = bindings.filter(({ identifier }) => {
    const name = identifier.replaceAll('$', '\\$');
    return new RegExp(
      String.raw`(function\s+${name}\s*\(|(const|let|var)\s+${name}\s*=(?! (await )?globalThis\.))`,
    ).test(source);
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

/** The program read a field that no string, number or array has, with no fallback. That cannot be meant. */
export const readsNothing = ({ source, made, misses = [] }: Ran): boolean =>
  made.length > 0 &&
  misses.some(
    ({ kind, field }) => kind !== 'object' && !['?', ' ?', ' ||'].some((or) => source.includes(`.${field}${or}`)),
  );

export const noResult = ({ source }: Ran): string =>
  /^return \S/m.test(source)
    ? 'An earlier program returned undefined.'
    : 'End the program with a return statement at its top level.';

/** What each tool really returned, by its name. A small model reads a real value better than its type. */
export function valueNotes(made: readonly Made[], { bindings }: Runner): [string, string][] {
  return bindings.flatMap(({ name, identifier, parameters }): [string, string][] => {
    const calls = made.filter((call) => call.name === name && call.error === undefined);
    const call = calls.find(({ value }) => !isNothing(value)) ?? calls[0];
    if (!call) return [];
    const input = parameters.map(({ name }) => sampleOf(call.input[name])).join(', ');
    const written = `${identifier}(${brief(input.replace(/(, undefined)+$/, ''))})`;
    const note = isNothing(call.value)
      ? `${written} finds nothing. Leave it out, and use another function.`
      : `${written} gives ${brief(sampleOf(call.value), 800)}`;
    return [[name, note]];
  });
}

/** A field that like objects have, or that the tool says it may give, is one that a sound program tests for. */
function isOptional({ field, tool, fields = [] }: Miss, { made }: Ran, { context }: Runner): boolean {
  if (!tool) return false;
  const holders = made
    .flatMap(({ name, value }) => (name === tool ? recordsIn(value) : []))
    .filter((record) => Object.hasOwn(record, field));
  if (holders.length) return holders.some((record) => fields.every((key) => Object.hasOwn(record, key)));
  const { description } = context.tools.find(({ name }) => name === tool) ?? {};
  return /^errors?$/.test(field) || promises(description, field);
}

/** The first place where the calls gave this field, if any. */
const whereIs = (field: string, made: readonly Made[], bindings: readonly Binding[]): string[] =>
  made
    .flatMap(({ name, value }) =>
      pathsTo(field, value, `${bindings.find((each) => each.name === name)?.identifier}(…)`),
    )
    .slice(0, 1);

/** Where to look for a field that nothing has given or promised. No side effect is suggested. */
function untried(field: string, made: readonly Made[], { context, bindings }: Runner): string {
  if (ID.test(field)) return '';
  const rest = bindings.filter(
    ({ name }, at) => context.tools[at]?.idempotent && !made.some((call) => call.name === name),
  );
  const names = rest.map(({ identifier }) => identifier);
  return names.length && names.length <= MAX_UNTRIED ? ` To get ${field}, try ${names.join(' or ')}.` : '';
}

/** Whether a description names a field, in braces or backticks. In its prose, "open" may be a value. */
const promises = (description: string | undefined, field: string) =>
  mentions(description?.match(/\{.*\}|`[^`]*`/gs)?.join(), field);

function missNote({ field, kind, tool, fields = [] }: Miss, { made }: Ran, runner: Runner): string {
  const { context, bindings } = runner;
  const identifierOf = (name?: string) => bindings.find((binding) => binding.name === name)?.identifier;
  const [found] = whereIs(field, made, bindings);
  const described = context.tools.filter(({ name, description }) => name !== tool && promises(description, field));
  const hint =
    described.length === 1
      ? ` To get ${field}, call ${identifierOf(described[0]?.name)}.`
      : untried(field, made, runner);
  const source = found?.includes('[i]')
    ? ` It is at ${found}: loop over every i.`
    : found
      ? ` It is at ${found}.`
      : hint;
  if (kind === 'promise') return `A promise has no .${field}: await it first.`;
  const isOwnId = ID.test(field) && !found && !described.length && fields.includes('id');
  const own = isOwnId ? ' Its own id is .id.' : '';
  if (tool) return `{ ${brief(fields.join(', '))} } from ${identifierOf(tool)} has no .${field}.${own || source}`;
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
          names.some((name) => name !== value && (name.split(' ').includes(value) || value.startsWith(`${name} `))));
  const guesses = Object.entries(failed.input).filter(([, value]) => isGuess(value));
  // A guess is left out of the note, as a model that sees it makes it again.
  const hide = (text: string) => guesses.reduce((rest, [, value]) => rest.replaceAll(`${value}`, '…'), brief(text));
  // Written as a call, the failure would be copied too.
  const values = Object.entries(failed.input).map(([key, value]) => `its ${key} was ${sampleOf(value)}`);
  const sources = Object.keys(failed.input).flatMap((key) =>
    whereIs(key, made, bindings).map((path) => `The ${key} is at ${path}.`),
  );
  const error = JSON.stringify(hide(failed.error ?? ''));
  return [
    `${identifier} failed${values.length ? ` when ${hide(values.join(' and '))}` : ''}: ${error}`,
    ...sources,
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
    return `Call only the functions that are listed${identifiers.length > MAX_NAMES ? '' : `: ${identifiers.join(', ')}`}.`;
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
