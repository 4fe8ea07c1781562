import { type Journal, type JournalCall, type JournalEntry, MullError } from '@mull/core';
import { sizeOf } from './history.js';
import { MAX_CALLS, MAX_RECORD_BYTES, MB, tooLong } from './limits.js';
import type { Outbox } from './outbox.js';
import type { Switchboard } from './switchboard.js';

/** The journal of one pass: entries go to the workflow's history, and calls become its activities. */
export class WorkflowJournal implements Journal {
  readonly contract = 1;
  /** Set once no more calls may start, and told of each one that is held back. */
  private onHeld: (() => void) | undefined;
  private readonly recorded = new Map<string, ((sent: Promise<void>) => void)[]>();
  private readonly open = new Set<Promise<unknown>>();
  private results: number;
  private calls: number;
  private refusal: MullError | undefined;

  constructor(
    private readonly entries: readonly JournalEntry[],
    private readonly outbox: Outbox,
    private readonly switchboard: Switchboard,
  ) {
    this.calls = this.results = entries.filter(({ type }) => type === 'effect').length;
  }

  read(): readonly JournalEntry[] {
    return this.entries;
  }

  /** Does not wait for the history: the outbox sees to it that no later call starts first. */
  append(_runId: string, _index: number, entry: JournalEntry): void {
    // A tool that is held back has not started, and the next pass must be free to run it.
    if (entry.type === 'started' && this.onHeld) return;
    if (entry.type === 'effect' && ++this.results > MAX_CALLS) this.refuse(`${MAX_CALLS} calls`);
    if (entry.type !== 'end' && this.outbox.bytes + sizeOf(entry) > MAX_RECORD_BYTES) {
      this.refuse(`${MAX_RECORD_BYTES / MB} MB of results and events`);
    }
    if (this.refusal) throw this.refusal;
    const sent = this.outbox.entry(entry);
    if (entry.type !== 'effect') return;
    for (const tell of this.recorded.get(entry.key) ?? []) tell(sent);
    this.recorded.delete(entry.key);
  }

  async perform<T>(call: JournalCall, work: () => Promise<T>): Promise<T> {
    call.signal.throwIfAborted();
    if (this.onHeld) {
      this.onHeld();
      return new Promise(() => {});
    }
    if (++this.calls > MAX_CALLS) this.refuse(`${MAX_CALLS} calls`);
    // Middleware may run a tool more than once for one entry.
    const recorded = new Promise<void>((tell) =>
      this.recorded.set(call.key, [...(this.recorded.get(call.key) ?? []), tell]),
    );
    const { ticket, result, ended } = this.switchboard.hold(call, work, recorded);
    this.open.add(ended);
    void ended.then(() => this.open.delete(ended));
    this.outbox.call(ticket);
    return result;
  }

  /** Starts no more calls, and resolves once those in flight have ended. */
  async drain(onHeld = () => {}): Promise<void> {
    this.onHeld ??= onHeld;
    await Promise.all(this.open);
  }

  private refuse(limit: string): never {
    const { code, message } = tooLong(limit);
    this.refusal ??= new MullError(code, message);
    throw this.refusal;
  }
}
