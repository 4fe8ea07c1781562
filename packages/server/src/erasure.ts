import { setImmediate } from 'node:timers/promises';
import type { JournalEntry, JournalHeader } from '@mull/core';
import type { RunFile, RunStore, RunSummary } from '@mull/store';
import { refuse } from './http-error.js';

/** Where the audit log of an erased run is kept. */
export const erasedId = (id: string) => `erased_${id}`;
export const isErased = ({ metadata }: RunSummary) => !!metadata.erased;

/**
 * Deletes runs for an end user. The conversation is theirs to erase, but the record of what tools did is the
 * operator's, so that is first stored as a run of its own. Says how many were deleted.
 */
export async function erase({ runs }: RunStore, found: readonly RunSummary[]): Promise<number> {
  const ids = found.filter((run) => run.status !== 'running' && !isErased(run)).map(({ id }) => id);
  for (const id of ids) {
    if ((await runs.audit(id)).length) await runs.import(auditOnly(await runs.export(id)));
    // Lets other requests in, as SQLite answers without waiting.
    await setImmediate();
  }
  return runs.deleteAll({ ids, user: found[0]?.user });
}

/** Later turns have a turn's messages in their history, so erasing it alone would erase nothing. */
export async function refuseEarlierTurn({ runs }: RunStore, { id, agent, user, metadata: { session } }: RunSummary) {
  if (typeof session !== 'string') return;
  const [newest] = await runs.list({ agent, session, user: user ?? null, limit: 1 });
  if (newest?.id === id) return;
  throw refuse('conflict', `Later turns of session "${session}" hold the messages of run ${id}: delete the session.`);
}

function auditOnly(file: RunFile): RunFile {
  const { run, journal, events } = file;
  const id = erasedId(run.id);
  const { version, at, agent, strategy, limits, capabilities } = journal[0] as JournalHeader;
  const header: JournalHeader = {
    ...{ type: 'header', version, runId: id, at, agent, strategy, limits, capabilities },
    ...{ task: [], history: [], tools: [] },
    metadata: { user: run.user, erased: Date.now() },
    refusal: { code: 'erased', message: 'Its user erased this run, and only its audit log is left.' },
  };
  const calls = journal.filter((entry) => 'key' in entry && entry.key.includes('|tool|'));
  const status = run.status === 'completed' ? 'completed' : 'cancelled';
  const end: JournalEntry = { type: 'end', at, elapsed: run.durationMs, status };
  return {
    ...file,
    run: { ...run, id, resumedAfter: undefined },
    journal: [header, ...calls, end],
    events: events.filter(({ type }) => type.startsWith('tool.') && type !== 'tool.progress'),
  };
}
