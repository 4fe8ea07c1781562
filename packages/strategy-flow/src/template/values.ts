import { readJson } from '@mull/core';
import { heldField } from '@mull/core/strategy';

/** The result of `toJson` or `printf "%q"`: JSON already, so a JSON template does not quote it again. */
export class Encoded {
  constructor(readonly json: string) {}
}

const NUMBER = /^\s*-?\d+(\.\d+)?(e[+-]?\d+)?\s*$/i;
const FENCED = /^```(?:json)?\s*\n(.*)```$/is;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi;

/** Text that is JSON, as its value. A number that would not be written back the same, such as a long id, stays text. */
export function decode(text: string): unknown {
  const json = FENCED.exec(text.trim())?.[1] ?? text.trim();
  try {
    const value: unknown = JSON.parse(json);
    if (typeof value === 'number') return String(value) === json ? value : text;
    const unsafe = (token: string) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
    return JSON.parse(json.replace(STRING_OR_NUMBER, (token) => (unsafe(token) ? `"${token}"` : token)));
  } catch {
    return text;
  }
}

export function toText(value: unknown): string {
  if (value instanceof Encoded) return value.json;
  return typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value);
}

export const toJson = (value: unknown): string =>
  value instanceof Encoded ? value.json : JSON.stringify(value ?? null);

export const toNumber = (value: unknown): number | undefined =>
  typeof value === 'number' ? value : typeof value === 'string' && NUMBER.test(value) ? Number(value) : undefined;

/** Empty, `false` and `0` are false, as values and as text. */
export function isTrue(value: unknown): boolean {
  if (value instanceof Encoded) return isTrue(JSON.parse(value.json));
  if (typeof value === 'string') return !/^(false)?$/i.test(value.trim()) && toNumber(value) !== 0;
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

export type Variables = Readonly<Record<string, unknown>>;

/** Text is searched for JSON, as a model may wrap it in prose. Whatever is not there is empty. */
export const fieldAt = (holder: unknown, keys: unknown[]): unknown => keys.reduce(fieldOf, holder);

function fieldOf(holder: unknown, key: unknown): unknown {
  const held = heldField(holder, toText(key));
  if (held) return held;
  const decoded = typeof holder === 'string' ? decode(holder) : holder;
  const value = typeof decoded === 'string' ? readJson(decoded) : decoded;
  const name = toText(key);
  return typeof value === 'object' && value !== null && Object.hasOwn(value, name)
    ? (value as Record<string, unknown>)[name]
    : undefined;
}
