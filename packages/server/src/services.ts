import type { Awaitable, RunStore, RunSummary, SessionKey } from '@mull/store';
import type { Caller } from './callers.js';
import type { Catalog } from './catalog.js';
import { erasedId, isErased } from './erasure.js';
import { refuse } from './http-error.js';
import { isName } from './read-request.js';
import type { Relay } from './relay.js';
import type { Runner } from './runner.js';

/** What the routes work with. */
export interface Services {
  store: RunStore;
  catalog: Catalog;
  runner: Runner;
  relay: Relay;
  earlierMessages?(chat: SessionKey, context: unknown): Awaitable<readonly unknown[] | undefined>;
}

/** The one way from a caller to a run. Another's run gets the same answer as one that does not exist. */
export async function findRun({ store }: Services, caller: Caller, id: string): Promise<RunSummary> {
  const run = isName(id) ? ((await store.runs.get(id)) ?? (await store.runs.get(erasedId(id)))) : undefined;
  if (run && (caller.operator || (run.user === caller.user && !isErased(run)))) return run;
  throw refuse('unknown_run', `There is no run "${id}": check the id.`);
}
