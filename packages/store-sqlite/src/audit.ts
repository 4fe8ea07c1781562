import type { JsonObject, RunEvent } from '@mull/core';

/** One tool call, of any kind and at any depth. */
export interface AuditEntry {
  /** Unique in the run. */
  id: string;
  scope: string;
  name: string;
  /** What the tool was given or, until then, what was asked for. */
  input: JsonObject;
  at: number;
  /** `started` in a run that is not running means that the outcome is unknown. */
  status: 'started' | 'waiting' | 'denied' | 'ok' | 'error';
  /** Set where a person was asked. */
  approved?: boolean;
  text?: string;
  durationMs?: number;
}

export function auditOf(events: readonly RunEvent[]): AuditEntry[] {
  const calls = new Map<string, AuditEntry>();
  for (const event of events) {
    if (event.type !== 'tool.call' && event.type !== 'tool.approval' && event.type !== 'tool.result') continue;
    const { id, scope, name, input } = event;
    const call = { id, scope, name, input, at: calls.get(id)?.at ?? event.at };
    if (event.type === 'tool.result') {
      const { approved, isError, text, durationMs } = event;
      const status = approved === false ? 'denied' : isError ? 'error' : 'ok';
      calls.set(id, { ...call, status, ...(approved !== undefined && { approved }), text, durationMs });
    } else calls.set(id, { ...call, status: event.type === 'tool.call' ? 'started' : 'waiting' });
  }
  return [...calls.values()];
}
