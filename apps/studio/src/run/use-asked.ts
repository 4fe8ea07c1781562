import type { JsonObject } from '@mull/core';
import { useQuery } from '@tanstack/react-query';
import { call } from '../api/client';
import type { AuditEntry, RunStatus } from '../api/types';
import { outcomeIn, outcomeOf } from './outcome';
import type { Span } from './spans';
import type { LiveRun } from './use-live-run';

/** A call that has been put to a person, and what has become of it. */
export interface Asked extends NonNullable<Span['asked']> {
  id: string;
  name: string;
  external?: boolean;
  /** `waiting` for that person, `queued` behind another call, `running`, or how it ended. */
  state: string;
  /** The arguments that it was given, where a person changed them. */
  edit?: JsonObject;
  reason?: string;
  text?: string;
}

/** Every call of a run that needed a person, in order. */
export function useAsked({ id, story, record }: LiveRun): Asked[] {
  const { run, pending = [] } = record.data ?? {};
  const waiting = new Map(pending.map((each) => [each.id, each]));
  const spans = [...new Map(story.spans.flatMap((span) => (span.asked ? [[span.id as string, span]] : [])))];
  // No event tells of a call between its approval and its result, and a crash can lose the last few events.
  const inDoubt = spans.some(([id, { end }]) => end === undefined && !waiting.has(id));
  const audit = useQuery({
    queryKey: ['run', id, 'audit', run?.status],
    queryFn: () => call('GET /runs/:id/audit', { params: { id } }),
    enabled: !!run && inDoubt,
    refetchInterval: run?.status === 'running' && 1500,
  });
  const entries = new Map(audit.data?.audit.map((entry) => [entry.id, entry]));

  return spans.map(([id, span]) => {
    const { name, external, reason, text, end } = span;
    const asked = { ...(span.asked as NonNullable<Span['asked']>), id, name, external };
    if (end !== undefined)
      return { ...asked, state: outcomeOf(span), edit: span.edited ? span.input : undefined, reason, text };
    const { input } = waiting.get(id) ?? {};
    if (input) return { ...asked, input, state: 'waiting' };
    return { ...asked, ...withoutResult(entries.get(id), run?.status) };
  });
}

function withoutResult(entry: AuditEntry | undefined, status: RunStatus | undefined) {
  if (!entry) return { state: 'checking' };
  const { input, originalInput, reason, text } = entry;
  const idle = status === 'running' || status === 'paused' ? 'queued' : 'not run';
  const state = entry.status === 'waiting' ? idle : outcomeIn(entry, status === 'running');
  return { state, edit: originalInput && input, reason, text };
}
