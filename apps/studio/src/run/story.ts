import type { ReasoningStep, Result, RunEvent } from '@mull/core';
import { plural } from '../parts/format';
import { type Span, Spans } from './spans';

/** One visit to a step, at its latest state, or a tool call that no step tells of. */
export type Row = { key: string; recorded?: boolean } & (
  | { step: ReasoningStep; call?: Span; visit?: number }
  | { step?: undefined; call: Span; visit?: undefined }
);

export interface Notice {
  kind: 'route' | 'fallback' | 'warning' | 'rulebook' | 'handoff' | 'compaction';
  text: string;
  times: number;
}

/** All that the views show of a run. */
export interface Story {
  events: number;
  /** How often a call has asked for a person. */
  asked: number;
  query?: string;
  /** What the user said while it worked. */
  steering: string[];
  answer: string;
  /** What had streamed when the run was cancelled or failed. */
  cutShort: string;
  /** The model's own thinking, less what the steps repeat. */
  thinking: string;
  rows: Row[];
  spans: Span[];
  notices: Notice[];
  lastAt: number;
  result?: Result;
  /** The last try ended as the one before it had, and made no call. */
  retriedInVain: boolean;
  /** By the scope of a dry run, the step that began it, at its latest state. */
  attempts: Map<string, ReasoningStep | undefined>;
}

const keyOf = (...parts: unknown[]) => JSON.stringify(parts);

