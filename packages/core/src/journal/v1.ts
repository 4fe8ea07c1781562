import { describe } from '../errors.js';
import { hash } from '../hash.js';

const known = new WeakMap<object, number>();

/** The hash in the keys of format 1, which depends on the order of an object's keys. */
export function hashV1(value: unknown): number {
  if (Array.isArray(value)) {
    return value.reduce<number>((state, item) => Math.imul(state ^ hashV1(item), 0x01000193) >>> 0, 1);
  }
  if (typeof value !== 'object' || value === null || !('role' in value)) return hash(describe(value));
  const print = known.get(value) ?? hash(describe(value));
  known.set(value, print);
  return print;
}
