import type { EffectEntry, EndEntry, Journal, JournalCall, JournalEntry } from '../contracts/journal.js';
import type { JsonObject } from '../contracts/message.js';
import { badConfig, describe, isMullError, MullError } from '../errors.js';
import { suggest } from '../options.js';
import type { Flight } from '../runtime/flight.js';

const LABELS = { model: 'Model', tool: 'Tool', effect: 'Effect' };

/** One run's journal: what it held when this pass began, and the way to add to it. */
export class RunRecord {
  readonly effects: EffectEntry[] = [];
  /** Keys of the tools that began to run. */
  readonly started = new Set<string>();
  readonly decisions = new Map<string, { approved: boolean; input: JsonObject }>();
  /** Set when the journal stops at an ending, and not at a crash. */
  readonly end: EndEntry | undefined;
  onFailure: ((error: MullError) => void) | undefined;
  private length: number;
  private writes: Promise<void> | undefined;

  constructor(
    private readonly runId: string,
    private readonly journal: Journal | undefined,
    entries: readonly JournalEntry[] = [],
    approvals: Record<string, boolean> = {},
  ) {
    this.length = entries.length;
    const pending = new Map<string, { key: string; input: JsonObject }>();
    for (const entry of entries) {
      if (entry.type === 'effect') this.effects.push(entry);
      if (entry.type === 'started') this.started.add(entry.key);
      this.end = entry.type === 'end' ? entry : undefined;
      for (const [key, { id, input }] of Object.entries(this.end?.pending ?? {})) pending.set(id, { key, input });
    }
    for (const [id, approved] of Object.entries(approvals)) {
      const call = pending.get(id);
      if (!call) throw badConfig(`Run ${runId} has no pending call "${id}": ${suggest(id, [...pending.keys()])}`);
      if (typeof approved !== 'boolean') throw badConfig(`approvals["${id}"] must be true or false.`);
      this.decisions.set(call.key, { approved, input: call.input });
    }
  }

  get writable(): boolean {
    return this.journal !== undefined;
  }

  /** Makes a call under its deadline, through the journal's executor if it has one. */
  perform<T>(
    flight: Flight,
    kind: JournalCall['kind'],
    name: string,
    ms: number,
    work: () => T | Promise<T>,
  ): Promise<T> {
    const what = `${LABELS[kind]} "${name}"`;
    if (!this.journal?.perform) return flight.within(ms, what, work);
    const call = { runId: this.runId, key: flight.key, kind, name, signal: flight.signal };
    return this.journal.perform(call, () => flight.within(ms, what, work));
  }

  /** Writes go one at a time, and none follows one that failed. */
  write(entry: JournalEntry): Promise<void> | undefined {
    const { journal, runId } = this;
    if (!journal) return undefined;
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
}
