import type { JournalEntry, PendingCall } from '@mull/core';
import type { RunStore, RunSummary } from '@mull/store';

/** The calls that a run last paused on, less those that have been answered since. */
export function pendingIn(entries: readonly JournalEntry[]): PendingCall[] {
  const pending = new Map<string, PendingCall>();
  for (const entry of entries) {
    if (entry.type === 'end') {
      for (const [key, call] of Object.entries(entry.pending ?? {})) pending.set(key, call);
      // A cancel withdraws the calls that wait for approval. One that runs elsewhere may still give its result.
      if (entry.status === 'cancelled') for (const [key, { external }] of pending) if (!external) pending.delete(key);
    } else if (entry.type !== 'header') pending.delete(entry.key);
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
  if (status !== 'running') return [];
  const waiting = new Map<string, PendingCall>();
  for (const event of await runs.events(runId, { shared: true })) {
    if (event.type === 'tool.result' || event.type === 'tool.call') waiting.delete(event.id);
    if (event.type !== 'tool.approval' && event.type !== 'tool.external') continue;
    const { type, seq, at, ...call } = event;
    waiting.set(call.id, type === 'tool.external' ? { ...call, external: true } : call);
  }
  // Only the journal shows that an approved call has begun.
  const begun = new Set((await runs.audit(runId)).flatMap(({ id, status }) => (status === 'waiting' ? [] : id)));
  return [...waiting.values()].filter(({ id }) => !begun.has(id));
}
