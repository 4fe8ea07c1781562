import { MullError } from '@mull/core';
import type { Connection } from './connection.js';

// JSON is kept as text: jsonb refuses NUL and half a surrogate pair, and sorts keys.
const VERSION_1 = `
CREATE TABLE mull.runs (
  n bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id text NOT NULL UNIQUE,
  agent text,
  session text,
  -- Empty for a run with no user, as an index cannot match one null with another.
  user_id text NOT NULL,
  about text NOT NULL,
  revision text NOT NULL,
  status text NOT NULL,
  ended text,
  owner bigint,
  entries integer NOT NULL,
  events integer NOT NULL,
  told integer NOT NULL,
  elapsed float8 NOT NULL,
  tokens float8 NOT NULL,
  cost float8,
  unpriced integer NOT NULL DEFAULT 0,
  resumed_after text,
  seen_at float8 NOT NULL
) WITH (fillfactor = 70);
CREATE INDEX ON mull.runs (agent, n);
CREATE INDEX ON mull.runs (status, n);
CREATE INDEX ON mull.runs (user_id, n);
CREATE INDEX ON mull.runs (session, user_id, n) WHERE session IS NOT NULL;

CREATE TABLE mull.messages (hash text PRIMARY KEY, parent text REFERENCES mull.messages, body text NOT NULL);
CREATE INDEX ON mull.messages (parent);

CREATE TABLE mull.journal (
  run bigint NOT NULL REFERENCES mull.runs ON DELETE CASCADE,
  position integer NOT NULL,
  body text NOT NULL,
  head text REFERENCES mull.messages,
  PRIMARY KEY (run, position)
);
CREATE INDEX ON mull.journal (head) WHERE head IS NOT NULL;

CREATE TABLE mull.events (
  run bigint NOT NULL REFERENCES mull.runs ON DELETE CASCADE,
  position integer NOT NULL,
  body text NOT NULL,
  head text REFERENCES mull.messages,
  PRIMARY KEY (run, position)
);
CREATE INDEX ON mull.events (head) WHERE head IS NOT NULL;

CREATE TABLE mull.rulebook_versions (agent text, version integer, body text NOT NULL, PRIMARY KEY (agent, version));
CREATE TABLE mull.rulebook_locks (agent text PRIMARY KEY);
CREATE TABLE mull.locks (name text PRIMARY KEY, owner bigint NOT NULL);
CREATE TABLE mull.broadcasts (
  n bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  at timestamptz NOT NULL DEFAULT now(),
  body text NOT NULL
);

-- A store's id is the millisecond when it was opened, and 22 random bits. It holds the advisory lock of that number.
-- A restart drops all locks, so for ten seconds after one, a store from before it counts as open still.
CREATE FUNCTION mull.is_open(owner bigint) RETURNS boolean LANGUAGE sql AS $$
  SELECT NOT pg_try_advisory_xact_lock_shared(owner) OR (
    to_timestamp((owner >> 22) / 1000.0) < pg_postmaster_start_time() AND now() < pg_postmaster_start_time() + interval '10 s')
$$;

CREATE FUNCTION mull.delete_runs(ids text[]) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
  heads text[];
  deleted integer;
BEGIN
  -- Two deletions at once would each leave a message for the other's run.
  PERFORM pg_advisory_xact_lock(hashtext('mull deletes'), 0);
  SELECT array_agg(head) INTO heads
    FROM (SELECT run, head FROM mull.journal UNION ALL SELECT run, head FROM mull.events) held
    WHERE head IS NOT NULL AND run = ANY (ARRAY(SELECT n FROM mull.runs WHERE id = ANY (ids)));
  DELETE FROM mull.runs WHERE id = ANY (ids);
  GET DIAGNOSTICS deleted = ROW_COUNT;
  -- From the end of each conversation, back to the first message that something else holds.
  WHILE heads IS NOT NULL LOOP
    WITH gone AS (
      DELETE FROM mull.messages m WHERE hash = ANY (heads)
        AND NOT EXISTS (SELECT FROM mull.messages WHERE parent = m.hash)
        AND NOT EXISTS (SELECT FROM mull.journal WHERE head = m.hash)
        AND NOT EXISTS (SELECT FROM mull.events WHERE head = m.hash)
      RETURNING parent)
    SELECT array_agg(parent) INTO heads FROM gone;
  END LOOP;
  RETURN deleted;
END $$;
`;

/** The table `migrations` lists those that a schema has had. One that has been released is never changed. */
const MIGRATIONS = [VERSION_1];

/** Under a lock, so that instances may start at once. An up-to-date schema needs no right to create anything. */
export async function migrate(db: Connection): Promise<void> {
  const client = await db.pool.connect();
  const query = async (text: string, values?: unknown[]) => (await client.query(db.sql(text), values)).rows;
  try {
    await query('BEGIN ISOLATION LEVEL READ COMMITTED');
    await query("SELECT pg_advisory_xact_lock(hashtext('mull migrates'), hashtext($1))", [db.schema]);
    const [has] = await query(
      `SELECT EXISTS (SELECT FROM pg_namespace WHERE nspname = $1) AS schema,
         EXISTS (SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = 'migrations') AS migrations`,
      [db.schema],
    );
    if (!has.schema) await query(`CREATE SCHEMA "${db.schema}"`);
    if (!has.migrations) await query('CREATE TABLE mull.migrations (version integer PRIMARY KEY)');
    const [{ version }] = await query('SELECT coalesce(max(version), 0) AS version FROM mull.migrations');
    if (version > MIGRATIONS.length) {
      const message = `The schema "${db.schema}" has version ${version}, but this @mull/store-postgres reads up to ${MIGRATIONS.length}: upgrade it.`;
      throw new MullError('bad_store', message);
    }
    for (const [at, migration] of MIGRATIONS.entries()) {
      if (at >= version) await query(`${migration}; INSERT INTO mull.migrations VALUES (${at + 1})`);
    }
    await query('COMMIT');
    client.release();
  } catch (error) {
    // Ending the connection rolls it back.
    client.release(true);
    throw error;
  }
}
