import { Encoded, fieldAt, isTrue, toJson, toNumber, toText } from './values.js';

export interface TemplateFunction {
  /** The fewest and the most arguments. */
  takes: [number, number];
  call(...values: unknown[]): unknown;
}

export const VERB = /%(?:\.(\d{1,2}))?(.?)/gs;
export const VERBS = ['s', 'v', 'q', 'd', 'f', '%'];

function printf(format: unknown, ...values: unknown[]): unknown {
  const text = toText(format).replace(VERB, (_all, digits: string | undefined, verb: string) => {
    if (verb === '%') return verb;
    const value = values.shift();
    const number = toNumber(value);
    if (verb === 'q') return JSON.stringify(toText(value));
    return verb === 'f' && number !== undefined ? number.toFixed(Number(digits ?? 6)) : toText(value);
  });
  return format === '%q' || (/^%(\.\d+)?[df]$/.test(toText(format)) && isJsonNumber(text)) ? new Encoded(text) : text;
}

const isJsonNumber = (text: string) => /^-?(0|[1-9]\d*)(\.\d+)?$/.test(text);

/** A tool's `5` equals the template's `"5"`, and a line break after a model's one-word reply does not count. */
function equal(a: unknown, b: unknown): boolean {
  const numeric = typeof a === 'number' || typeof b === 'number';
  return numeric ? toNumber(a) === toNumber(b) : toText(a).trim() === toText(b).trim();
}

/** Numbers by size, where empty is 0, and text by its characters. A number and a word have no order. */
function ordered(holds: (difference: number) => boolean): TemplateFunction {
  const call = (a: unknown, b: unknown) => {
    const [x, y] = [a, b].map((value) => (toText(value) === '' ? 0 : toNumber(value)));
    if (x !== undefined && y !== undefined) return holds(x - y);
    if (typeof a === 'number' || typeof b === 'number') return false;
    return holds(toText(a) < toText(b) ? -1 : toText(a) > toText(b) ? 1 : 0);
  };
  return { takes: [2, 2], call };
}

const lengthOf = (value: unknown) =>
  typeof value === 'object' && value !== null && !(value instanceof Encoded)
    ? Object.keys(value).length
    : [...toText(value)].length;

function index(holder: unknown, ...keys: unknown[]): unknown {
  return fieldAt(holder, keys);
}

/** The value at the first place where `found` holds, or else the last. */
const firstOrLast = (values: unknown[], found: (value: unknown) => boolean) => values.at(values.findIndex(found));

export const FUNCTIONS = new Map<string, TemplateFunction>([
  ['not', { takes: [1, 1], call: (value) => !isTrue(value) }],
  ['and', { takes: [1, Infinity], call: (...values) => firstOrLast(values, (value) => !isTrue(value)) }],
  ['or', { takes: [1, Infinity], call: (...values) => firstOrLast(values, isTrue) }],
  ['eq', { takes: [2, Infinity], call: (first, ...others) => others.some((other) => equal(first, other)) }],
  ['ne', { takes: [2, 2], call: (a, b) => !equal(a, b) }],
  ['lt', ordered((difference) => difference < 0)],
  ['le', ordered((difference) => difference <= 0)],
  ['gt', ordered((difference) => difference > 0)],
  ['ge', ordered((difference) => difference >= 0)],
  ['len', { takes: [1, 1], call: lengthOf }],
  ['index', { takes: [2, Infinity], call: index }],
  ['default', { takes: [2, 2], call: (otherwise, value) => (isTrue(value) ? value : otherwise) }],
  ['toJson', { takes: [1, 1], call: (value) => new Encoded(toJson(value)) }],
  ['printf', { takes: [1, Infinity], call: printf }],
]);
