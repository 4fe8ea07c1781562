import type { Outcome, StrategyContext } from '../contracts/strategy.js';
import { toMessage } from '../conversation/transcript.js';
import { describe, toRunError } from '../errors.js';
import { seededRandom } from '../hash.js';
import { isObject } from '../json.js';
import { toParts, userMessage } from '../parts.js';
import type { Scope } from '../scope/scope.js';
import { dispatch, type Peers } from '../tools/dispatch.js';
import { askModel } from './ask-model.js';
import { apply, dryRun } from './dry-run.js';
import { handOff } from './handoff.js';
import { askPeer } from './peers.js';
import { recordStep } from './steps.js';
import type { StrategyRun } from './strategy-run.js';
import { runChild } from './sub-run.js';

/** Runs a strategy until it returns, throws, or has been stopped and has nothing left to wait for. */
export async function reason(current: StrategyRun): Promise<Outcome> {
  const { scope, strategy, conversation } = current;
  const { task, history } = conversation;
  const failure = (thrown: unknown): Outcome => {
    const said = `Strategy "${strategy.name}" threw: ${describe(thrown)}`;
    const error = toRunError(thrown, 'strategy_failed');
    return { status: 'failed', error: error.code === 'strategy_failed' ? { ...error, message: said } : error };
  };
  let outcome = await new Promise<Outcome>((resolve) => {
    scope.onIdle = () => resolve({});
    (async () => toOutcome(await strategy.reason(task, createContext(current))))().catch(failure).then(resolve);
  });
  // A strategy that gives up at a hand-off may leave calls in flight, which the next agent must know the end of.
  if (current.handoff && !scope.busy) await new Promise<void>((resolve) => (scope.onIdle = resolve));
  const stopped = scope.stop?.reason;
  scope.close();
  if (stopped === 'cancelled') return { status: 'cancelled' };
  if (stopped && !outcome.beforeLimit) outcome = { ...outcome, status: 'limited', reason: stopped };
  try {
    if (outcome.status !== 'limited' || outcome.answer || !strategy.close || stopped === 'handoff') return outcome;
    // The strategy's own closing prompt becomes the conversation, for whichever scope makes the closing call.
    const content = toParts(strategy.close(task, { reason: outcome.reason ?? 'steps', steps: scope.steps }));
    conversation.last = { settings: scope.settings, call: { messages: [...history, { role: 'user', content }] } };
    return { ...outcome, messages: undefined };
  } catch (thrown) {
    return failure(thrown);
  }
}

function toOutcome(returned: unknown): Outcome {
  if (typeof returned === 'string') return { answer: returned };
  if (!isObject(returned) || typeof (returned.answer ?? '') !== 'string') {
    throw new Error('reason() must return a string, or an object whose answer is a string.');
  }
  const outcome: Outcome = returned;
  return { ...outcome, messages: outcome.messages?.map(toMessage) };
}

/** A stop that nobody awaits must not bring the process down. */
function handled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}

function createContext(current: StrategyRun): StrategyContext {
  const { scope, conversation } = current;
  const { run, settings } = scope;
  // An attempt that is applied must have the time and the chance that its dry run had.
  const { passes } = scope.attempt;
  const firstPath = passes.reduce((path, pass) => pass.origin.path + pass.inside(path), scope.path);
  const peers: Peers = {
    ask: (tool, message) => askPeer(current, tool, message),
    handOff: (tool) => handOff(current, tool),
    note: ({ name, input }, result) =>
      (current.agent ?? current).calls.push([{ type: 'call', id: result.id, name, input }, result]),
  };
  return {
    runId: run.id,
    data: run.inputs.data,
    metadata: run.record.header.metadata,
    instructions: settings.instructions,
    examples: settings.examples ?? [],
    history: conversation.history,
    messages: conversation.opening,
    tools: settings.tools.infos,
    limits: settings.limits,
    output: current.shape,
    capabilities: settings.capabilities,
    model: (call) => handled(askModel(current, typeof call === 'string' ? { messages: [userMessage(call)] } : call)),
    tool: (call) => handled(dispatch(scope, conversation, call, peers)),
    run: (strategy, task, options) =>
      handled((options?.dryRun ? dryRun : runChild)(current, strategy, task, options ?? {})),
    apply: (draft, options) => handled(apply(current, draft, options)),
    rehearsing: () => passes.some(({ holding }) => holding),
    effect: (name, work) => handled(effect(scope, name, work)),
    step: (step) => recordStep(current, step),
    emit: (event) => scope.emit({ ...event }),
    now() {
      const places = passes.map((pass) => pass.clock.next(pass.inside(scope.path)));
      const at = places.find(({ earlier }) => earlier)?.earlier ?? run.timeline.at;
      for (const { keep } of places) keep(at);
      return at;
    },
    random: seededRandom((run.record.header.seed ?? run.id) + firstPath),
  };
}

export function effect<T>(scope: Scope, name: string, work: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
  return scope.effect({ kind: 'effect', name }, async (pending) => {
    const { stepTimeoutMs } = scope.settings.limits;
    const value = await scope.run.perform(pending, 'effect', name, stepTimeoutMs, () => work(pending.signal));
    // A live run sees what a replay will see.
    return value === undefined ? value : JSON.parse(JSON.stringify(value));
  });
}
