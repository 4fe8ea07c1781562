import {
  type EffectEntry,
  type JournalEntry,
  type JsonObject,
  type Message,
  type ModelRequest,
  type Part,
  type RecordedCall,
  recordedCalls,
  textOf,
  type Usage,
} from '@mull/core';
import type { Span } from '../run/spans';

/** A model call or a tool call, as the journal has it. A run can be forked at any of them. */
export interface Call {
  /** The number of its entry. */
  at: number;
  kind: 'model' | 'tool';
  name: string;
  scope: string;
  /** The reply, or the tool's result. */
  content?: Part[];
  /** All of a tool's result, where the model was shown only its start and end. */
  whole?: string;
  /** The result was too long to keep whole. */
  clipped?: boolean;
  /** A fork has put the result in place of what the tool gave. */
  edited?: boolean;
  /** It has no result, and so no entry: its `at` is below 0. */
  unfinished?: Span;
  error?: string;
  ms: number;
  input?: JsonObject;
  usage?: Partial<Usage>;
  /** Of a model call: its place among the others, what was sent, and the calls of its scope just before it. */
  ordinal?: number;
  recorded?: RecordedCall;
  earlier?: RecordedCall[];
}

/** Calls on the side, such as for a summary, may come between two calls of one conversation. */
const LOOK_BACK = 5;

type Outcome = Pick<Call, 'content' | 'whole' | 'clipped' | 'edited' | 'input' | 'usage'> & {
  error?: { message: string };
  chosen?: { id: string };
};

export function callsIn(journal: readonly JournalEntry[]): Call[] {
  const recorded = new Map(recordedCalls(journal).map((call, ordinal) => [call.index, { call, ordinal }]));
  const retried = new Set(journal.flatMap((entry) => ('retried' in entry && entry.retried) || []));
  const byScope = new Map<string, RecordedCall[]>();
  /** The results that the strategy was given, which `after` counts. */
  const results: EffectEntry[] = [];
  return journal.flatMap((entry, at): Call[] => {
    if (entry.type !== 'effect') return [];
    const [scope = '', kind = ''] = entry.key.split('|');
    const asked = results[(entry.after ?? results.length) - 1]?.elapsed ?? 0;
    if (kind !== 'inbox' && !retried.has(at)) results.push(entry);
    // An `answer` is what a peer gave its caller.
    if (!/^(model|tool|answer)$/.test(kind)) return [];
    const {
      content,
      whole = '',
      clipped,
      edited,
      input,
      usage,
      chosen,
      error = entry.error,
    } = (entry.value ?? {}) as Outcome;
    const name = chosen?.id ?? entry.name ?? kind;
    const common = { at, name, scope, content, error: error?.message, ms: Math.max(0, entry.elapsed - asked) };
    const { call, ordinal } = recorded.get(at) ?? {};
    const isCut = whole.length > textOf(content ?? []).length;
    if (!call) return [{ ...common, kind: 'tool', input, whole: isCut ? whole : undefined, clipped, edited }];
    const earlier = byScope.get(scope) ?? [];
    if (!error) byScope.set(scope, [call, ...earlier].slice(0, LOOK_BACK));
    return [{ ...common, kind: 'model', usage, ordinal, recorded: call, earlier }];
  });
}

/** Adds the calls that the journal does not hold, as they are under way or were cancelled. Each goes where it began. */
export function withUnfinished(calls: Call[], journal: readonly JournalEntry[], spans: readonly Span[]): Call[] {
  const ended = new Set(journal.map((entry) => entry.type === 'effect' && (entry.value as { id?: string })?.id));
  const isUnfinished = ({ kind, ordinal, id, end, errorCode = '' }: Span) =>
    kind === 'model'
      ? ordinal === undefined
      : kind === 'tool' && !ended.has(id) && (end === undefined || /^(unknown_outcome|not_run)$/.test(errorCode));
  const added = spans.flatMap((span, place): Call[] => {
    const { kind, name, scope, input, start, end = start } = span;
    if (!isUnfinished(span)) return [];
    return [{ at: -1 - place, kind: kind as Call['kind'], name, scope, input, ms: end - start, unfinished: span }];
  });
  const timeOf = ({ at, unfinished }: Call) => unfinished?.start ?? (journal[at] as EffectEntry).at;
  return added.length ? [...calls, ...added].sort((a, b) => timeOf(a) - timeOf(b)) : calls;
}

export interface Change {
  /** The request that this one goes on from, if any. */
  previous?: ModelRequest;
  messages: { message: Message; number: number; state: 'same' | 'new' | 'rewritten' }[];
  /** How many of the previous request's messages are no longer sent as they were. */
  dropped: number;
}

/** How a request differs from the one before it in its conversation. */
export function changeIn(request: ModelRequest, earlier: readonly RecordedCall[] = []): Change {
  const texts = request.messages.map((message) => JSON.stringify(message.content));
  const now = new Set(texts);
  const [closest] = earlier
    .flatMap(({ request }) => request ?? [])
    .map((previous) => {
      const had = previous.messages.map((message) => JSON.stringify(message.content));
      return { previous, had, shared: had.filter((text) => now.has(text)).length };
    })
    .sort((a, b) => b.shared - a.shared);
  const had = new Set(closest?.had);
  const idsIn = ({ content }: Message) => content.flatMap((part) => ('id' in part ? `${part.type} ${part.id}` : []));
  const ids = new Set(closest?.previous.messages.flatMap(idsIn));
  const lastSame = texts.findLastIndex((text) => had.has(text));
  const messages = request.messages.map((message, at) => {
    const old = at < lastSame || idsIn(message).some((id) => ids.has(id));
    const state = had.has(texts[at] as string) ? 'same' : old ? 'rewritten' : 'new';
    return { message, number: at + 1, state } as const;
  });
  return { previous: closest?.previous, messages, dropped: closest ? closest.had.length - closest.shared : 0 };
}
