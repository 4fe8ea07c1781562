import type { JsonObject, ReasoningStep, Result, RunEvent } from '@mull/core';

/** A model call, a tool call or a sub-run. */
export interface Span {
  key: string;
  kind: 'model' | 'tool' | 'subrun';
  name: string;
  scope: string;
  start: number;
  end?: number;
  failed?: boolean;
  /** Where a person was asked. */
  decision?: 'waiting' | 'approved' | 'denied';
  /** What the model said as it made the call. */
  preamble?: string;
  tokens?: number;
  input?: JsonObject;
  text?: string;
}

/** A step at its latest state, or a tool call that no step tells of. */
export type Row = { key: string; step: ReasoningStep; call?: Span } | { key: string; step?: undefined; call: Span };

export interface Notice {
  kind: 'route' | 'fallback' | 'warning' | 'rulebook';
  text: string;
  times: number;
}

/** All that the views show of a run. */
export interface Story {
  events: number;
  approvals: number;
  query?: string;
  answer: string;
  /** The model's own thinking, less what the steps repeat. */
  thinking: string;
  rows: Row[];
  spans: Span[];
  notices: Notice[];
  lastAt: number;
  result?: Result;
}

const keyOf = (...parts: unknown[]) => JSON.stringify(parts);

/** Folds events in one pass. Kinds that it does not know are passed over. */
export function tell(events: readonly RunEvent[]): Story {
  const story = { events: events.length, approvals: 0, answer: '', lastAt: events.at(-1)?.at ?? 0 };
  const rows = new Map<string, Row>();
  const spans = new Map<string, Span>();
  const notices = new Map<string, Notice>();
  // Tools whose calls a strategy tells of in its steps, without saying which call is which.
  const told = new Set<string>();
  // One for each model call.
  const thoughts = [''];
  let query: string | undefined;
  let preamble: string | undefined;

  const open = (kind: Span['kind'], id: string, name: string, { scope, at }: RunEvent): Span => {
    const span = { key: `${kind} ${id}`, kind, name, scope, start: at };
    spans.set(span.key, span);
    return span;
  };
  const amend = (key: string, news: Partial<Span>) => Object.assign(spans.get(key) ?? {}, news);
  const note = (kind: Notice['kind'], text: string) => {
    const seen = notices.get(text);
    // A fallback comes as both a step and a warning.
    if (!seen) notices.set(text, { kind, text, times: 1 });
    else if (kind === 'warning' && seen.kind === kind) seen.times++;
  };

  function addStep(step: ReasoningStep, seq: number) {
    const key = step.node ? keyOf(step.scope, step.node.id) : `step ${seq}`;
    const before = rows.get(key)?.step;
    const call = spans.get(`tool ${step.metadata.callId}`);
    if (call) rows.delete(call.key);
    else if (step.tool) told.add(keyOf(step.scope, step.tool));
    rows.set(key, { key, call, step: before ? updated(before, step) : step });
    if (step.content.includes(thoughts.at(-1)?.trim() ?? '')) thoughts[thoughts.length - 1] = '';
    if (step.type === 'fallback') note('fallback', step.content);
    if (step.type !== 'route') return;
    note('route', step.metadata.selection ? `${step.description}. ${step.content}` : step.content);
  }

  for (const event of events) {
    const { at: end, scope } = event;
    switch (event.type) {
      case 'reasoning.start':
        query = event.query;
        break;
      case 'reasoning.step':
        addStep(event.step, event.seq);
        break;
      case 'text.delta':
        story.answer += event.text;
        break;
      case 'text.discard':
        preamble = event.reason === 'preamble' ? story.answer : undefined;
        story.answer = '';
        break;
      case 'thinking.delta':
        thoughts[thoughts.length - 1] += event.text;
        break;
      case 'model.call':
        if (thoughts.at(-1)) thoughts.push('');
        open('model', event.id, event.model, event);
        break;
      case 'model.result':
        amend(`model ${event.id}`, { end, failed: !!event.error, tokens: event.usage.totalTokens });
        break;
      case 'tool.call': {
        const call = Object.assign(open('tool', event.id, event.name, event), { input: event.input, preamble });
        preamble = undefined;
        rows.set(call.key, { key: call.key, call });
        break;
      }
      case 'tool.approval':
        story.approvals++;
        amend(`tool ${event.id}`, { decision: 'waiting' });
        break;
      case 'tool.result': {
        const { id, isError: failed, input, text, approved, durationMs } = event;
        const decision = approved === undefined ? undefined : approved ? 'approved' : 'denied';
        amend(`tool ${id}`, { start: end - durationMs, end, failed, input, text, decision });
        break;
      }
      case 'subrun.start':
        open('subrun', scope, event.strategy, event);
        break;
      case 'subrun.result':
        amend(`subrun ${scope}`, { end, failed: event.status === 'failed', tokens: event.usage.totalTokens });
        break;
      case 'warning':
        note(event.code === 'fallback' ? 'fallback' : 'warning', event.message);
        break;
      case 'rulebook.updated':
        note('rulebook', `The rulebook is now at version ${event.version}.`);
    }
  }

  const last = events.at(-1);
  const result = last?.type === 'reasoning.result' ? last.result : undefined;
  return {
    ...story,
    query,
    result,
    thinking: thoughts.join('\n\n').trim(),
    answer: result?.answer ?? story.answer,
    rows: [...rows.values()].filter(({ step, call }) => step || !told.has(keyOf(call.scope, call.name))),
    spans: [...spans.values()],
    notices: [...notices.values()],
  };
}

/** An update to a node need only name what changed. */
function updated(before: ReasoningStep, step: ReasoningStep): ReasoningStep {
  const { id = '', parents, state, score } = step.node ?? {};
  const old = before.node;
  return {
    ...step,
    content: step.content || before.content,
    tool: step.tool ?? before.tool,
    observation: step.observation ?? before.observation,
    node: { id, parents: parents ?? old?.parents, state: state ?? old?.state, score: score ?? old?.score },
  };
}
