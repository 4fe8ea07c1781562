import { MullError } from '../errors.js';
import { after } from './stopwatch.js';

/** `waiting` is for a person or a download; `paused` is for a later resume. */
export type FlightState = 'running' | 'waiting' | 'paused';

/** An effect that has been asked for and has not come back. */
export class Flight {
  state: FlightState | undefined;
  private controller: AbortController | undefined;
  private onAbort: ((reason: unknown) => void) | undefined;

  constructor(
    readonly key: string,
    /** Tells the strategy's side that no result will come. */
    readonly abandon: (stop: Error | undefined) => void,
  ) {}

  /** Made on demand, as a signal is dear and most tools never look at theirs. */
  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    return this.controller.signal;
  }

  abort(reason: unknown): void {
    this.onAbort?.(reason);
    this.controller ??= new AbortController();
    this.controller.abort(reason);
  }

  throwIfAborted(): void {
    this.controller?.signal.throwIfAborted();
  }

  /** Runs `work` under a deadline. Work that ignores the signal is left behind. */
  within<T>(ms: number, what: string, work: () => T | Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.throwIfAborted();
      const late = `${what} did not finish within ${ms} ms: raise limits.stepTimeoutMs if it needs longer.`;
      const timer = after(ms, () => this.abort(new MullError('timeout', late)));
      const end =
        <V>(settle: (value: V) => void) =>
        (value: V) => {
          clearTimeout(timer);
          settle(value);
        };
      this.onAbort = end(reject);
      (async () => work())().then(end(resolve), end(reject));
    });
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = after(ms, resolve);
      this.onAbort = (reason) => {
        clearTimeout(timer);
        reject(reason);
      };
    });
  }
}
