import type { Outcome, StrategyContext } from '../contracts/strategy.js';
import { describe, toRunError } from '../errors.js';
import { seededRandom } from '../journal/hash.js';
import { isObject } from '../json.js';
import { callModel } from '../model/call-model.js';
import { toMessage } from '../model/history.js';
import { userMessage } from '../parts.js';
import { dispatch } from '../tools/dispatch.js';
import { prepareClose } from './finish.js';
import type { OpenJob } from './job.js';
import { recordStep } from './result.js';
import type { Scope } from './scope.js';

import { runChild, runPeer } from './subrun.js';

/** Runs a job's strategy until it returns, throws, or has been stopped and has nothing left to wait for. */
export async function reason(job: OpenJob): Promise<Outcome> {
  const { scope, strategy, task } = job;
  const failure = (thrown: unknown): Outcome => {
    const said = `Strategy "${strategy.name}" threw: ${describe(thrown)}`;
    const error = toRunError(thrown, 'strategy_failed');
    return { status: 'failed', error: error.code === 'strategy_failed' ? { ...error, message: said } : error };
  };
  let outcome = await new Promise<Outcome>((resolve) => {
    scope.onIdle = () => resolve({});
    (async () => toOutcome(await strategy.reason(task, createContext(job))))().catch(failure).then(resolve);
  });
  const stopped = scope.stop?.reason;
  scope.close();
  if (stopped === 'cancelled') return { status: 'cancelled' };
  if (stopped && !outcome.beforeLimit) outcome = { ...outcome, status: 'limited', reason: stopped };
  try {
    if (outcome.status !== 'limited' || outcome.answer || !strategy.close) return outcome;
    prepareClose(job, outcome.reason ?? 'steps');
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

function createContext(job: OpenJob): StrategyContext {
  const { scope, task, history, messages } = job;
  const { run, setup } = scope;
  return {
    runId: run.id,
    data: run.init.data,
    instructions: setup.instructions,
    history,
    messages,
    tools: setup.tools.infos,
    limits: setup.limits,
    output: job.shape,
    capabilities: setup.capabilities,
    journalFormat: 2,
    model: (call) =>
      handled(callModel(scope, typeof call === 'string' ? { messages: [userMessage(call)] } : call, task)),
    tool: (call) => handled(dispatch(scope, call, runPeer)),
    run: (strategy, subtask, options) => handled(runChild(job, strategy, subtask, options)),
    effect: (name, work) => handled(effect(scope, name, work)),
    step: (step) => recordStep(job, step),
    emit: (event) => scope.emit({ ...event }),
    now: () => run.timeline.at,
    random: seededRandom(run.id + scope.path),
  };
}

export function effect<T>(scope: Scope, name: string, work: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
  return scope.effect('effect', name, async (flight) => {
    const { stepTimeoutMs } = scope.setup.limits;
    const value = await scope.run.record.perform(flight, 'effect', name, stepTimeoutMs, () => work(flight.signal));
    // A live run sees what a replay will see.
    return value === undefined ? value : JSON.parse(JSON.stringify(value));
  });
}
