import { checkOptions, type Journal, type JournalEntry, MullError, type Result, type RunEvent } from '@mull/core';
import { type AuditEntry, auditOf } from './audit.js';
import { Database } from './database.js';
import { readEvents } from './event-log.js';
import { Recorder } from './recorder.js';
import { type Rulebooks, rulebooksIn } from './rulebooks.js';
import type { RunFile } from './run-file.js';
import { listRuns, type RunQuery, type RunSummary, rowOf, summaryOf } from './run-list.js';

export interface StoreOptions {
  /** Wait for the disk at each step, so that a power cut loses none. A killed process loses none either way. */
  fsync?: boolean;
}

export interface Runs {
  /** Newest first. */
  list(query?: RunQuery): RunSummary[];
  get(id: string): RunSummary | undefined;
  /** One story across pauses and crashes: `seq` counts on through resumes, and neighbouring deltas are joined. */
  events(id: string, range?: { after?: number; limit?: number }): RunEvent[];
  /** How the run ended, paused or was cancelled. Nothing while it is running or interrupted. */
  result(id: string): Result | undefined;
  audit(id: string): AuditEntry[];
  /** Throws for an unknown run. */
  export(id: string): RunFile;
  /** Says whether there was such a run. */
  delete(id: string): boolean;
  /** Calls back whenever this store has written to the run. Returns the function that stops it. */
  watch(id: string, listener: () => void): () => void;
}

export interface Store {
  /** For `createAgent`, with `onEvent`. */
  journal: Omit<Journal, 'read'> & { read(id: string): JournalEntry[] };
  onEvent(event: RunEvent): void;
  runs: Runs;
  /** For `withRulebook` and `openRulebook`. */
  rulebooks: Rulebooks;
  close(): void;
}

/** Opens the SQLite file at `path`, or creates it and its folder, readable by its owner only. `:memory:` keeps nothing. */
export function openStore(path: string, options: StoreOptions = {}): Store {
  checkOptions('openStore', { path: path || null, ...options }, { path: 'string', fsync: 'boolean' });
  const db = Database.open(path, options.fsync ?? false);
  const watchers = new Map<string, Set<() => void>>();
  // Later, so that a listener that throws cannot fail a write that has been made.
  const recorder = new Recorder(db, (id) => watchers.get(id)?.forEach(queueMicrotask));

  const read = (id: string) =>
    db.parsed<JournalEntry>(
      'SELECT entry AS json FROM journal WHERE run = (SELECT n FROM runs WHERE id = ?) ORDER BY position',
      id,
    );

  const runs: Runs = {
    list: (query) => listRuns(db, query),
    get(id) {
      const row = rowOf(db, id);
      return row && summaryOf(row);
    },
    events: (id, { after, limit } = {}) => readEvents(db, id, after, limit),
    result(id) {
      const [last] = db.parsed<RunEvent>(
        `SELECT event AS json FROM events WHERE run = (SELECT n FROM runs WHERE id = ? AND told = entries)
         ORDER BY seq DESC LIMIT 1`,
        id,
      );
      return last?.type === 'reasoning.result' ? last.result : undefined;
    },
    audit: (id) => auditOf(readEvents(db, id)),
    export: (id) =>
      db.transaction('read', () => {
        const run = runs.get(id);
        if (!run) throw new MullError('unknown_run', `There is no record of run ${id}: check the id.`);
        const events = readEvents(db, id);
        return { format: 'mull-run', version: 1, run, journal: read(id), events, audit: auditOf(events) };
      }),
    delete: (id) => db.run('DELETE FROM runs WHERE id = ?', id) > 0,
    watch(id, listener) {
      const listeners = watchers.get(id) ?? new Set();
      watchers.set(id, listeners.add(listener));
      return () => {
        if (listeners.delete(listener) && !listeners.size) watchers.delete(id);
      };
    },
  };

  return {
    journal: { contract: 1, append: (id, index, entry) => recorder.append(id, index, entry), read },
    onEvent: (event) => recorder.hear(event),
    runs,
    rulebooks: rulebooksIn(db),
    close() {
      if (!db.open) return;
      try {
        recorder.close();
      } finally {
        db.close();
      }
    },
  };
}
