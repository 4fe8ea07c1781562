import type { RunSummary, Store } from '@mull/store-sqlite';
import { usageError } from './exit-codes.js';
import { storePath } from './open-store.js';

/** A run by its id, or the newest for `last`. */
export function findRun(store: Store, id: string | undefined, storeFlag: string | undefined): RunSummary {
  if (!id) throw usageError('Name a run by its id, or as "last".');
  const run = id === 'last' ? store.runs.list({ limit: 1 })[0] : store.runs.get(id);
  if (run) return run;
  const message = `There is no run "${id}" in ${storePath(storeFlag)}: \`mull runs\` lists them.`;
  throw Object.assign(new Error(message), { code: 'unknown_run' });
}
