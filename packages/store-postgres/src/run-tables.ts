import type { FoundRow, Packed, RunQuery, RunWrite, Tables } from '@mull/store';
import { breaksReference, type Connection } from './connection.js';

const RUN = '(SELECT n FROM mull.runs WHERE id = $1)';
const COLUMNS = `n::float8, id, agent, session, nullif(user_id, '') AS "user", about, revision, status, ended, owner::text,
  entries, events, told, elapsed, tokens, cost, unpriced, resumed_after AS "resumedAfter", seen_at AS "seenAt",
  CASE WHEN owner IS NULL THEN false WHEN owner = $1 THEN true ELSE mull.is_open(owner) END AS alive`;
const IS_LATEST = `session IS NOT NULL AND n = (
  SELECT max(n) FROM mull.runs WHERE session = r.session AND user_id = r.user_id AND agent IS NOT DISTINCT FROM r.agent)`;

const STATE =
  'revision, status, ended, owner, entries, events, told, elapsed, tokens, cost, unpriced, resumed_after, seen_at';
const STATE_VALUES = '$11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23';
/** One statement, so one round trip and one commit. Nothing is added unless the first part gives a row. */
const writeWith = (run: string) => `
  WITH run AS (${run} RETURNING n),
  messages AS (
    INSERT INTO mull.messages SELECT new.* FROM run, unnest($2::text[], $3::text[], $4::text[]) new ON CONFLICT DO NOTHING),
  entries AS (INSERT INTO mull.journal SELECT n, new.* FROM run, unnest($5::int[], $6::text[], $7::text[]) new),
  events AS (INSERT INTO mull.events SELECT n, new.* FROM run, unnest($8::int[], $9::text[], $10::text[]) new)
  SELECT 1 FROM run`;
const ADD = writeWith(`INSERT INTO mull.runs (id, ${STATE}, agent, session, user_id, about)
  VALUES ($1, ${STATE_VALUES}, $24, $25, $26, $27) ON CONFLICT DO NOTHING`);
const CHANGE = writeWith(
  `UPDATE mull.runs SET (${STATE}, about) = (${STATE_VALUES}, $25) WHERE id = $1 AND revision = $24`,
);

type RunTables = Pick<
  Tables,
  'run' | 'runs' | 'entries' | 'events' | 'messages' | 'knownMessages' | 'write' | 'delete'
>;

export function runTables(db: Connection, owner: string): RunTables {
  const column = async <T>(sql: string, ...values: unknown[]) =>
    (await db.query<{ value: T }>(sql, values)).map(({ value }) => value);

  async function remove(ids: string[]): Promise<number> {
    try {
      return (await column<number>('SELECT mull.delete_runs($1) AS value', ids))[0] ?? 0;
    } catch (error) {
      // A new turn has just built on one of the messages.
      if (breaksReference(error)) return remove(ids);
      throw error;
    }
  }

  return {
    run: async (id) => (await db.query<FoundRow>(`SELECT ${COLUMNS} FROM mull.runs WHERE id = $2`, [owner, id]))[0],
    runs: (query) => findRuns(db, owner, query),
    entries: (id, from = 0) =>
      db.query(
        `SELECT position, body AS json, head FROM mull.journal WHERE run = ${RUN} AND position >= $2 ORDER BY position`,
        [id, from],
      ),
    events: (id, after, limit) =>
      db.query(
        `SELECT position, body AS json, head FROM mull.events WHERE run = ${RUN} AND position > $2::bigint ORDER BY position LIMIT $3`,
        [id, after, limit],
      ),
    // The LIMIT keeps each link of the chain to one look-up in the index, whatever the planner thinks of the table's size.
    messages: (head) =>
      column(
        `WITH RECURSIVE chain (parent, body, depth) AS (
           SELECT parent, body, 0 FROM mull.messages WHERE hash = $1
           UNION ALL SELECT m.parent, m.body, depth + 1
             FROM chain, LATERAL (SELECT * FROM mull.messages WHERE hash = chain.parent LIMIT 1) m)
         SELECT body AS value FROM chain ORDER BY depth DESC`,
        head,
      ),
    knownMessages: (hashes) => column('SELECT hash AS value FROM mull.messages WHERE hash = ANY ($1)', hashes),
    write: (write) => writeRun(db, write),
    delete: remove,
  };
}

function findRuns(db: Connection, owner: string, query: RunQuery & { limit: number }): Promise<FoundRow[]> {
  const { agent, status, session, user, idleSince, resumedAfter, before, latest, limit } = query;
  const filters = Object.entries({
    'agent = ?': agent,
    'status = ?': status,
    'session = ?': session,
    'user_id = ?': user === null ? '' : user,
    'seen_at <= ?': idleSince,
    'resumed_after = ?': resumedAfter,
    'n < (SELECT n FROM mull.runs WHERE id = ?)': before,
  }).filter(([, value]) => value !== undefined);
  const where = [latest ? IS_LATEST : 'TRUE', ...filters.map(([test], at) => test.replace('?', `$${at + 3}`))];
  const sql = `SELECT ${COLUMNS} FROM mull.runs r WHERE ${where.join(' AND ')} ORDER BY r.n DESC LIMIT $2`;
  return db.query(sql, [owner, limit, ...filters.map(([, value]) => value)], false);
}

const columnsOf = (rows: Packed[]) => [
  rows.map(({ position }) => position),
  rows.map(({ json }) => json),
  rows.map(({ head }) => head),
];

async function writeRun(db: Connection, { row, replaces, entries, events, messages }: RunWrite): Promise<boolean> {
  const values = [
    row.id,
    ...[messages.map(({ hash }) => hash), messages.map(({ parent }) => parent), messages.map(({ json }) => json)],
    ...columnsOf(entries),
    ...columnsOf(events),
    ...[row.revision, row.status, row.ended, row.owner, row.entries, row.events, row.told, row.elapsed],
    ...[row.tokens, row.cost, row.unpriced, row.resumedAfter, row.seenAt],
    ...(replaces === undefined ? [row.agent, row.session, row.user ?? '', row.about] : [replaces, row.about]),
  ];
  try {
    if ((await db.query(replaces === undefined ? ADD : CHANGE, values)).length) return true;
  } catch (error) {
    if (breaksReference(error)) return false;
    throw error;
  }
  // The statement was sent twice if a reply was lost, and then it is its own first try that it found.
  return (await db.query('SELECT FROM mull.runs WHERE id = $1 AND revision = $2', [row.id, row.revision])).length > 0;
}
