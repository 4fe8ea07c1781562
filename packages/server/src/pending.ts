import type { JournalEntry, PendingCall } from '@mull/core';
import type { RunStore, RunSummary } from '@mull/store';

/** The calls that a run last paused on, less those that have been answered since. */
export function pendingIn(entries: readonly JournalEntry[]): PendingCall[] {
  const pending = new Map<string, PendingCall>();
  for (const entry of entries) {
    if (entry.type === 'end') for (const [key, call] of Object.entries(entry.pending ?? {})) pending.set(key, call);
    else if (entry.type !== 'header') pending.delete(entry.key);
  }
  return [...pending.values()];
}

/** The calls that wait now, in a run that is paused or that another process is running. */
export async function storedPending(
  { journal, runs }: RunStore,
  { id: runId, status }: RunSummary,
): Promise<PendingCall[]> {
  if (status === 'paused') {
    const last = (await journal.read(runId)).at(-1);
    return last?.type === 'end' ? Object.values(last.pending ?? {}) : [];
  }
  const waiting = status === 'running' ? (await runs.audit(runId)).filter((call) => call.status === 'waiting') : [];
  return waiting.map(({ id, name, input, scope, external }) => ({ id, name, input, runId, scope, external }));
}
