import { originOf } from '@mull/agent-file';
import type { RunSummary, Store } from '@mull/store-sqlite';
import type { Catalog } from './catalog.js';
import { refuse } from './http-error.js';
import type { Runner } from './runner.js';

/** What the routes work with. */
export interface Services {
  store: Store;
  catalog: Catalog;
  runner: Runner;
}

export function findRun({ store, runner }: Services, id: string): RunSummary {
  const run = store.runs.get(id);
  if (!run) throw refuse('unknown_run', `There is no run "${id}": check the id.`);
  // The store learns of a resume only with its first new event.
  return runner.live.has(id) ? { ...run, status: 'running' } : run;
}

/** The served agent that can continue a run, with the strategy that the run used. */
export async function agentOf(services: Services, id: string) {
  const { agent = '' } = findRun(services, id);
  return services.catalog.agent(agent, originOf(services.store.journal.read(id)).strategy);
}
