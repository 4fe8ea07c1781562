import type { EffectEntry } from '../contracts/journal.js';
import type { ModelRequest } from '../contracts/model.js';
import { digest } from '../hash.js';
import { mismatch, type Told } from './divergence.js';
import { groupOf } from './keys.js';
import type { RunRecord } from './record.js';

/** Where an effect stands in the run. */
export type Position = Pick<EffectEntry, 'key' | 'place' | 'after'>;

/** An effect that waits for its result. */
export interface Waiter {
  position: Position;
  /** Does the real work, which ends in `post`. Not called while the journal still has results to give. */
  start(): void;
  receive(entry: EffectEntry): void;
  /** The run is parked. It must hold no timer until `start` is called again. */
  suspend?(): void;
  /** For the message when it does not match the journal. */
  tell?(): Partial<Told>;
}

export interface ReplayHost {
  /** The journal is used up. Says whether the run goes on for real. */
  goLive(): boolean;
  /** Whether code that is not journaled, such as a hook, has been at work for `ms` and may still ask for something. */
  mayStillAsk(ms: number): boolean;
  diverged(where: string): void;
}

// Promise jobs that must pass with no new request before the strategy counts as waiting.
const QUIET_TICKS = 100;
const CHECK_EVERY_MS = 1000;

/**
 * Gives a strategy its results one at a time, each once it has finished with the last. Live and replayed runs
 * share this order, so a race has the same winner and a shared budget runs out at the same call.
 */
export class Timeline {
  /** The time of the latest result: the only clock that a strategy sees. */
  at: number;
  elapsed = 0;
  private readonly waiters = new Map<string, Waiter>();
  /** How often each request, and each kind of effect in each scope, has been asked for. */
  private readonly counts = new Map<string, number>();
  /** The keys of the recorded results, and their places. */
  private readonly recorded: Set<string>;
  /** Tools that began or wait for a person. Code that no longer makes these calls must not make others in their place. */
  private readonly owed = new Map<string, Told>();
  private readonly queue: EffectEntry[];
  private readonly requests = new Map<EffectEntry, ModelRequest>();
  private head = 0;
  private released = 0;
  private activity = 0;
  private pumping: Promise<void> | undefined;
  private closed = false;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  /** With `lenient`, a model call whose request has changed takes the reply that was recorded at its place. */
  constructor(
    private readonly record: RunRecord,
    private readonly host: ReplayHost,
    public replaying: boolean,
    private readonly lenient: boolean,
  ) {
    this.at = record.header.at;
    this.elapsed = record.past.at(-1)?.elapsed ?? 0;
    this.queue = [...record.results];
    this.recorded = new Set(this.queue.flatMap(({ key, place }) => [key, `${groupOf(key)}@${place}`]));
    for (const [key, { name, input }] of record.journal ? record.openCalls : [])
      this.owed.set(key, { key, name, input });
  }

  /** Whether the journal holds something that the strategy has yet to ask for. */
  get behind(): boolean {
    return this.replaying && (this.head < this.queue.length || this.owed.size > 0);
  }

  /** Gives a new effect its key: its scope, its kind, a hash of what `identity` gives, and the occurrence of those. */
  position(scope: string, kind: string, identity: () => unknown): Position {
    if (!this.record.journal && !this.replaying) return { key: `${++this.activity}` };
    const stem = this.stem(scope, kind, identity());
    return { key: `${stem}|${this.count(stem)}`, place: this.count(`${scope}|${kind}`), after: this.released };
  }

  /** Whether the journal holds the next effect of a kind in a scope: this very one or, with no `identity`, any. */
  holds(scope: string, kind: string, identity?: unknown): boolean {
    if (!this.replaying) return false;
    const stem = identity === undefined ? `${scope}|${kind}` : this.stem(scope, kind, identity);
    return this.recorded.has(`${stem}${identity === undefined ? '@' : '|'}${(this.counts.get(stem) ?? 0) + 1}`);
  }

  wait(waiter: Waiter): void {
    if (this.closed) return;
    this.waiters.set(waiter.position.key, waiter);
    this.owed.delete(waiter.position.key);
    this.activity++;
    if (this.replaying) this.pumping ??= this.pump();
    else waiter.start();
  }

