import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { JournalEntry, RunEvent } from '@mull/core';
import type { Awaitable } from './contract.js';
import { MessageCache } from './message-cache.js';
import { Packer } from './packing.js';
import { isFinishing, withEvents, withoutOwner } from './run-row.js';
import type { FoundRow, RunRow, Tables } from './tables.js';
import { type Work, wait } from './work.js';

const FINISH_MS = 5000;

/** The next state of a run's row, with the entries and events that it already counts. */
export interface Change {
  row: RunRow;
  entries?: readonly JournalEntry[];
  events?: readonly RunEvent[];
}

export type Edit = (row: RunRow | undefined) => Awaitable<Change | undefined>;

/** Reads and writes runs' rows, and knows which of them this store owns. */
export class RunRows {
  /** As last written, so that a step needs no read. */
  readonly owned = new Map<string, RunRow>();
  readonly cache = new MessageCache();
  /** No longer run here, though the database could not be told yet. */
  private readonly abandoned = new Set<string>();

  constructor(
    readonly tables: Tables,
    private readonly onWritten: (id: string) => void,
  ) {}

  /** A row as it truly stands: one whose owner is gone has none. */
  current(row: FoundRow): FoundRow {
    const gone = !row.alive || (row.owner === this.tables.owner && this.abandoned.has(row.id));
    return row.owner && gone ? withoutOwner(row) : row;
  }

  *read(id: string): Work<RunRow | undefined> {
    const row = yield* wait(this.tables.run(id));
    return row && this.current(row);
  }

  /** A caller has its result a moment before the store has. This waits that moment out. */
  *readSettled(id: string, waitsForItself = true): Work<RunRow | undefined> {
    for (const deadline = Date.now() + FINISH_MS; ; yield delay(5)) {
      const row = yield* this.read(id);
      const waits = isFinishing(row) && (waitsForItself || row?.owner !== this.tables.owner);
      if (!waits || Date.now() > deadline) return row;
    }
  }

  /** Stores what `edit` makes of the run, if anything. When another writer gets in first, it edits that one's row. */
  *change(id: string, edit: Edit): Work<boolean> {
    const { owned } = this;
    while (true) {
      const wasAbandoned = this.abandoned.has(id);
      const before = owned.get(id) ?? (yield* this.readSettled(id, false));
      const change = yield* wait(edit(before));
      if (!change) return false;
      const row = { ...change.row, seenAt: Date.now() };
      if (yield* this.write({ ...change, row }, before?.revision, wasAbandoned)) return true;
      owned.delete(id);
    }
  }

  abandon(id: string): void {
    this.owned.delete(id);
    this.abandoned.add(id);
  }

  /** Tells the database of a run that was abandoned, unless it has been taken up again since. */
  *release(id: string, events: readonly RunEvent[]): Work<void> {
    const row = this.abandoned.has(id) && (yield* wait(this.tables.run(id)));
    if (row && row.owner === this.tables.owner) {
      yield* this.write({ row: withEvents(withoutOwner(row), events), events }, row.revision);
    }
    this.abandoned.delete(id);
  }

  *write(
    { entries = [], events = [], ...change }: Change,
    replaces: string | undefined,
    wasAbandoned = true,
  ): Work<boolean> {
    const row = { ...change.row, revision: randomUUID().slice(-12) };
    const packer = new Packer(row.user, row.session === null ? undefined : this.cache);
    const [firstIndex, firstSeq] = [row.entries - entries.length, row.events - events.length + 1];
    const packed = {
      entries: entries.map((entry, at) => packer.entry(entry, firstIndex + at)),
      events: events.map((event, at) => packer.event({ ...event, seq: firstSeq + at, replayed: undefined })),
    };
    const messages = yield* packer.newMessages(this.tables);
    const durable = entries.at(-1)?.type === 'started';
    if (!(yield* wait(this.tables.write({ row, replaces, ...packed, messages, durable })))) {
      // Another process may have deleted messages that the cache takes to be stored.
      this.cache.clear();
      return false;
    }
    packer.stored();
    // A write that was under way when its run was abandoned must not take the run up again.
    if (wasAbandoned) this.abandoned.delete(row.id);
    if (row.owner === this.tables.owner && !this.abandoned.has(row.id)) this.owned.set(row.id, row);
    else this.owned.delete(row.id);
    this.onWritten(row.id);
    return true;
  }
}
