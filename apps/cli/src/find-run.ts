import type { RunStore, RunSummary } from '@mull/store';
import type { Store } from '@mull/store-sqlite';
import { usageError } from './exit-codes.js';
import { storeName } from './open-store.js';

/** A run by its id, or the newest for `last`. It comes at once from SQLite, and from any other store must be awaited. */
export function findRun(store: Store, id: string | undefined, storeFlag: string | undefined): RunSummary;
export function findRun(
  store: RunStore,
  id: string | undefined,
  storeFlag: string | undefined,
): RunSummary | Promise<RunSummary>;
export function findRun(store: RunStore, id: string | undefined, storeFlag: string | undefined) {
  if (!id) throw usageError('Name a run by its id, or as "last".');
  const only = (found: RunSummary | RunSummary[] | undefined) => {
    const [run] = [found].flat();
    if (run) return run;
    const message = `There is no run "${id}" in ${storeName(storeFlag)}: \`mull runs\` lists them.`;
    throw Object.assign(new Error(message), { code: 'unknown_run' });
  };
  const found = id === 'last' ? store.runs.list({ limit: 1 }) : store.runs.get(id);
  return found instanceof Promise ? found.then(only) : only(found);
}
