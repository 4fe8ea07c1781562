import { isObject } from './json.js';

/** FNV-1a. Another `prime` gives a second, independent hash. */
export function hash(text: string, prime = 0x01000193): number {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), prime);
  return state >>> 0;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value);
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** 64 bits that tell one JSON value from another, whatever the order of its keys. */
export function digest(value: unknown): string {
  const text = JSON.stringify(value, sortKeys) ?? '';
  return hash(text).toString(36) + hash(text, 0x9e3779b1).toString(36);
}

const digests = new WeakMap<object, string>();

/** The digest of something that never changes, such as a message, which is therefore read only once. */
export function digestOnce(value: object): string {
  const known = digests.get(value) ?? digest(value);
  digests.set(value, known);
  return known;
}

/** Mulberry32. */
export function seededRandom(seed: string): () => number {
  let state = hash(seed);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
