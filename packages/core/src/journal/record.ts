import type {
  EffectEntry,
  EndEntry,
  Journal,
  JournalEntry,
  JournalHeader,
  ResumeNotes,
  StartedEntry,
} from '../contracts/journal.js';
import type { Part } from '../contracts/message.js';
import type { ModelRequest } from '../contracts/model.js';
import type { PendingCall } from '../contracts/tool.js';
import { describe, isMullError, MullError } from '../errors.js';
import { inKeyOrder, keyOrdersOf } from './key-order.js';
import { INBOX_KEY, scopeOf, TAKEOVER_KEY } from './keys.js';
import { RequestLog } from './requests.js';
import { failuresToRetry } from './retry.js';

/** A call that began or waits for a person, and has no result. Its `name` is empty if the record does not say. */
export type OpenCall = Pick<PendingCall, 'name' | 'input'> & Partial<PendingCall>;

/** What a takeover's entry holds: today's strategy and tools, and the calls to settle before that starts, by key. */
export interface Takeover extends Pick<JournalHeader, 'strategy' | 'tools'> {
  calls: Record<string, OpenCall>;
}

/** One run's journal: what it held when the run was opened, and the way to add to it. */
export class RunRecord {
  /** The results that the strategy is to be given again, in order. */
  results: EffectEntry[] = [];
  /** Results that count, but that the strategy is not given again: failures that a retry has set aside. */
  retried: EffectEntry[] = [];
  /** The same for all that came before a takeover. */
  past: EffectEntry[] = [];
  readonly takeovers: Takeover[] = [];
  /** A retry starts the run's time limit again. This much had been used by then. */
  forgivenMs = 0;
  /** The strategy that each scope was recorded under. The root's is the latest that it ended under. */
  readonly strategies = new Map<string, JournalHeader['strategy']>();
  /** For a reply that a resume gave to a changed request, that request's key. */
  readonly adopted = new Map<EffectEntry, string>();
  readonly steering: string[] = [];
  /** The tools that began to run, and the calls that have paused the run, by key. */
  readonly started = new Map<string, StartedEntry['call']>();
  readonly waited = new Map<string, PendingCall>();
  /** Calls that a cancel has withdrawn, and approved ones that wait their turn. */
  readonly withdrawn = new Set<string>();
  queued: EndEntry['queued'];
  readonly requests = new RequestLog();
  /** Set when the journal stops at an ending, and not at a crash. */
  end: EndEntry | undefined;
  onFailure: ((error: MullError) => void) | undefined;
  private readonly numbers = new Map<JournalEntry, number>();
  private notes: ResumeNotes | undefined;
  private length = 0;
  private writes: Promise<void> | undefined;

  /** With no `journal`, nothing is written. */
  constructor(
    public header: JournalHeader,
    public journal: Journal | undefined,
    entries: readonly JournalEntry[] = [],
  ) {
    const read = entries.map((entry) => (entry.type === 'effect' ? inKeyOrder(entry, entry.keyOrders) : entry));
    this.strategies.set('', header.strategy);
    for (const entry of read) {
      this.numbers.set(entry, this.length++);
      this.requests.read(entry);
      if (entry.type === 'header') continue;
      if (entry.retried) this.setAside(entry.retried.map((at) => read[at] as EffectEntry));
      for (const [at, key] of Object.entries(entry.adopted ?? {})) this.adopted.set(read[+at] as EffectEntry, key);
      this.end = undefined;
      if (entry.type === 'started') this.readStart(entry);
      else if (entry.type === 'end') this.readEnding(entry);
      else if (entry.key.startsWith(INBOX_KEY)) this.steering.push(entry.value as string);
      else if (entry.key.startsWith(TAKEOVER_KEY)) this.startOver(entry.value as Takeover);
      else {
        this.results.push(entry);
        if (entry.strategy && scopeOf(entry.key)) this.strategies.set(scopeOf(entry.key), entry.strategy);
      }
    }
  }

  /** The time that the run has used. */
  get elapsed(): number {
    return (this.end ?? this.results.at(-1) ?? this.past.at(-1))?.elapsed ?? 0;
  }

  get openCalls(): Map<string, OpenCall> {
    const open = new Map<string, OpenCall>(this.waited);
    for (const [key, call] of [...Object.entries(this.queued ?? {}), ...this.started])
      open.set(key, { name: '', input: {}, scope: scopeOf(key), ...open.get(key), ...call });
    for (const { key } of this.results) open.delete(key);
    return open;
  }

