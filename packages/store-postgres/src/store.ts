import { checkOptions, isMullError, MullError } from '@mull/core';
import { createStore, type RunStore, type Tables } from '@mull/store';
import pg from 'pg';
import { Connection } from './connection.js';
import { Notices } from './notices.js';
import { refuseTransactionPooler } from './pooler.js';
import { newOwner, Presence } from './presence.js';
import { rulebookAgents, rulebooksIn } from './rulebooks.js';
import { runTables } from './run-tables.js';
import { migrate } from './schema.js';

/** A `Pool` of `pg`, by as little of it as lets these types do without that package's. */
export interface PostgresPool {
  connect(): Promise<unknown>;
  options: object;
}

export interface PostgresStoreOptions {
  /** Where its tables are. It is made if it is missing. Default `mull`. */
  schema?: string;
}

export interface PostgresStore extends RunStore {
  /** Ends the pool too, unless that is the caller's own. */
  close(): Promise<void>;
}

const LOCK = `INSERT INTO mull.locks AS held VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET owner = $2
  WHERE held.owner = $2 OR NOT mull.is_open(held.owner) RETURNING 1`;

/** Opens a store in Postgres 14 or newer, and brings its schema up to date. Any number of instances may share it. */
export async function openPostgresStore(
  source: string | PostgresPool,
  options: PostgresStoreOptions = {},
): Promise<PostgresStore> {
  checkOptions('openPostgresStore', options, { schema: 'string' });
  const { schema = 'mull' } = options;
  if (!/^[a-z_][a-z\d_]{0,62}$/.test(schema)) {
    throw new MullError(
      'bad_config',
      `openPostgresStore: schema is "${schema}", but must be lower-case letters, digits and _.`,
    );
  }
  const pool = poolOf(source);
  const endPool = async () => pool === source || pool.end();
  try {
    return await open(new Connection(pool, schema), endPool);
  } catch (cause) {
    await endPool();
    if (isMullError(cause)) throw cause;
    const { message, code } = cause as Error & { code?: string };
    const fix = 'check the URL, and that the server is up and is version 14 or newer';
    throw new MullError('bad_store', `Could not open the store in Postgres (${message || code}): ${fix}.`, { cause });
  }
}

async function open(db: Connection, endPool: () => Promise<unknown>): Promise<PostgresStore> {
  await refuseTransactionPooler(db.pool);
  await migrate(db);
  const owner = await newOwner(db);
  const notices = new Notices(db, owner, (id) => changed(id));
  const presence = new Presence(db, owner, (payload) => notices.hear(payload));
  const tables: Tables = {
    owner,
    ...runTables(db, owner),
    rulebooks: rulebooksIn(db),
    rulebookAgents: () => rulebookAgents(db),
    lock: async (name) => (await db.query(LOCK, [name, owner])).length > 0,
    async unlock(name) {
      await db.query('DELETE FROM mull.locks WHERE name = $1 AND owner = $2', [name, owner]);
    },
    broadcast: (message) => notices.broadcast(message),
    listen: (listener) => notices.listen(listener),
    async close() {
      db.closed = true;
      await Promise.all([presence.close(), endPool()]);
    },
  };
  const { store, changed } = createStore(tables, (id) => notices.tellWritten(id));
  await presence.connect();
  return { ...store, close: async () => store.close() };
}

function poolOf(source: string | PostgresPool): pg.Pool {
  const url = typeof source === 'string' ? source.trim() : '';
  if (!/^postgres(ql)?:\/\//i.test(url) && !(source as PostgresPool | undefined)?.options) {
    // The value is left out, as it may hold a password.
    throw new MullError('bad_config', 'openPostgresStore takes a URL that starts with postgres://, or a Pool of pg.');
  }
  const settings = { connectionString: url, keepAlive: true, connectionTimeoutMillis: 10_000, allowExitOnIdle: true };
  const pool = url ? new pg.Pool(settings) : (source as pg.Pool);
  // An idle connection that the server ends is an `error` event, which unheard would end the process.
  if (!pool.listenerCount('error')) pool.on('error', () => {});
  return pool;
}