/** Folds events in one pass, and passes over kinds that it does not know. `forkedAt` is when a fork was made. */
export function tell(given: readonly RunEvent[], forkedAt?: number): Story {
  const { events, recorded } = forkedAt ? broughtForward(given, forkedAt) : { events: given, recorded: 0 };
  const story = { events: events.length, asked: 0, answer: '', retriedInVain: false, steering: [] as string[] };
  const rows = new Map<string, Row>();
  /** For each node, the row of its latest visit. For each row, the event at which it began. */
  const latest = new Map<string, Row>();
  const began = new Map<string, number>();
  const spans = new Spans();
  const notices = new Map<string, Notice>();
  // Tools whose calls a strategy tells of in its steps, without saying which call is which.
  const told = new Set<string>();
  const untold = new Map<string, Span[]>();
  // One for each model call.
  const thoughts = [''];
  let query: string | undefined;
  let preamble: string | undefined;
  let discarded = '';
  let idleSinceFailure = false;
  let started: string | undefined;
  const dryRuns = new Map<string, string | undefined>();

  const note = (kind: Notice['kind'], text: string) => {
    const seen = notices.get(text);
    // A fallback comes as both a step and a warning.
    if (!seen) notices.set(text, { kind, text, times: 1 });
    else if (kind === 'warning' && seen.kind === kind) seen.times++;
  };

  /** A step that tells of a tool's result, and names no call, is about the only call that no step has told of yet. */
  function soleCallOf({ scope, tool, observation }: ReasoningStep): Span | undefined {
    const calls = untold.get(keyOf(scope, tool));
    return observation && calls?.length === 1 && calls[0]?.end !== undefined ? calls.pop() : undefined;
  }

  function addStep(step: ReasoningStep, index: number) {
    const node = step.node ? keyOf(step.scope, step.node.id) : `step ${index}`;
    const { step: before, visit: visits = 1 } = latest.get(node) ?? {};
    const again = before && isRevisit(before, step);
    const visit = visits + Number(!!again);
    const key = `${node} ${visit}`;
    const call = spans.tool(`${step.metadata.callId}`) ?? soleCallOf(step);
    if (call) rows.delete(call.key);
    else if (step.tool) told.add(keyOf(step.scope, step.tool));
    const whole = withWholeOutput(step);
    const base = again ? { ...before, observation: undefined } : before;
    const row = { key, call, visit, recorded: index < recorded, step: base ? updated(base, whole) : whole };
    rows.set(key, row);
    latest.set(node, row);
    started = step.node?.state === 'running' ? node : undefined;
    if (!began.has(key) && step.node?.state !== 'pending') began.set(key, index);
    if (step.content.includes(thoughts.at(-1)?.trim() ?? '')) thoughts[thoughts.length - 1] = '';
    if (step.type === 'fallback') note('fallback', step.content);
    if (step.type !== 'route') return;
    note('route', step.metadata.selection ? `${step.description}. ${step.content}` : step.content);
  }

  for (const [index, event] of events.entries()) {
    spans.hear(event, index < recorded);
    if (event.type === 'model.result' || event.type === 'tool.result') idleSinceFailure = false;
    switch (event.type) {
      case 'reasoning.result':
        story.retriedInVain = idleSinceFailure && event.result.answer === undefined;
        idleSinceFailure = event.result.status === 'failed' || event.result.status === 'limited';
        break;
      case 'subrun.start':
        if (event.dryRun) dryRuns.set(event.scope, started);
        started = undefined;
        break;
      case 'reasoning.start':
        query = event.query;
        break;
      case 'reasoning.step':
        addStep(event.step, index);
        break;
      case 'text.delta':
        story.answer += event.text;
        break;
      case 'text.discard':
        preamble = event.reason === 'preamble' ? story.answer : undefined;
        discarded = event.reason === 'preamble' ? '' : story.answer || discarded;
        story.answer = '';
        break;
      case 'thinking.delta':
        thoughts[thoughts.length - 1] += event.text;
        break;
      case 'model.call':
        if (thoughts.at(-1)) thoughts.push('');
        break;
      case 'tool.call': {
        const call = Object.assign(spans.tool(event.id) as Span, { preamble });
        [preamble, discarded] = [undefined, ''];
        rows.set(call.key, { key: call.key, call, recorded: index < recorded });
        began.set(call.key, index);
        const tool = keyOf(call.scope, call.name);
        if (!untold.get(tool)?.push(call)) untold.set(tool, [call]);
        break;
      }
      case 'tool.result': {
        const call = spans.tool(event.id);
        if (call?.retry) rows.set(call.key, { key: call.key, call, recorded: index < recorded });
        break;
      }
      case 'tool.approval':
      case 'tool.external':
        story.asked++;
        break;
      case 'inbox.message':
        story.steering.push(event.text);
        break;
      case 'agent.handoff':
        note('handoff', `${event.to} took over the conversation.`);
        break;
      case 'conversation.compacted':
        note('compaction', `From ${event.tokensBefore.toLocaleString('en')} to ${plural(event.tokensAfter, 'token')}.`);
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
  const broken = result?.status === 'cancelled' || result?.status === 'failed';
  const shown = [...rows.values()].filter(
    ({ step, call }) => step || call.change === 'unknown' || !told.has(keyOf(call.scope, call.name)),
  );
  // A loop makes sense only in the order that it ran, where a plan is best left in the order that it was written.
  const order = ({ key }: Row) => began.get(key) ?? events.length;
  if (shown.some(({ visit = 1 }) => visit > 1)) shown.sort((a, b) => order(a) - order(b));
  return {
    ...story,
    query,
    result,
    lastAt: last?.at ?? 0,
    thinking: thoughts.join('\n\n').trim(),
    answer: broken ? '' : (result?.answer ?? story.answer),
    cutShort: broken ? story.answer || discarded : '',
    rows: shown,
    spans: spans.all,
    attempts: new Map([...dryRuns].map(([scope, node = '']) => [scope, latest.get(node)?.step])),
    notices: [...notices.values()],
  };
}

/** A fork begins with events from the record. Their times move up to the fork, so that its age is not drawn as a wait. */
function broughtForward(events: readonly RunEvent[], forkedAt: number) {
  const live = events.findIndex(({ at }) => at >= forkedAt);
  const recorded = live < 0 ? events.length : live;
  const age = forkedAt - (events[recorded - 1]?.at ?? forkedAt);
  const moved = events.map((event, index): RunEvent => {
    if (index < recorded) return { ...event, at: event.at + age };
    if (event.type !== 'reasoning.step') return event;
    return { ...event, step: { ...event.step, durationMs: Math.min(event.step.durationMs, event.at - forkedAt) } };
  });
  return { events: moved, recorded };
}

/** A node that had ended starts again, or ends again with no news of a score. */
function isRevisit({ node: was }: ReasoningStep, { node: is, content }: ReasoningStep): boolean {
  if (was?.state !== 'done' && was?.state !== 'failed') return false;
  return (
    is?.state === 'running' || (is?.state === 'done' && was.state === 'done' && !!content && is.score === undefined)
  );
}

/** A step's observation is cut at 400 characters, and a strategy that has more keeps it in `metadata`. */
function withWholeOutput(step: ReasoningStep): ReasoningStep {
  const whole = step.metadata.output ?? step.metadata.error;
  return step.observation && typeof whole === 'string' ? { ...step, observation: whole } : step;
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

/** In a run that has stopped, nothing is still running or about to. */
export const settled = (state: string | undefined, live: boolean) =>
  live ? state : state === 'running' ? 'stopped' : state === 'pending' ? 'not reached' : state;
