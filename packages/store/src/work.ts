import type { Awaitable } from './contract.js';

/**
 * An async function that stays synchronous for as long as what it waits for is. SQLite's methods return their values
 * and Postgres's return promises, and with this the two share all their logic. Read `yield* wait(x)` as `await x`.
 */
export type Work<T> = Generator<Promise<unknown>, T, unknown>;

export function* wait<T>(value: Awaitable<T>): Work<T> {
  return value instanceof Promise ? ((yield value) as T) : value;
}

export function perform<T>(work: Work<T>, step = work.next()): Awaitable<T> {
  if (step.done) return step.value;
  return step.value.then(
    (value) => perform(work, work.next(value)),
    (error) => perform(work, work.throw(error)),
  );
}

/** Performs the work given under one key in order, and at once when there is none before it. */
export class Queues {
  private readonly tails = new Map<string, Promise<unknown>>();

  add<T>(key: string, work: Work<T>): Awaitable<T> {
    const result = this.tails.get(key)?.then(() => perform(work)) ?? perform(work);
    if (result instanceof Promise) {
      const forget = () => this.tails.get(key) === tail && this.tails.delete(key);
      const tail: Promise<unknown> = result.then(forget, forget);
      this.tails.set(key, tail);
    }
    return result;
  }

  *drain(): Work<void> {
    while (this.tails.size) yield Promise.all(this.tails.values());
  }
}

const RETRY_MS = 250;

/** For work that nobody waits for, and that must outlast a passing fault: it is tried again while `wanted` says so. */
export function* persist(work: () => Work<unknown>, wanted: () => boolean, again: (work: Work<void>) => void) {
  function* attempt(first: boolean): Work<void> {
    try {
      if (first || wanted()) yield* work();
    } catch (error) {
      if (first) warn(error);
      setTimeout(() => again(attempt(false)), RETRY_MS).unref();
    }
  }
  yield* attempt(true);
}

export const warn = (error: unknown) =>
  process.emitWarning(`Could not write to the store: ${(error as Error).message}`, 'MullWarning');
