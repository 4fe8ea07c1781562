import {
  type Change,
  type ContentPart,
  inCurrentFormat,
  type JournalEntry,
  type JsonObject,
  type RunEvent,
  textOf,
} from '@mull/core';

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
  /** Its status in the result's `changes`, if it is listed there. */
  change?: Change['status'];
  /** A fork has put `text` in place of what the tool gave. */
  edited?: true;
  text?: string;
  durationMs?: number;
}

const NEVER_BEGAN = /^(not_run|not_approved|invalid_arguments|unknown_tool|unknown_id|skipped)$/;

/** Whether a call has, or may have, done something. An external call may be under way for as long as it waits. */
export const mayHaveActed = ({ status, external, errorCode = '' }: AuditEntry) =>
  status === 'waiting' ? !!external : status !== 'denied' && !NEVER_BEGAN.test(errorCode);

const defined = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

const isOpen = (call: AuditEntry | undefined) => call?.status === 'waiting' || call?.status === 'started';

function isPaused(journal: readonly JournalEntry[]): boolean {
  const last = journal.at(-1);
  return last?.type === 'end' && last.status === 'paused';
}

type Outcome = Pick<
  AuditEntry,
  'approved' | 'reason' | 'originalInput' | 'errorCode' | 'text' | 'change' | 'edited'
> & { isError?: boolean };

function outcomeOf({ approved, reason, originalInput, isError, errorCode, text, change, edited }: Outcome) {
  const status = approved === false ? 'denied' : isError ? 'error' : 'ok';
  return { status, approved, reason, originalInput, errorCode, text, change, edited } as const;
}

export function auditOf(events: readonly RunEvent[], journal: readonly JournalEntry[]): AuditEntry[] {
  const calls = new Map<string, AuditEntry>();
  /** The calls that were open when the strategy started again. */
  let carried: AuditEntry[] = [];
  for (const event of events) {
    const { type } = event;
    if (type === 'warning' && event.code === 'taken_over') carried = [...calls.values()].filter(isOpen);
    if (type !== 'tool.call' && type !== 'tool.approval' && type !== 'tool.external' && type !== 'tool.result')
      continue;
    // An earlier release recorded no id with a call that began, so its end comes under a new one.
    const unrecorded =
      type === 'tool.result' &&
      !calls.has(event.id) &&
      carried.findLast((call) => call.scope === event.scope && isOpen(calls.get(call.id)));
    const { id, scope, name, input } = unrecorded || event;
    const earlier = calls.get(id);
    const external = type === 'tool.external' || earlier?.external;
    const call = { id, scope, name, input, at: earlier?.at ?? event.at, external };
    if (type === 'tool.result') calls.set(id, defined({ ...call, ...outcomeOf(event), durationMs: event.durationMs }));
    else calls.set(id, defined({ ...call, status: type === 'tool.call' ? 'started' : 'waiting' }));
  }
  const audit = [...calls.values()];
  fillFromJournal(audit, inCurrentFormat(journal));
  // A call of a peer has no end of its own after a takeover. The peer's calls say what it had done.
  if (journal.at(-1)?.type === 'end' && !isPaused(journal)) {
    for (const { id } of carried) {
      const call = calls.get(id) as AuditEntry;
      if (isOpen(call))
        Object.assign(call, { status: 'error', errorCode: call.status === 'started' ? 'unknown_outcome' : 'not_run' });
    }
  }
  return audit;
}

/** A tool's result as the journal has it. */
type Recorded = Outcome & { id?: string; input?: JsonObject; content?: ContentPart[]; status?: Change['status'] };

/**
 * Events reach the store a moment after the journal's entries, so a crash can lose some, and none comes between an
 * approval and its result. For a call whose result has no event, the journal has the last word.
 */
function fillFromJournal(audit: AuditEntry[], journal: readonly JournalEntry[]): void {
  const open = new Map(audit.flatMap((call) => (isOpen(call) ? [[call.id, call]] : [])));
  if (!open.size) return;
  const results = new Map(
    journal.flatMap((entry) =>
      entry.type === 'effect' && entry.key.includes('|tool|') ? [[entry.key, entry.value as Recorded]] : [],
    ),
  );
  const paused: Record<string, { id: string }> = Object.assign(
    {},
    ...journal.map((entry) => entry.type === 'end' && entry.pending),
  );
  const begun = new Map(journal.flatMap((entry) => (entry.type === 'started' ? [[entry.key, entry.call]] : [])));

  /** An earlier release recorded no id with a call that did not pause its run. */
  function find(key: string): AuditEntry | undefined {
    const call = begun.get(key);
    const id = results.get(key)?.id ?? call?.id ?? paused[key]?.id;
    if (id || results.has(key)) return open.get(id ?? '');
    const alike = [...open.values()].filter(
      ({ external, scope, name }) => !external && key.startsWith(`${scope}|`) && name === (call?.name ?? name),
    );
    return (
      alike.find(({ input }) => JSON.stringify(input) === JSON.stringify(call?.input)) ??
      (alike[1] ? undefined : alike[0])
    );
  }

  for (const key of new Set([...begun.keys(), ...results.keys()])) {
    const entry = find(key);
    if (!entry) continue;
    open.delete(entry.id);
    const result = results.get(key);
    const { input = entry.input, originalInput } = result ?? begun.get(key) ?? {};
    if (result)
      Object.assign(
        entry,
        defined(outcomeOf({ ...result, text: textOf(result.content ?? []), change: result.status })),
      );
    else if (entry.status === 'waiting') Object.assign(entry, { status: 'started', approved: true });
    Object.assign(entry, defined({ input, originalInput }));
  }
  // A write that waits its turn behind a paused one has not begun.
  if (isPaused(journal)) {
    for (const call of open.values())
      if (call.status === 'started' && isDeclaredWrite(call, journal)) call.status = 'waiting';
  }
}

const isDeclaredWrite = ({ name }: AuditEntry, [header]: readonly JournalEntry[]) =>
  header?.type === 'header' && header.tools.some((tool) => tool.name === name && tool.readOnly === false);
