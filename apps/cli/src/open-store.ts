import { existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { RunStore } from '@mull/store';
import { openStore, type Store } from '@mull/store-sqlite';

const STORE = join('.mull', 'store.db');

export const STORE_FLAG = {
  store: {
    value: 'FILE',
    help: `The store of runs and rulebooks, or a postgres:// URL. Default: MULL_STORE, or ${STORE} in the project`,
  },
} as const;

/** The nearest folder, from this one upwards, that has a store or a config. */
function home(dir: string): string | undefined {
  if ([STORE, 'mull.config.json'].some((name) => existsSync(join(dir, name)))) return dir;
  return dirname(dir) === dir ? undefined : home(dirname(dir));
}

const named = (flag: string | undefined) => flag || process.env.MULL_STORE;
export const postgresUrl = (flag: string | undefined) => /^postgres(ql)?:\/\/.*/is.exec(named(flag) ?? '')?.[0];

/** The store's file. With a store in Postgres, it is where the project's own would be. */
export const storePath = (flag: string | undefined) =>
  resolve((!postgresUrl(flag) && named(flag)) || join(home(process.cwd()) ?? '.', STORE));

/** For messages. A URL may hold a password. */
export const storeName = (flag: string | undefined) => (postgresUrl(flag) ? 'the Postgres store' : storePath(flag));

interface StoreFlags {
  store?: string;
  create?: boolean;
}

/** Opens the store, in SQLite or Postgres, for the length of `work`. */
export async function withStore<T>(flags: StoreFlags, work: (store: RunStore) => T | Promise<T>): Promise<T> {
  const url = postgresUrl(flags.store);
  if (!url) return withSqlite(flags, (store) => work(store.nonBlocking));
  const store = await (await import('@mull/store-postgres')).openPostgresStore(url);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** With `create: false`, a file that is not there reads as empty. */
async function withSqlite<T>(
  { store: flag, create = true }: StoreFlags,
  work: (store: Store) => T | Promise<T>,
): Promise<T> {
  const path = storePath(flag);
  const fresh = !existsSync(dirname(path));
  const store = openStore(create || existsSync(path) ? path : ':memory:');
  try {
    // Runs hold whatever was asked and fetched, which is not for a repository.
    if (create && fresh && basename(dirname(path)) === '.mull') writeFileSync(join(path, '../.gitignore'), '*\n');
    return await work(store);
  } finally {
    store.close();
  }
}