  /** Whether a scope was recorded under another strategy, or another version of it. */
  differs(scope: string, { name, version }: JournalHeader['strategy']): boolean {
    const recorded = this.strategies.get(scope);
    return !!recorded && (recorded.name !== name || recorded.version !== version);
  }

  /** Sets all results aside, for today's strategy to start from the top. */
  async takeOver(today: Pick<Takeover, 'strategy' | 'tools'>): Promise<void> {
    const value: Takeover = { ...today, calls: Object.fromEntries(this.openCalls) };
    const entry = { key: TAKEOVER_KEY + (this.takeovers.length + 1), at: Date.now(), elapsed: this.elapsed, value };
    this.startOver(value);
    // A failed write fails every later one, and so the run.
    await this.write({ type: 'effect', ...entry })?.catch(() => {});
  }

  /** Opens a failed run again, as it stood at its last good step. */
  retry(): void {
    const failures = failuresToRetry(this.results, this.end?.error);
    this.setAside(failures);
    this.notes = { retried: failures.map((entry) => this.numbers.get(entry) as number) };
    this.end = undefined;
  }

  adopt(entry: EffectEntry, key: string): void {
    this.notes ??= {};
    this.notes.adopted ??= {};
    this.notes.adopted[this.numbers.get(entry) as number] = key;
  }

  /** Writes go one at a time, and none follows one that failed. */
  write(entry: JournalEntry, request?: ModelRequest): Promise<void> | undefined {
    const { journal } = this;
    if (entry.type === 'started') this.readStart(entry);
    if (!journal) return undefined;
    if (entry.type === 'end' && entry.status === 'paused') this.readEnding(entry);
    this.annotate(entry, request);
    if (entry.type !== 'header') {
      Object.assign(entry, this.notes);
      this.notes = undefined;
    }
    const { runId } = this.header;
    const index = this.length++;
    this.writes = Promise.resolve(this.writes).then(async () => {
      try {
        await journal.append(runId, index, entry);
      } catch (cause) {
        const message = `Could not write run ${runId} to the journal (${describe(cause)}): check the store, and that nothing else is running it.`;
        const full = isMullError(cause) && cause.code === 'run_too_long';
        const error = full ? cause : new MullError('journal_failed', message, { cause });
        this.onFailure?.(error);
        throw error;
      }
    });
    return this.writes;
  }

  private annotate(entry: JournalEntry, request: ModelRequest | undefined): void {
    if (entry.type === 'header') {
      entry.keyOrders = keyOrdersOf([entry.tools.map(({ input }) => input), entry.output]);
      this.requests.read(entry);
    } else if (entry.type === 'effect') {
      const reply = request && ((entry.value as { content?: Part[] } | undefined)?.content ?? []);
      const calls = reply?.map((part) => part.type === 'call' && part.input);
      entry.keyOrders = keyOrdersOf(/\|(effect|takeover)\|/.test(entry.key) ? entry.value : calls);
      this.requests.write(entry, request);
    }
  }

  private readStart({ key, call }: StartedEntry): void {
    this.started.set(key, call);
    // Its question has been answered. If a crash now hides the outcome, a second answer must not run the tool again.
    if (this.waited.get(key)?.asker) this.waited.delete(key);
  }

  private readEnding(entry: EndEntry): void {
    this.end = entry;
    this.queued = entry.queued;
    if (entry.strategy) this.strategies.set('', entry.strategy);
    for (const [key, call] of entry.status === 'cancelled' ? this.openCalls : []) {
      if (!call.external && !this.started.has(key)) this.withdrawn.add(key);
    }
    for (const [key, call] of Object.entries(entry.pending ?? {})) {
      this.waited.set(key, call);
      this.withdrawn.delete(key);
    }
  }

  private startOver(takeover: Takeover): void {
    const { strategy, tools, calls } = takeover;
    this.takeovers.push(takeover);
    this.header = { ...this.header, strategy, tools };
    this.past = [...this.past, ...this.retried, ...this.results];
    [this.results, this.retried] = [[], []];
    this.strategies.clear();
    this.strategies.set('', strategy);
    for (const kept of [this.started, this.waited]) for (const key of kept.keys()) if (!calls[key]) kept.delete(key);
  }

  private setAside(failures: EffectEntry[]): void {
    this.retried.push(...failures);
    this.results = this.results.filter((entry) => !failures.includes(entry));
    this.forgivenMs = this.results.at(-1)?.elapsed ?? 0;
    for (const { key } of failures) for (const kept of [this.started, this.waited]) kept.delete(key);
  }
}
