import type { ModelRequest } from '../contracts/model.js';
import { MullError } from '../errors.js';
import { after, Stopwatch } from './stopwatch.js';

/** `waiting` is for a person, a download or a model's queue. `paused` is for a later resume, and `queued` for another effect. */
export type EffectState = 'running' | 'waiting' | 'paused' | 'queued';

/** A model call, tool call or other effect that has been asked for and has not come back. */
export class PendingEffect {
  /** Nothing once it has come back or been abandoned. */
  state: EffectState | undefined;
  /** What a model was sent, for the journal. */
  request: ModelRequest | undefined;
  /** Its tool has begun to run in this process. */
  began = false;
  /** Times the work of `within`. Stop it to put the deadline off. */
  clock: Stopwatch | undefined;
  private controller: AbortController | undefined;
  private onAbort: ((reason: unknown) => void) | undefined;

  constructor(
    readonly key = '',
    /** Tells the strategy's side that no result will come. */
    readonly abandon: (stop: Error | undefined) => void = () => {},
  ) {}

  /** Made on demand, as a signal is costly and most tools never look at theirs. */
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
  within<T>(ms: number, what: string, work: () => T | Promise<T>, option = 'limits.stepTimeoutMs'): Promise<T> {
    return new Promise((resolve, reject) => {
      this.throwIfAborted();
      this.clock = new Stopwatch(0);
      const disarm = this.clock.alarm(ms, () => {
        const late = `${what} did not finish within ${ms} ms: raise ${option} if it needs longer.`;
        this.abort(new MullError('timeout', late));
      });
      const fail = (reason: unknown) => {
        disarm();
        reject(reason);
      };
      this.onAbort = fail;
      (async () => work())().then((value) => {
        disarm();
        resolve(value);
      }, fail);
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

/** Runs a user's hook that is no effect under a deadline, and gives up on it when `signal` aborts. */
export function callHook<T>(
  ms: number,
  signal: AbortSignal | undefined,
  hook: (signal: AbortSignal) => T | Promise<T>,
) {
  const effect = new PendingEffect();
  const cancel = () => effect.abort(signal?.reason);
  signal?.addEventListener('abort', cancel);
  return effect.within(ms, 'It', () => hook(effect.signal)).finally(() => signal?.removeEventListener('abort', cancel));
}
