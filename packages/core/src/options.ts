import type { Limits } from './contracts/agent.js';
import { badConfig, describe } from './errors.js';
import { isObject } from './json.js';

const KINDS = {
  string: ['a string', (value) => typeof value === 'string'],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  function: ['a function', (value) => typeof value === 'function'],
  object: ['an object', isObject],
  array: ['an array', (value: unknown): boolean => Array.isArray(value)],
  number: ['a number', Number.isFinite],
  positive: ['a number above 0', (value) => typeof value === 'number' && value > 0],
  count: ['a whole number from 1', (value) => value === Infinity || (Number.isInteger(value) && Number(value) > 0)],
  whole: ['a whole number from 0', (value) => Number.isInteger(value) && Number(value) >= 0],
  fraction: ['a number from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1],
  any: ['', () => true],
} satisfies Record<string, [string, (value: unknown) => boolean]>;

type Kind = keyof typeof KINDS;

/** A kind of value, two kinds joined by `|`, or a list of the allowed values. */
export type OptionRule = Kind | `${Kind}|${Kind}` | readonly unknown[];

/** Throws for an unknown option or a wrong value, naming the option, the value and the fix. */
export function checkOptions<T extends object>(owner: string, options: T, rules: Record<keyof T, OptionRule>): void {
  if (!isObject(options)) throw badConfig(`${owner} takes an object of options.`);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) {
      throw badConfig(`${owner} has no option "${name}": ${suggest(name, Object.keys(rules))}`);
    }
    const rule = rules[name as keyof T];
    const kinds = typeof rule === 'string' ? rule.split('|').map((kind) => KINDS[kind as Kind]) : [];
    if (
      value === undefined ||
      (typeof rule === 'string' ? kinds.some(([, fits]) => fits(value)) : rule.includes(value))
    ) {
      continue;
    }
    const wanted = typeof rule === 'string' ? kinds.map(([words]) => words) : rule.map(show);
    throw badConfig(`${owner}: ${name} is ${show(value)}, but must be ${wanted.join(' or ')}.`);
  }
}

export const checkLimits = (owner: string, limits: Partial<Limits>): void =>
  checkOptions(owner, limits, {
    maxSteps: 'count',
    stepTimeoutMs: 'positive',
    totalTimeoutMs: 'positive',
    maxModelCalls: 'count',
    maxTokens: 'count',
    maxCost: 'positive',
    maxThinkingTokens: 'count',
    maxConcurrentTools: 'count',
    maxObservationChars: 'count',
  });

// An object is not quoted, as it may hold a key.
const show = (value: unknown) =>
  typeof value === 'string'
    ? `"${value.slice(0, 40)}"`
    : Object(value) === value
      ? `of type ${typeof value}`
      : describe(value);

/** Ends a sentence about an unknown name: with the near spelling if there is one, else with the known names. */
export function suggest(name: string, known: readonly string[]): string {
  const bare = (word: string) =>
    word
      .slice(0, 64)
      .toLowerCase()
      .replace(/[\s_-]/g, '');
  const distances = known.map((word) => distance(bare(name), bare(word)));
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  if (least <= Math.min(4, Math.max(2, name.length / 3))) return `did you mean "${known[distances.indexOf(least)]}"?`;
  return known.length ? `choose from ${known.join(', ')}.` : 'there are none.';
}

function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (const letter of a) {
    let left = Infinity;
    row = row.map((above, column, previous) => {
      left = Math.min(above + 1, left + 1, (previous[column - 1] ?? Infinity) + (letter === b[column - 1] ? 0 : 1));
      return left;
    });
  }
  return row[b.length] ?? 0;
}