  drop(key: string): void {
    this.waiters.delete(key);
    this.activity++;
  }

  /** Hands in a live result, with the request that was sent for it. */
  post(entry: EffectEntry, request?: ModelRequest): void {
    if (this.record.journal) {
      this.queue.push(entry);
      if (request) this.requests.set(entry, request);
      this.pumping ??= this.pump();
    } else this.release(entry, entry.key);
  }

  /** Set while results that have come are still to be written and given out. */
  get draining(): Promise<void> | undefined {
    return this.pumping;
  }

  suspend(): void {
    for (const waiter of this.waiters.values()) waiter.suspend?.();
  }

  /** Starts the real work of all that waits. */
  restart(): void {
    for (const waiter of [...this.waiters.values()]) waiter.start();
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

  /** Says how the strategy's open requests differ from what the journal holds next. */
  mismatch(): string {
    const entry = this.queue[this.head];
    const held: Told | undefined = entry ? this.tell(entry) : this.owed.values().next().value;
    const open = [...this.waiters.values()].filter(({ position, tell }) => tell && !this.recorded.has(position.key));
    const asked = open.find(({ position }) => held && groupOf(position.key) === groupOf(held.key)) ?? open[0];
    return `after ${this.head} results ${mismatch(asked && { ...asked.position, ...asked.tell?.() }, held)}`;
  }

  private tell({ key, name, value, request }: EffectEntry): Told {
    const scope = `${key.split('|')[0]}|`;
    return {
      key,
      name,
      input: /\|(tool|peer)\|/.test(key) ? (value as Told | undefined)?.input : undefined,
      request: request && this.record.requests.unpack(request),
      strategy: this.queue.find((entry) => entry.strategy && entry.key.startsWith(scope))?.strategy,
    };
  }

  private stem(scope: string, kind: string, identity: unknown): string {
    // No key from before a takeover is used again.
    const takeovers = this.record.takeovers.length;
    return `${scope}|${kind}|${digest(takeovers ? [takeovers, identity] : identity)}`;
  }

  private count(name: string): number {
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    return count;
  }

  private release(entry: EffectEntry, key: string): void {
    const waiter = this.waiters.get(key);
    if (!waiter || this.closed) return;
    this.drop(key);
    this.released++;
    this.at = entry.at;
    this.elapsed = entry.elapsed;
    waiter.receive(entry);
  }

  /** The key of the waiting effect that a recorded result is for. */
  private takerOf(entry: EffectEntry): string | undefined {
    const exact = [entry.key, this.record.adopted.get(entry)].find((key) => key && this.waiters.has(key));
    const group = groupOf(entry.key);
    if (exact || !this.lenient || !group.endsWith('|model')) return exact;
    for (const [key, { position }] of this.waiters) {
      if (position.place !== entry.place || groupOf(key) !== group || this.recorded.has(key)) continue;
      this.record.adopt(entry, key);
      return key;
    }
    return undefined;
  }

  private async pump(): Promise<void> {
    clearTimeout(this.watchdog);
    while (this.replaying || this.head < this.queue.length) {
      await this.settled(QUIET_TICKS);
      if (this.closed) return;
      const entry = this.queue[this.head];
      const key = entry && (this.replaying ? this.takerOf(entry) : entry.key);
      if (entry && key) {
        this.head++;
        const request = this.requests.get(entry);
        this.requests.delete(entry);
        // A failed write has ended the run.
        if (!this.replaying && this.waiters.has(key))
          await this.record.write(entry, request)?.catch(() => this.close());
        this.release(entry, key);
      } else if (!this.behind && this.host.goLive()) {
        this.replaying = false;
        this.restart();
      } else {
        this.watch(CHECK_EVERY_MS);
        break;
      }
    }
    this.pumping = undefined;
  }

  /** The strategy has not asked for what the journal holds next. Its next request calls this off. */
  private watch(waited: number): void {
    if (this.closed) return;
    this.watchdog = setTimeout(() => {
      if (this.host.mayStillAsk(waited)) this.watch(waited + CHECK_EVERY_MS);
      else this.host.diverged(this.mismatch());
    }, CHECK_EVERY_MS);
  }
}
