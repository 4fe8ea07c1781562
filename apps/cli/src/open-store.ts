import { existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { openStore, type Store } from '@mull/store-sqlite';

const STORE = join('.mull', 'store.db');

export const STORE_FLAG = {
  store: { value: 'FILE', help: `The store of runs and rulebooks. Default: MULL_STORE, or ${STORE} in the project` },
} as const;

/** The nearest folder, from this one upwards, that has a store or a config. */
function home(dir: string): string | undefined {
  if ([STORE, 'mull.config.json'].some((name) => existsSync(join(dir, name)))) return dir;
  return dirname(dir) === dir ? undefined : home(dirname(dir));
}

export const storePath = (flag: string | undefined) =>
  resolve(flag || process.env.MULL_STORE || join(home(process.cwd()) ?? '.', STORE));

/** Opens the store for the length of `work`. With `create: false`, one that is not there reads as empty. */
export async function withStore<T>(
  { store: flag, create = true }: { store?: string; create?: boolean },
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
