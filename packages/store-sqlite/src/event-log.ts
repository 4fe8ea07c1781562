import type { RunEvent } from '@mull/core';
import type { Database } from './database.js';
import type { RunRow } from './run-list.js';

export function readEvents(db: Database, id: string, after = 0, limit = -1): RunEvent[] {
  const sql = `SELECT event AS json FROM events WHERE run = (SELECT n FROM runs WHERE id = ?) AND seq > ? ORDER BY seq LIMIT ?`;
  return db.parsed(sql, id, after, limit);
}

/** Numbers the events on from the last one stored, and keeps the run's totals in step. */
export function writeEvents(db: Database, { n }: RunRow, events: readonly RunEvent[]): void {
  let seq = db.get<{ seq: number | null }>('SELECT max(seq) AS seq FROM events WHERE run = ?', n)?.seq ?? 0;
  for (const event of events) {
    db.run('INSERT INTO events VALUES (?, ?, ?)', n, ++seq, serialise({ ...event, seq, replayed: undefined }));
    if (event.type === 'model.result') {
      const { totalTokens, cost = null } = event.usage;
      const sql = 'UPDATE runs SET tokens = tokens + ?2, cost = coalesce(cost + ?3, cost, ?3) WHERE n = ?1';
      db.run(sql, n, totalTokens, cost);
    } else if (event.type === 'reasoning.result') {
      const { totalTokens, cost = null } = event.result.usage;
      db.run('UPDATE runs SET tokens = ?, cost = ?, told = entries WHERE n = ?', totalTokens, cost, n);
    }
  }
}

// A schema may turn the answer into a typed output that holds a bigint.
const serialise = (event: RunEvent) =>
  event.type === 'reasoning.result' && event.result.output !== undefined
    ? JSON.stringify(event, (_key, value) => (typeof value === 'bigint' ? String(value) : value))
    : JSON.stringify(event);

/** What a resume has to add: the retold events that a crash kept from the store, then its own. */
export function unseen(stored: readonly RunEvent[], events: readonly RunEvent[]): RunEvent[] {
  const counts = new Map<string, number>();
  for (const key of stored.map(identity)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const fresh = events.filter((event) => {
    if (!event.replayed || event.type === 'text.delta' || event.type === 'reasoning.result') return true;
    const key = identity(event);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
  // A resume streams its answer from the start, so take back what the last pass had shown.
  const shown = stored.findLast(({ type }) => type === 'text.delta' || type === 'text.discard');
  if (shown?.type !== 'text.delta') return fresh;
  const { runId, scope, seq, at } = shown;
  return [{ type: 'text.discard', reason: 'retry', runId, scope, seq, at }, ...fresh];
}

/** The same in every pass, even under another model or a changed set of tools. */
function identity(event: RunEvent): string {
  if (event.type === 'reasoning.start' || event.type === 'reasoning.result') return event.type;
  if (event.type === 'model.call') return `${event.type} ${event.id}`;
  if (event.type === 'model.result') return `${event.type} ${event.id} ${event.error?.code}`;
  return JSON.stringify({ ...event, seq: undefined, at: undefined, replayed: undefined });
}
