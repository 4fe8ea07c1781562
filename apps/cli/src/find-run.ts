import type { RunStore, RunSummary } from '@mull/store';
import { usageError } from './exit-codes.js';
import { storeName } from './open-store.js';

/** A run by its id, or the newest for `last`. */
export async function findRun(
  store: RunStore,
  id: string | undefined,
  storeFlag: string | undefined,
): Promise<RunSummary> {
  if (!id) throw usageError('Name a run by its id, or as "last".');
  const run = id === 'last' ? (await store.runs.list({ limit: 1 }))[0] : await store.runs.get(id);
  if (run) return run;
  const message = `There is no run "${id}" in ${storeName(storeFlag)}: \`mull runs\` lists them.`;
  throw Object.assign(new Error(message), { code: 'unknown_run' });
}
