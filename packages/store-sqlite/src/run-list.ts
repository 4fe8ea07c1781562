import { checkOptions, type JournalHeader, type JsonObject, type Result, textOf } from '@mull/core';
import type { Database } from './database.js';
import { isAlive } from './owner.js';

/** `interrupted`: its process died. Like a `paused` or `cancelled` run, it can be resumed. */
export type RunStatus = Result['status'] | 'running' | 'interrupted';

export interface RunSummary {
  id: string;
  status: RunStatus;
  agent?: string;
  strategy: string;
  /** The first 500 characters. */
  query: string;
  /** Milliseconds since the epoch. */
  startedAt: number;
  /** Without the time spent waiting for a person. */
  durationMs: number;
  tokens: number;
  cost?: number;
  /** The run's `metadata` option. */
  metadata: JsonObject;
}

export interface RunQuery {
  agent?: string;
  status?: RunStatus;
  /** Matches the run's `metadata.session`. */
  session?: string;
  /** The id of the last run of the previous page. */
  before?: string;
  /** Default 50. */
  limit?: number;
}

export interface RunRow {
  n: number;
  id: string;
  agent: string | null;
  status: RunStatus;
  owner: string | null;
  seen_at: number;
  entries: number;
  told: number;
  elapsed: number;
  tokens: number;
  cost: number | null;
  about: string;
}

const STATUSES = ['running', 'interrupted', 'paused', 'cancelled', 'completed', 'limited', 'failed'];

export const rowOf = (db: Database, id: string) => db.get<RunRow>('SELECT * FROM runs WHERE id = ?', id);

export function addRun(db: Database, id: string, { agent, strategy, task, at, metadata = {} }: JournalHeader): void {
  const about = { strategy: strategy.name, query: textOf(task).slice(0, 500), startedAt: at, metadata };
  db.run(
    `INSERT INTO runs (id, agent, session, status, seen_at, about) VALUES (?, ?, ?, 'running', ?, ?)`,
    id,
    agent ?? null,
    typeof metadata.session === 'string' ? metadata.session : null,
    Date.now(),
    JSON.stringify(about),
  );
}

export function summaryOf({ id, status, agent, owner, seen_at, elapsed, tokens, cost, about }: RunRow): RunSummary {
  return {
    id,
    status: status === 'running' && !isAlive(owner, seen_at) ? 'interrupted' : status,
    ...(agent !== null && { agent }),
    ...JSON.parse(about),
    durationMs: elapsed,
    tokens,
    ...(cost !== null && { cost }),
  };
}

/** Newest first. Every filter has an index, and a page starts at a key, so the cost is that of one page. */
export function listRuns(db: Database, query: RunQuery = {}): RunSummary[] {
  const rules = { agent: 'string', status: STATUSES, session: 'string', before: 'string', limit: 'count' } as const;
  checkOptions('runs.list', query, rules);
  const { agent, status, session, before, limit = 50 } = query;
  if (status === 'running' || status === 'interrupted') markInterrupted(db);
  // A plus keeps SQLite off that column's index: a session is by far the narrowest filter.
  const plus = session === undefined ? '' : '+';
  const filters = Object.entries({
    [`${plus}agent = ?`]: agent,
    [`${plus}status = ?`]: status,
    'session = ?': session,
    'n < (SELECT n FROM runs WHERE id = ?)': before,
  }).filter((filter): filter is [string, string] => filter[1] !== undefined);
  const where = ['TRUE', ...filters.map(([test]) => test)].join(' AND ');
  const values = [...filters.map(([, value]) => value), Math.min(limit, Number.MAX_SAFE_INTEGER)];
  return db.all<RunRow>(`SELECT * FROM runs WHERE ${where} ORDER BY n DESC LIMIT ?`, ...values).map(summaryOf);
}

function markInterrupted(db: Database): void {
  for (const { n, owner, seen_at } of db.all<RunRow>(`SELECT * FROM runs WHERE status = 'running'`)) {
    if (isAlive(owner, seen_at)) continue;
    db.run(`UPDATE runs SET status = 'interrupted' WHERE n = ? AND seen_at = ? AND status = 'running'`, n, seen_at);
  }
}
