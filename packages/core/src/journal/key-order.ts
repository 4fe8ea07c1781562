// A strategy may write a schema or a call's arguments into a prompt, so their keys must come back in the order that
// they had, even from a database that sorts them.
import { isObject } from '../json.js';

const setOf = (keys: string[]) => JSON.stringify(keys.toSorted());

/** Each order of keys that occurs in a value, or nothing if it has no object with two. */
export function keyOrdersOf(value: unknown): string[][] | undefined {
  const orders = new Map<string, string[]>();
  JSON.stringify(value, (_key, inner) => {
    const keys = isObject(inner) ? Object.keys(inner).filter((key) => inner[key] !== undefined) : [];
    if (keys.length > 1) orders.set(setOf(keys), keys);
    return inner;
  });
  return orders.size ? [...orders.values()] : undefined;
}

/** The value with its keys put back in order, unless the journal has kept them so. */
export function inKeyOrder<T>(value: T, keyOrders: string[][] | undefined): T {
  if (!keyOrders) return value;
  const orders = new Map(keyOrders.map((keys) => [setOf(keys), keys]));
  return JSON.parse(JSON.stringify(value), (_key, inner) => {
    const keys = isObject(inner) && orders.get(setOf(Object.keys(inner)));
    return keys ? Object.fromEntries(keys.map((key) => [key, inner[key]])) : inner;
  });
}
