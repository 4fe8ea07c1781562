import type { FoundRow, RunQuery, RunWrite, Tables } from '@mull/store';
import type { Database, Value } from './database.js';
import { isAlive } from './owner.js';

const RUNS = 'SELECT *, seen_at AS seenAt, resumed_after AS resumedAfter FROM runs';
const RUN = '(SELECT n FROM runs WHERE id = ?)';
const IS_LATEST = `session IS NOT NULL AND NOT EXISTS (
  SELECT 1 FROM runs later WHERE later.session = runs.session AND later.user IS runs.user AND +later.agent IS runs.agent
  AND later.n > runs.n)`;

type RunTables = Pick<
  Tables,
  'run' | 'runs' | 'entries' | 'events' | 'messages' | 'knownMessages' | 'write' | 'delete'
>;

export function runTables(db: Database): RunTables {
  const found = (row: FoundRow) => ({ ...row, alive: isAlive(row.owner, row.seenAt) });
  return {
    run: (id) => db.all<FoundRow>(`${RUNS} WHERE id = ?`, id).map(found)[0],
    runs: (query) => findRuns(db, query).map(found),
    entries: (id, from = 0) =>
      db.all(
        `SELECT position, entry AS json, head FROM journal WHERE run = ${RUN} AND position >= ? ORDER BY position`,
        id,
        from,
      ),
    events: (id, after, limit) =>
      db.all(
        `SELECT seq AS position, event AS json, head FROM events WHERE run = ${RUN} AND seq > ? ORDER BY seq LIMIT ?`,
        id,
        after,
        limit,
      ),
    messages: (head) =>
      db
        .all<{ body: string }>(
          `WITH RECURSIVE chain (parent, body, depth) AS (
             SELECT parent, body, 0 FROM messages WHERE hash = ?
             UNION ALL SELECT m.parent, m.body, depth + 1 FROM chain JOIN messages m ON m.hash = chain.parent)
           SELECT body FROM chain ORDER BY depth DESC`,
          head,
        )
        .map(({ body }) => body),
    knownMessages: (hashes) => known(db, hashes),
    write: (write) => db.write(() => writeRun(db, write), write.durable),
    delete: (ids) => db.write(() => ids.filter((id) => deleteRun(db, id)).length),
  };
}

function known(db: Database, hashes: string[]): string[] {
  const sql = 'SELECT json_group_array(hash) AS json FROM messages WHERE hash IN (SELECT value FROM json_each(?))';
  return db.parsed<string[]>(sql, JSON.stringify(hashes)).flat();
}

/** Every filter that narrows has an index, and a page starts at a key, so the cost is that of one page. */
function findRuns(db: Database, query: RunQuery & { limit: number }): FoundRow[] {
  const { agent, status, session, user, idleSince, resumedAfter, before, latest, limit } = query;
  // A plus keeps SQLite off that column's index: few runs are running, and else a session is the narrowest, then a user.
  const running = status === 'running';
  const plus = !running && (session !== undefined || user) ? '+' : '';
  const filters = Object.entries({
    [`${plus}agent = ?`]: agent,
    [`${plus}status = ?`]: status,
    'session = ?': session,
    [`${session === undefined && user === null ? '+' : ''}user IS ?`]: user,
    'seen_at <= ?': idleSince,
    'resumed_after = ?': resumedAfter,
    [`n < ${RUN}`]: before,
  }).filter((filter): filter is [string, Value] => filter[1] !== undefined);
  const where = [latest ? IS_LATEST : 'TRUE', ...filters.map(([test]) => test)].join(' AND ');
  const index = running ? 'INDEXED BY runs_by_status' : session === undefined ? '' : 'INDEXED BY runs_by_session';
  return db.all(`${RUNS} ${index} WHERE ${where} ORDER BY n DESC LIMIT ?`, ...filters.map(([, value]) => value), limit);
}

function writeRun(db: Database, { row, replaces, entries, events, messages }: RunWrite): boolean {
  const stored = db.get<{ n: number; revision: string }>('SELECT n, revision FROM runs WHERE id = ?', row.id);
  const needed = new Set([...entries, ...events].map(({ head }) => head).concat(messages.map(({ parent }) => parent)));
  for (const hash of [null, ...messages.map(({ hash }) => hash)]) needed.delete(hash);
  if (stored?.revision !== replaces || (needed.size && known(db, [...needed] as string[]).length < needed.size))
    return false;

  const { id, agent, session, user, about } = row;
  const insert = `INSERT INTO runs (id, agent, session, user, about, status, seen_at) VALUES (?, ?, ?, ?, ?, '', 0) RETURNING n`;
  const [{ n }] = (stored ? [stored] : db.all(insert, id, agent, session, user, about)) as [{ n: number }];
  db.run(
    `UPDATE runs SET revision = ?, status = ?, ended = ?, owner = ?, entries = ?, events = ?, told = ?, elapsed = ?,
     tokens = ?, cost = ?, unpriced = ?, resumed_after = ?, seen_at = ?, about = ? WHERE n = ?`,
    ...[row.revision, row.status, row.ended, row.owner, row.entries, row.events, row.told, row.elapsed],
    ...[row.tokens, row.cost, row.unpriced, row.resumedAfter, row.seenAt, about, n],
  );
  for (const { hash, parent, json } of messages)
    db.run('INSERT OR IGNORE INTO messages VALUES (?, ?, ?)', hash, parent, json);
  for (const { position, json, head } of entries)
    db.run('INSERT INTO journal VALUES (?, ?, ?, ?)', n, position, json, head);
  for (const { position, json, head } of events)
    db.run('INSERT INTO events VALUES (?, ?, ?, ?)', n, position, json, head);
  return true;
}

function deleteRun(db: Database, id: string): boolean {
  const heads = db.all<{ head: string | null }>(
    `SELECT head FROM journal WHERE run = ${RUN} UNION SELECT head FROM events WHERE run = ${RUN}`,
    id,
    id,
  );
  const deleted = db.run('DELETE FROM runs WHERE id = ?', id) > 0;
  // From the end of each of its conversations, back to the first message that something else holds.
  const unheld = `DELETE FROM messages WHERE hash = ?1 AND NOT EXISTS (SELECT 1 FROM messages WHERE parent = ?1)
    AND NOT EXISTS (SELECT 1 FROM journal WHERE head = ?1) AND NOT EXISTS (SELECT 1 FROM events WHERE head = ?1)
    RETURNING parent`;
  for (let { head } of heads) while (head) head = db.all<{ parent: string | null }>(unheld, head)[0]?.parent ?? null;
  return deleted;
}
