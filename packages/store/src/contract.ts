import type { Journal, JournalEntry, Json, JsonObject, Result, RunEvent } from '@mull/core';
import type { AuditEntry } from './audit.js';

export type Awaitable<T> = T | Promise<T>;

/** `interrupted`: its process died. Like a `paused` or `cancelled` run, it can be resumed. */
export type RunStatus = Result['status'] | 'running' | 'interrupted';

export interface RunSummary {
  id: string;
  status: RunStatus;
  agent?: string;
  /** Whose run it is: its `metadata.user`. */
  user?: string;
  strategy: string;
  /** The first 500 characters. */
  query: string;
  /** Milliseconds since the epoch. */
  startedAt: number;
  /** Without the time spent waiting for a person. */
  durationMs: number;
  /** Of all its model calls, with those that were abandoned or made again. */
  tokens: number;
  /** Some of `tokens` are estimates, and so is their cost. */
  estimated?: true;
  cost?: number;
  /** `cost` leaves out calls to a model that has no price. */
  costPartial?: true;
  /** The run's `metadata` option. */
  metadata: JsonObject;
  /** Set when it was resumed after later turns of its session: the id of the newest turn at that time. */
  resumedAfter?: string;
}

export interface RunFilter {
  agent?: string;
  status?: RunStatus;
  /** Matches the run's `metadata.session`. */
  session?: string;
  /** `null` matches the runs that have no user. */
  user?: string | null;
  /** Only runs that have not been written to since this time, in milliseconds since the epoch. */
  idleSince?: number;
}

export interface RunQuery extends RunFilter {
  /** Only the newest run of each session, which makes this a list of sessions. */
  latest?: boolean;
  resumedAfter?: string;
  /** The id of the last run of the previous page. */
  before?: string;
  /** Default 50. */
  limit?: number;
}

/** An exported run. Write it with `JSON.stringify`, and give its `journal` to `agent.replay`. */
export interface RunFile {
  format: 'mull-run';
  version: 1;
  run: RunSummary;
  journal: JournalEntry[];
  events: RunEvent[];
  audit: AuditEntry[];
}

export interface Sharing {
  /** The messages may be frozen and shared with other readers, which saves reading a long conversation again. */
  shared?: boolean;
}

export interface StoredRuns {
  /** Newest first. */
  list(query?: RunQuery): Awaitable<RunSummary[]>;
  get(id: string): Awaitable<RunSummary | undefined>;
  /** One story across pauses and crashes: `seq` counts on through resumes, and neighbouring deltas are joined. */
  events(id: string, range?: { after?: number; limit?: number } & Sharing): Awaitable<RunEvent[]>;
  /** How the run ended, paused or was cancelled. Nothing while it is running or interrupted. */
  result(id: string): Awaitable<Result | undefined>;
  audit(id: string): Awaitable<AuditEntry[]>;
  /** Throws for an unknown run. */
  export(id: string, options?: Sharing): Awaitable<RunFile>;
  /** Stores an exported run as the newest. Says false, and changes nothing, if its id is taken. */
  import(file: RunFile): Awaitable<boolean>;
  /** Says whether there was such a run. */
  delete(id: string): Awaitable<boolean>;
  /**
   * Deletes the runs that match, and says how many. It leaves those that are running and, when it goes by `idleSince`
   * with no `status`, those that wait for a person. With `ids`, it deletes only those among the runs that match.
   */
  deleteAll(filter: RunFilter & { ids?: readonly string[] }): Awaitable<number>;
  /** Calls back when the run has been written to. It may miss another process's write. Returns the way to stop. */
  watch(id: string, listener: () => void): () => void;
}

export interface RulebookVersion {
  version: number;
  text: string;
  source: 'auto_update' | 'manual' | 'rollback';
  at: number;
  runId?: string;
  restores?: number;
  key?: string;
}

/** The `RulebookStore` of @mull/rulebook, spelled out so that neither package needs the other. */
export interface StoredRulebooks {
  readonly contract: 1;
  read(agent: string): Awaitable<{ locked: boolean; latest?: RulebookVersion }>;
  versions(agent: string): Awaitable<RulebookVersion[]>;
  append(agent: string, version: RulebookVersion): Awaitable<'saved' | 'locked' | 'taken'>;
  setLocked(agent: string, locked: boolean): Awaitable<void>;
}

/** What the server and sessions need of a store. `storeConformance` in @mull/testing checks one. */
export interface RunStore {
  readonly contract: 1;
  /** For `createAgent`, with `onEvent`. A run has one runner at a time, from its first entry or from `claim`. */
  journal: Journal & Required<Pick<Journal, 'claim'>>;
  onEvent(event: RunEvent): void;
  runs: StoredRuns;
  /** For `withRulebook` and `openRulebook`. */
  rulebooks: StoredRulebooks;
  /** The agents whose rulebook has a version or a lock. */
  rulebookAgents(): Awaitable<string[]>;
  /** Takes a name until it is released or this process dies. Gives the way to release it, or nothing if it is taken. */
  lock(name: string): Awaitable<(() => Awaitable<void>) | undefined>;
  /** Sends a message to all who `listen` now, in any process. It is not kept for later listeners. */
  broadcast(message: Json): Awaitable<void>;
  /** Returns the way to stop. */
  listen(listener: (message: Json) => void): () => void;
  /** For a store whose own methods can block: the same store, with methods that wait instead. */
  readonly nonBlocking?: RunStore;
  close(): Awaitable<void>;
}
