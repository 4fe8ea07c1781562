import type { EffectEntry } from '../contracts/journal.js';
import { fingerprint } from './hash.js';
import type { RunRecord } from './record.js';

export interface Waiter {
  /** Does the real work, which ends in `post`. Not called while the journal still has results to give. */
  start(): void;
  receive(entry: EffectEntry): void;
}

export interface ReplayHost {
  /** The journal is used up. Says whether the run goes on for real. */
  goLive(): boolean;
  diverged(where: string): void;
}

// Promise jobs that must pass with no new request before the strategy counts as waiting.
const QUIET_TICKS = 100;
const PATIENCE_MS = 1000;

/**
 * Gives a strategy its results one at a time, each once it has finished with the last. Live and replayed runs
 * share this order, so a race has the same winner and a shared budget runs out at the same call.
 */
export class Timeline {
  /** The time of the latest result: the only clock that a strategy sees. */
  at: number;
  elapsed = 0;
  private readonly waiters = new Map<string, Waiter>();
  private readonly occurrences = new Map<string, number>();
  private readonly queue: EffectEntry[];
  private head = 0;
  private activity = 0;
  private pumping = false;
  private closed = false;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly record: RunRecord,
    private readonly host: ReplayHost,
    public replaying: boolean,
    startedAt: number,
  ) {
    this.at = startedAt;
    this.queue = [...record.effects];
  }

  /** The recorded result that the strategy has yet to ask for. */
  get unread(): string | undefined {
    return this.replaying ? this.queue[this.head]?.key : undefined;
  }

  key(scope: string, kind: string, request: unknown): string {
    if (!this.record.writable && !this.replaying) return `${++this.activity}`;
    const stem = `${scope}|${kind}|${fingerprint(request).toString(36)}`;
    const occurrence = (this.occurrences.get(stem) ?? 0) + 1;
    this.occurrences.set(stem, occurrence);
    return `${stem}|${occurrence}`;
  }

  wait(key: string, waiter: Waiter): void {
    if (this.closed) return;
    this.waiters.set(key, waiter);
    this.activity++;
    if (this.replaying) void this.pump();
    else waiter.start();
  }

  drop(key: string): void {
    this.waiters.delete(key);
    this.activity++;
  }

  post(entry: EffectEntry): void {
    if (this.record.writable) {
      this.queue.push(entry);
      void this.pump();
    } else this.release(entry);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.watchdog);
  }

  /** Resolves once the strategy is waiting, and before the next result is released. Uses no timer. */
  async settled(ticks = QUIET_TICKS / 2): Promise<void> {
    for (let idle = 0, seen = this.activity; idle < ticks; seen = this.activity) {
      await undefined;
      idle = seen === this.activity ? idle + 1 : 0;
    }
  }

  private release(entry: EffectEntry): void {
    const waiter = this.waiters.get(entry.key);
    if (!waiter || this.closed) return;
    this.drop(entry.key);
    this.at = entry.at;
    this.elapsed = entry.elapsed;
    waiter.receive(entry);
  }

  private async pump(): Promise<void> {
    if (this.pumping) return;
    this.pumping = true;
    clearTimeout(this.watchdog);
    while (this.replaying || this.head < this.queue.length) {
      await this.settled(QUIET_TICKS);
      if (this.closed) return;
      const entry = this.queue[this.head];
      const wanted = entry && this.waiters.has(entry.key);
      if (entry && (wanted || !this.replaying)) {
        this.head++;
        // A failed write has ended the run.
        if (wanted && !this.replaying) await this.record.write(entry)?.catch(() => this.close());
        this.release(entry);
      } else if (!entry && this.host.goLive()) {
        this.replaying = false;
        for (const waiter of [...this.waiters.values()]) waiter.start();
      } else {
        if (!this.closed) this.watchdog = setTimeout(() => this.host.diverged(this.mismatch()), PATIENCE_MS);
        break;
      }
    }
    this.pumping = false;
  }

  private mismatch(): string {
    const recorded = new Set(this.queue.map(({ key }) => key));
    const asked = [...this.waiters.keys()].find((key) => !recorded.has(key) && !key.includes('|stop|'));
    const held = this.unread ? `the journal holds ${name(this.unread)} next` : 'the journal ends';
    return `after ${this.head} results the strategy asked for ${asked ? name(asked) : 'nothing new'}, but ${held}`;
  }
}

function name(key: string): string {
  const [scope, kind, print, occurrence] = key.split('|');
  return `${kind} request ${print}#${occurrence} in ${scope || 'the root scope'}`;
}
