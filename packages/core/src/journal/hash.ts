import { describe } from '../errors.js';

const known = new WeakMap<object, number>();

/** FNV-1a. 32 bits are enough, as requests that collide are still told apart by their occurrence. */
export function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return state >>> 0;
}

/** Messages never change, so each is read once, and the cost of a long conversation stays linear. */
export function fingerprint(value: unknown): number {
  if (Array.isArray(value)) {
    return value.reduce<number>((state, item) => Math.imul(state ^ fingerprint(item), 0x01000193) >>> 0, 1);
  }
  if (typeof value !== 'object' || value === null || !('role' in value)) return hash(describe(value));
  const print = known.get(value) ?? hash(describe(value));
  known.set(value, print);
  return print;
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
