import {
  checkOptions,
  type JournalEntry,
  type JournalHeader,
  MullError,
  type Result,
  type RunEvent,
  recordedResult,
} from '@mull/core';
import { auditOf } from './audit.js';
import type { RunFile, RunFilter, RunQuery, StoredRuns } from './contract.js';
import type { MessageCache } from './message-cache.js';
import { unpack } from './packing.js';
import { newRow, summaryOf, withEntry, withEvents, withoutOwner } from './run-row.js';
import type { RunRows } from './run-rows.js';
import type { FoundRow, RunRow, Tables } from './tables.js';
import { perform, type Work, wait } from './work.js';

const ALL = Number.MAX_SAFE_INTEGER;
const DELETED_AT_ONCE = 200;
const STATUSES = ['running', 'interrupted', 'paused', 'cancelled', 'completed', 'limited', 'failed'];
const FILTER = { agent: 'string', status: STATUSES, session: 'string', user: 'string', idleSince: 'any' } as const;
const QUERY = { ...FILTER, latest: 'boolean', resumedAfter: 'string', before: 'string', limit: 'count' } as const;

export function* readJournal(tables: Tables, id: string, cache?: MessageCache): Work<JournalEntry[]> {
  return yield* unpack<JournalEntry>(tables, yield* wait(tables.entries(id)), cache);
}

export function* lastEntry(rows: RunRows, id: string): Work<JournalEntry | undefined> {
  const row = yield* rows.read(id);
  const packed = row ? yield* wait(rows.tables.entries(id, row.entries - 1)) : [];
  return (yield* unpack<JournalEntry>(rows.tables, packed)).at(-1);
}

/** The result in the run's last event, if that is of its latest ending. */
export function* keptResult(rows: RunRows, id: string): Work<Result | undefined> {
  const row = yield* rows.read(id);
  if (!row || row.told < row.entries) return undefined;
  const [last] = yield* unpack<RunEvent>(rows.tables, yield* wait(rows.tables.events(id, row.events - 1, 1)));
  return last?.type === 'reasoning.result' ? last.result : undefined;
}

/** With `patient`, reading a run that has just ended waits for its result, which a synchronous caller cannot do. */
export function runsIn(rows: RunRows, watch: StoredRuns['watch'], patient: boolean): StoredRuns {
  const { tables } = rows;
  const rowOf = (id: string) => (patient ? rows.readSettled(id) : rows.read(id));

  function* get(id: string) {
    const row = yield* rowOf(id);
    return row && summaryOf(row);
  }

  function* events(id: string, after = 0, limit = ALL, cache?: MessageCache): Work<RunEvent[]> {
    const own = rows.owned.get(id);
    if (own?.status === 'running' && own.events <= after) return [];
    if (patient && own?.status !== 'running') yield* rowOf(id);
    return yield* unpack<RunEvent>(
      tables,
      yield* wait(tables.events(id, after, limit < 0 ? ALL : Math.min(limit, ALL))),
      cache,
    );
  }

  function* result(id: string) {
    const row = yield* rowOf(id);
    if (!row || row.status === 'running') return undefined;
    const kept = yield* keptResult(rows, id);
    if (kept?.changes) return kept;
    // A crash may have come between the ending and its event, and an earlier release kept no `changes`.
    const entries = yield* readJournal(tables, id);
    if (entries.at(-1)?.type !== 'end' || (!kept && row.status === 'cancelled')) return undefined;
    const { replayed, fromRecord, ...recorded } = recordedResult(entries, kept);
    return recorded as Result;
  }

  function* audit(id: string) {
    yield* rowOf(id);
    // Left packed, as the audit has no use for the conversation.
    const [told, entries] = [yield* wait(tables.events(id, 0, ALL)), yield* wait(tables.entries(id))];
    const parsed = ({ json }: { json: string }) => JSON.parse(json);
    return auditOf(told.map(parsed), entries.map(parsed));
  }

  function* exported(id: string, cache?: MessageCache): Work<RunFile> {
    const row = yield* rowOf(id);
    if (!row) throw new MullError('unknown_run', `There is no record of run ${id}: check the id.`);
    // Cut to what the row counts, as a live run goes on between these reads.
    const journal = (yield* readJournal(tables, id, cache)).slice(0, row.entries);
    const events = yield* unpack<RunEvent>(tables, yield* wait(tables.events(id, 0, row.events)), cache);
    return { format: 'mull-run', version: 1, run: summaryOf(row), journal, events, audit: auditOf(events, journal) };
  }

  function* list(query: RunQuery = {}) {
    checkOptions('runs.list', { ...query, user: query.user ?? undefined }, QUERY);
    return (yield* findRows(rows, query)).map(summaryOf);
  }

  function* remove(id: string) {
    rows.cache.clear();
    return (yield* wait(tables.delete([id]))) > 0;
  }

  return {
    list: (query) => perform(list(query)),
    get: (id) => perform(get(id)),
    events: (id, { after, limit, shared } = {}) => perform(events(id, after, limit, shared ? rows.cache : undefined)),
    result: (id) => perform(result(id)),
    audit: (id) => perform(audit(id)),
    export: (id, { shared } = {}) => perform(exported(id, shared ? rows.cache : undefined)),
    import: (file) => perform(importRun(rows, file)),
    delete: (id) => perform(remove(id)),
    deleteAll: (filter) => perform(deleteAll(rows, filter)),
    watch,
  };
}

