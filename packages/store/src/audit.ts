import type { JournalEntry, JsonObject, RunEvent } from '@mull/core';

/** One tool call, of any kind and at any depth. */
export interface AuditEntry {
  /** Unique in the run. */
  id: string;
  scope: string;
  name: string;
  /** What the tool was given or, until then, what was asked for. */
  input: JsonObject;
  /** What was asked for, when a person edited it. */
  originalInput?: JsonObject;
  at: number;
  /** `started` in a run that is not running means that the outcome is unknown. */
  status: 'started' | 'waiting' | 'denied' | 'ok' | 'error';
  /** It runs elsewhere, so `waiting` is for its result and not for approval. */
  external?: true;
  /** Set where a person was asked, with any `reason` that they gave. */
  approved?: boolean;
  reason?: string;
  /** As the model was told. After `timeout` and `unknown_outcome` it may have taken effect; after `not_run` it has not. */
  errorCode?: string;
  text?: string;
  durationMs?: number;
}

const NEVER_BEGAN = /^(not_run|not_approved|invalid_arguments|unknown_tool)$/;

/** Whether a call has, or may have, done something. An external call may be under way for as long as it waits. */
export const mayHaveActed = ({ status, external, errorCode = '' }: AuditEntry) =>
  status === 'waiting' ? !!external : status !== 'denied' && !NEVER_BEGAN.test(errorCode);

const defined = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

export function auditOf(events: readonly RunEvent[], journal: readonly JournalEntry[]): AuditEntry[] {
  const calls = new Map<string, AuditEntry>();
  for (const event of events) {
    const { type } = event;
    if (type !== 'tool.call' && type !== 'tool.approval' && type !== 'tool.external' && type !== 'tool.result')
      continue;
    const { id, scope, name, input } = event;
    const earlier = calls.get(id);
    const external = type === 'tool.external' || earlier?.external;
    const call = { id, scope, name, input, at: earlier?.at ?? event.at, external };
    if (type === 'tool.result') {
      const { approved, reason, originalInput, isError, errorCode, text, durationMs } = event;
      const status = approved === false ? 'denied' : isError ? 'error' : 'ok';
      calls.set(id, defined({ ...call, status, approved, reason, originalInput, errorCode, text, durationMs }));
    } else calls.set(id, defined({ ...call, status: type === 'tool.call' ? 'started' : 'waiting' }));
  }
  const audit = [...calls.values()];
  markApproved(audit, journal);
  return audit;
}

/** No event comes between a call's approval and its result. Only the journal shows that such a call has begun. */
function markApproved(audit: AuditEntry[], journal: readonly JournalEntry[]): void {
  const finished = new Set(journal.map((entry) => entry.type === 'effect' && entry.key));
  const begun = new Map(journal.flatMap((entry) => (entry.type === 'started' ? [[entry.key, entry.call]] : [])));
  const paused = Object.assign({}, ...journal.map((entry) => entry.type === 'end' && entry.pending));
  for (const [key, call] of begun) {
    if (finished.has(key)) continue;
    const open = audit.filter(
      ({ status, external, scope, name }) =>
        /^(waiting|started)$/.test(status) && !external && key.startsWith(`${scope}|`) && name === (call?.name ?? name),
    );
    const same = ({ input }: AuditEntry) => JSON.stringify(input) === JSON.stringify(call?.input);
    const entry = open.find(({ id }) => id === paused[key]?.id) ?? open.find(same) ?? (open[1] ? undefined : open[0]);
    if (entry?.status !== 'waiting') continue;
    if (call && !same(entry)) Object.assign(entry, { originalInput: entry.input, input: call.input });
    Object.assign(entry, { status: 'started', approved: true });
  }
}
