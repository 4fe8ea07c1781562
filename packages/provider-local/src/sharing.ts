/** Stops waiting on abort, and leaves the work alone. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** One job for all callers. It is aborted when the last of them leaves, and only a success is remembered. */
export function sharedJob<T>(start: (signal: AbortSignal) => Promise<T>): (signal: AbortSignal) => Promise<T> {
  let current: { result: Promise<T>; controller: AbortController; waiting: number; done?: boolean } | undefined;
  return async (signal) => {
    signal.throwIfAborted();
    if (!current) {
      const controller = new AbortController();
      current = { result: start(controller.signal), controller, waiting: 0 };
    }
    const job = current;
    job.waiting++;
    try {
      const value = await abortable(job.result, signal);
      job.done = true;
      return value;
    } finally {
      if (--job.waiting === 0 && !job.done) {
        job.controller.abort();
        current = undefined;
      }
    }
  };
}