/** A row that says `running` may have lost its owner, and so have any status. There are few of those, so all are read. */
function* findRows(rows: RunRows, query: RunQuery): Work<FoundRow[]> {
  const { status } = query;
  const limit = Math.min(query.limit ?? 50, ALL);
  const stored = status === 'running' ? [] : yield* wait(rows.tables.runs({ ...query, limit }));
  const running = status ? yield* wait(rows.tables.runs({ ...query, status: 'running', limit: ALL })) : [];
  const found = new Map([...stored, ...running].map((row) => [row.id, rows.current(row)]));
  const matching = [...found.values()].filter((row) => row.status === (status ?? row.status));
  return matching.sort((a, b) => b.n - a.n).slice(0, limit);
}

function* deleteAll(rows: RunRows, given: RunFilter & { ids?: readonly string[] }): Work<number> {
  checkOptions('runs.deleteAll', { ...given, user: given?.user ?? undefined }, { ...FILTER, ids: 'array' });
  if (Object.values(given ?? {}).every((value) => value === undefined)) {
    throw new MullError('bad_config', 'runs.deleteAll was given no filter: to delete all, pass idleSince: Date.now().');
  }
  const { ids: named, ...filter } = given;
  const only = named && new Set(named);
  rows.cache.clear();
  const spared = filter.idleSince !== undefined && !filter.status ? /^(running|paused)$/ : /^running$/;
  // The next page is found before this one is deleted, as it starts from this one's last run.
  const pageAfter = (last?: RunRow) => findRows(rows, { ...filter, before: last?.id, limit: DELETED_AT_ONCE });
  let deleted = 0;
  for (let page = yield* pageAfter(); page.length; ) {
    const ids = page.filter(({ id, status }) => !spared.test(status) && (only?.has(id) ?? true)).map(({ id }) => id);
    page = yield* pageAfter(page.at(-1));
    deleted += yield* wait(rows.tables.delete(ids));
    // Lets other work in.
    if (page.length) yield new Promise(setImmediate);
  }
  if (deleted) yield* wait(rows.tables.shrink?.());
  return deleted;
}

function* importRun(rows: RunRows, { run, journal, events }: RunFile): Work<boolean> {
  const recorded = journal.reduce(withEntry, newRow(run.id, journal[0] as JournalHeader));
  const last = events.at(-1);
  const told = last?.type === 'reasoning.result' && last.result.status === recorded.ended ? journal.length : 0;
  const seenAt = journal.findLast((entry) => 'at' in entry)?.at ?? run.startedAt;
  const kept = { user: run.user ?? null, resumedAfter: run.resumedAfter ?? null, told, seenAt };
  const row = { ...withoutOwner(withEvents(recorded, events)), ...kept };
  while (!(yield* wait(rows.tables.run(run.id)))) {
    if (yield* rows.write({ row, entries: journal, events }, undefined)) return true;
  }
  return false;
}
