import type { JsonObject } from '@mull/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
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

  const told = spans.map(([id, span]): Asked => {
    const { name, external, reason, text, end } = span;
    const asked = { ...(span.asked as NonNullable<Span['asked']>), id, name, external };
    if (end !== undefined)
      return { ...asked, state: outcomeOf(span), edit: span.edited ? span.input : undefined, reason, text };
    const { input } = waiting.get(id) ?? {};
    if (input) return { ...asked, input, state: 'waiting' };
    return { ...asked, ...withoutResult(entries.get(id), run?.status) };
  });
  // A process that paused the run may have kept no events.
  const known = new Set(told.map(({ id }) => id));
  const untold = run?.status === 'paused' && story.result ? pending.filter(({ id }) => !known.has(id)) : [];
  const all = [...told, ...untold.map((each) => ({ ...each, plan: each.step && 1, state: 'waiting' }))];

  // An event tells of a new call a moment before the record does, and until then it must not pass for a decided one.
  const [shown] = useState(() => new Set<string>());
  const isNew = ({ state }: Asked) => state === 'checking' || (state === 'queued' && record.isFetching);
  return all.filter((each) => shown.has(each.id) || (!isNew(each) && shown.add(each.id)));
}

function withoutResult(entry: AuditEntry | undefined, status: RunStatus | undefined) {
  if (!entry) return { state: 'checking' };
  const { input, originalInput, reason, text } = entry;
  const idle = status === 'running' || status === 'paused' ? 'queued' : 'not run';
  const state = entry.status === 'waiting' ? idle : outcomeIn(entry, status === 'running');
  return { state, edit: originalInput && input, reason, text };
}
