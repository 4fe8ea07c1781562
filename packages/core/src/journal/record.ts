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
import { RequestLog } from './requests.js';
import { failuresToRetry } from './retry.js';

/** Steering messages are entries, but no strategy waits for them. */
export const INBOX_KEY = '|inbox||';

/** One run's journal: what it held when the run was opened, and the way to add to it. */
export class RunRecord {
  /** The results that the strategy is to be given again, in order. */
  results: EffectEntry[] = [];
  /** Failed results that a retry has set aside. */
  readonly retried: EffectEntry[] = [];
  /** For a reply that a resume gave to a changed request, that request's key. */
  readonly adopted = new Map<EffectEntry, string>();
  readonly steering: string[] = [];
  /** The tools that began to run, and the calls that have paused the run, by key. */
  readonly started = new Map<string, StartedEntry['call']>();
  readonly waited = new Map<string, PendingCall>();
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
    readonly header: JournalHeader,
    readonly journal: Journal | undefined,
    entries: readonly JournalEntry[] = [],
  ) {
    const read = entries.map((entry) => (entry.type === 'effect' ? inKeyOrder(entry, entry.keyOrders) : entry));
    const results = (numbers: unknown[] = []) => numbers.map((at) => read[Number(at)] as EffectEntry);
    for (const entry of read) {
      this.numbers.set(entry, this.length++);
      this.requests.read(entry);
      this.end = entry.type === 'end' ? entry : undefined;
      if (entry.type === 'started') this.started.set(entry.key, entry.call);
      if (entry.type === 'header' || entry.type === 'started') continue;
      this.setAside(results(entry.retried));
      for (const [at, key] of Object.entries(entry.adopted ?? {})) this.adopted.set(read[+at] as EffectEntry, key);
      if (entry.type === 'end')
        for (const [key, call] of Object.entries(entry.pending ?? {})) this.waited.set(key, call);
      else if (entry.key.startsWith(INBOX_KEY)) this.steering.push(entry.value as string);
      else this.results.push(entry);
    }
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
    if (entry.type === 'started') this.started.set(entry.key, entry.call);
    if (!journal) return undefined;
    if (this.header.version > 1) this.annotate(entry, request);
    if (entry.type === 'effect' || entry.type === 'end') {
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
      entry.keyOrders = keyOrdersOf(entry.key.includes('|effect|') ? entry.value : calls);
      this.requests.write(entry, request);
    }
  }

  private setAside(failures: EffectEntry[]): void {
    if (!failures.length) return;
    this.retried.push(...failures);
    this.results = this.results.filter((entry) => !failures.includes(entry));
  }
}
