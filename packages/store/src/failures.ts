import { isMullError, MullError } from '@mull/core';

function fail(cause: unknown): never {
  if (isMullError(cause)) throw cause;
  throw new MullError('store_failed', `The store failed: ${(cause as Error).message}`, { cause });
}

/** The same methods, with whatever the database throws as the code `store_failed`, which callers can tell from a bug. */
export function namingFailures<T extends object>(methods: T): T {
  return new Proxy(methods, {
    get(target, key) {
      const member = Reflect.get(target, key);
      if (key === 'rulebooks') return namingFailures(member as object);
      if (typeof member !== 'function') return member;
      return (...given: unknown[]) => {
        try {
          const value = member.apply(target, given);
          return value instanceof Promise ? value.catch(fail) : value;
        } catch (error) {
          return fail(error);
        }
      };
    },
  });
}
