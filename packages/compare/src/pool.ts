/**
 * Works through the items in order, `width` at a time, until `outer` aborts or one throws. An error aborts the rest,
 * and is thrown once they have settled.
 */
export async function pool<T>(
  items: readonly T[],
  width: number,
  outer: AbortSignal | undefined,
  work: (item: T, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const queue = items.values();
  async function worker() {
    // One signal each, as many listeners on a shared one draw a warning.
    const signal = AbortSignal.any(outer ? [outer, failure.signal] : [failure.signal]);
    for (const item of queue) {
      if (signal.aborted) return;
      await work(item, signal).catch((error) => signal.aborted || failure.abort(error));
    }
  }
  await Promise.all(Array.from({ length: Math.min(width, items.length) }, worker));
  failure.signal.throwIfAborted();
}
