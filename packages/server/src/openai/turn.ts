import { type Message, type PendingCall, type Result, type RunEvent, textOf } from '@mull/core';
import type { RunSummary } from '@mull/store';
import type { Caller } from '../callers.js';
import { digestOf, RECENT_RUNS } from '../digest.js';
import { guard } from '../guardrail.js';
import { refuse } from '../http-error.js';
import type { LiveRun } from '../live-run.js';
import type { Services } from '../services.js';
import { callIdOf, runIdOf } from './client-tools.js';
import { PROMPTS } from './prompts.js';
import type { CompletionRequest } from './request.js';
import { conversationOf, type Setup } from './to-run.js';

/** The part of a run that answers one request: from event number `after` to the next result. */
export interface Turn {
  id: string;
  after: number;
  /** The usage that earlier replies of the run have reported. */
  before?: Result['usage'];
  /** Only if this request set it going. */
  live?: LiveRun;
}

export interface Asked {
  caller: Caller;
  request: CompletionRequest;
  setup: Setup;
  /** The client says that it has sent this request before. */
  retried: boolean;
}

type Ending = RunEvent & { type: 'reasoning.result' };

/** Finds, continues or starts the run that answers a request. One that is sent again gets the first reply. */
export async function turnFor(services: Services, asked: Asked): Promise<Turn> {
  const { store, runner } = services;
  const { caller, request, setup, retried } = asked;
  const given = trailingResults(request);
  const digest = digestOf({ ...request, stream: undefined, stream_options: undefined });
  if (retried || given.size) {
    const recent = await store.runs.list({ agent: request.model, user: caller.user ?? null, limit: RECENT_RUNS });
    const first = recent.find(({ metadata }) => metadata.request === digest);
    if (first) return again(services, asked, first, await endingsOf(services, first), -1);
  }

  async function start({ task, history }: Awaited<ReturnType<typeof conversationOf>>): Promise<Turn> {
    await guard(setup.agent, caller.context, setup.written);
    const metadata = { ...setup.metadata, request: digest };
    const live = await runner.start(caller, setup.adapt(setup.agent), task, { history, metadata });
    return { id: live.id, after: 0, live };
  }

  // Results go back to the run that asked for them, which knows what the client was never shown: its plan, its own calls.
  const id = [...given.keys()].map(runIdOf).find(Boolean);
  const run = id ? await store.runs.get(id) : undefined;
  const endings = run && run.user === caller.user && run.agent === request.model ? await endingsOf(services, run) : [];
  const answered = (ending: Ending) => (ending.result.pending ?? []).filter((call) => given.has(callIdOf(call)));
  const at = endings.findLastIndex((ending) => answered(ending).length);
  const paused = endings[at];
  // Results that no run asked for are only history.
  if (!run || !paused) return start(await conversationOf(services, caller, setup.agent, request));
  const results = Object.fromEntries(answered(paused).map((call) => [call.id, given.get(callIdOf(call)) ?? '']));
  if (run.status !== 'paused' || at < endings.length - 1) {
    const other = (await store.runs.audit(run.id)).find(
      ({ id, status, text }) =>
        id in results && status !== 'waiting' && text?.slice(0, 1000) !== results[id]?.slice(0, 1000),
    );
    if (!other) return again(services, asked, run, endings, at);
    throw refuse(
      'conflict',
      `The call of ${other.name} has had another result already: ask again from the user's message.`,
    );
  }

  const { pending = [], messages, usage } = paused.result;
  const missing = request.parallel_tool_calls !== false && pending.map(callIdOf).find((call) => !given.has(call));
  if (missing) throw refuse('bad_request', `messages: no tool message answers the call ${missing}.`, 'messages');
  const changed = run.metadata.setup !== undefined && run.metadata.setup !== setup.metadata.setup;
  // The client's loop is the client's to end, so it moves to a new run before this one's limit is met.
  const spent = usage.modelCalls >= (setup.agent.limits?.maxSteps ?? 10) - 1;
  const history = (changed || spent) && withResults(messages, pending, results);
  if (history) {
    await guard(setup.agent, caller.context, Object.values(results));
    const turn = await start({ task: PROMPTS.goOn, history });
    await runner.withdraw(caller, run);
    return turn;
  }
  if (changed) {
    const rule = 'the system messages, tools and response_format must stay the same until this agent has answered';
    throw refuse('bad_request', `messages: ${rule}, as its strategy is part-way through a plan.`, 'messages');
  }
  const live = await runner.resume(caller, run, { results }, { unwatched: true, adapt: setup.adapt });
  return { id: run.id, after: paused.seq, before: usage, live };
}

/** The reply that follows ending number `at`. If the first try was cut off before it had one, the run goes on. */
async function again({ runner }: Services, { caller, setup }: Asked, run: RunSummary, endings: Ending[], at: number) {
  const cutOff = ({ result }: Ending) => result.status === 'cancelled' || result.status === 'failed';
  const next = endings.findIndex((ending, index) => index > at && !cutOff(ending));
  const after = endings.at(next < 0 ? -1 : next - 1);
  const turn = { id: run.id, after: next === 0 ? 0 : (after?.seq ?? 0), before: endings[at]?.result.usage };
  if (next >= 0 || run.status === 'running') return turn;
  return { ...turn, live: await runner.resume(caller, run, { retry: true }, { unwatched: true, adapt: setup.adapt }) };
}

const endingsOf = async ({ store }: Services, { id }: RunSummary) =>
  (await store.runs.events(id, { shared: true })).filter((event) => event.type === 'reasoning.result');

/** The results that end the conversation, by call id. */
function trailingResults({ messages }: CompletionRequest): Map<string, string> {
  const trailing = messages.slice(messages.findLastIndex(({ role }) => role !== 'tool') + 1);
  return new Map(trailing.flatMap((each) => (each.role === 'tool' ? [[each.tool_call_id, textOf(each.content)]] : [])));
}

/** A paused run's conversation with its calls answered. Nothing if they were made outside it, as by a plan. */
function withResults(messages: Message[], pending: PendingCall[], results: Record<string, string>) {
  const last = messages.at(-1);
  const holds = ({ id }: PendingCall) =>
    id in results && last?.content.some((part) => part.type === 'result' && part.id === id);
  if (!last || !pending.every(holds)) return undefined;
  const content = last.content.map((part) => {
    if (part.type !== 'result' || !pending.some(({ id }) => id === part.id)) return part;
    return {
      type: part.type,
      id: part.id,
      name: part.name,
      content: [{ type: 'text' as const, text: results[part.id] ?? '' }],
    };
  });
  return messages.with(-1, { ...last, content });
}
