import { checkOptions, type JournalEntry, type Result, type RunEvent } from '@mull/core';
import {
  type AuditEntry,
  createStore,
  type RulebookVersion,
  type RunFile,
  type RunQuery,
  type RunStore,
  type RunSummary,
  type Sharing,
  type StoredRulebooks,
  type StoredRuns,
} from '@mull/store';
import { Database } from './database.js';
import { rulebookAgents, rulebooksIn } from './rulebooks.js';
import { runTables } from './run-tables.js';
import { sharedState } from './shared-state.js';

export interface StoreOptions {
  /** Wait for the disk at every step, and not only before a tool runs, so that a power cut loses no model reply either. */
  fsync?: boolean;
}

/** These methods give their values at once. */
export interface Runs extends StoredRuns {
  list(query?: RunQuery): RunSummary[];
  get(id: string): RunSummary | undefined;
  events(id: string, range?: { after?: number; limit?: number } & Sharing): RunEvent[];
  result(id: string): Result | undefined;
  audit(id: string): AuditEntry[];
  export(id: string, options?: Sharing): RunFile;
  delete(id: string): boolean;
}

export interface Rulebooks extends StoredRulebooks {
  read(agent: string): { locked: boolean; latest?: RulebookVersion };
  versions(agent: string): RulebookVersion[];
  append(agent: string, version: RulebookVersion): 'saved' | 'locked' | 'taken';
  setLocked(agent: string, locked: boolean): void;
}

/** While another process has the file locked, `runs.delete` and the writes of `rulebooks` block. Nothing else does. */
export interface Store extends RunStore {
  journal: Omit<RunStore['journal'], 'read'> & { read(id: string): JournalEntry[] };
  runs: Runs;
  rulebooks: Rulebooks;
  readonly nonBlocking: RunStore;
  close(): void;
}

/** Opens the SQLite file at `path`, or creates it and its folder, readable by its owner only. `:memory:` keeps nothing. */
export function openStore(path: string, options: StoreOptions = {}): Store {
  checkOptions('openStore', { path: path || null, ...options }, { path: 'string', fsync: 'boolean' });
  const db = Database.open(path, options.fsync ?? false);
  const rulebooks = rulebooksIn(db);
  const { store, immediateRuns } = createStore({
    ...runTables(db),
    ...sharedState(db),
    rulebooks,
    rulebookAgents: () => rulebookAgents(db),
    shrink: () => db.shrink(),
  });
  return {
    ...store,
    // Reads of these tables never wait, so neither does the shared logic over them.
    journal: store.journal as Store['journal'],
    runs: { ...(immediateRuns as Runs), delete: (id) => db.blocking(() => immediateRuns.delete(id)) },
    rulebooks: {
      ...rulebooks,
      append: (agent, version) => db.blocking(() => rulebooks.append(agent, version)),
      setLocked: (agent, locked) => db.blocking(() => rulebooks.setLocked(agent, locked)),
    },
    nonBlocking: store,
    close: () => void db.blocking(store.close),
  };
}
