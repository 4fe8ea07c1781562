import type { RunEvent } from '../contracts/events.js';

/** A run's events as an iterator. The run starts at the first `next`, and `return` cancels it at once. */
export function streamEvents(
  start: (onEvent: (event: RunEvent) => void, signal: AbortSignal) => Promise<unknown>,
  outer: AbortSignal | undefined,
): AsyncIterableIterator<RunEvent> {
  const controller = new AbortController();
  const cancel = () => controller.abort();

  async function* events() {
    let queue: RunEvent[] = [];
    let wake: (() => void) | undefined;
    let running = true;
    if (outer?.aborted) cancel();
    outer?.addEventListener('abort', cancel);
    const done = start((event) => {
      queue.push(event);
      wake?.();
    }, controller.signal).finally(() => {
      running = false;
      outer?.removeEventListener('abort', cancel);
      wake?.();
    });
    done.catch(() => {});
    try {
      while (running || queue.length) {
        if (!queue.length) await new Promise<void>((resolve) => (wake = resolve));
        const batch = queue;
        queue = [];
        yield* batch;
      }
    } finally {
      await done;
    }
  }

  const iterator = events();
  const leave = iterator.return.bind(iterator);
  // A generator would queue this behind a `next` that is still waiting.
  iterator.return = (value) => {
    cancel();
    return leave(value);
  };
  return iterator;
}
