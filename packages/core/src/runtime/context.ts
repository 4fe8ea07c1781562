import type { Task } from '../contracts/message.js';
import type { Result } from '../contracts/result.js';
import type { Outcome, Strategy, StrategyContext, SubRunOptions } from '../contracts/strategy.js';
import type { Tool } from '../contracts/tool.js';
import { badConfig, describe, MullError, toRunError } from '../errors.js';
import { seededRandom } from '../journal/hash.js';
import { isObject } from '../json.js';
import { callModel } from '../model/call-model.js';
import { mend, toMessage } from '../model/history.js';
import { checkOptions, suggest } from '../options.js';
import { textOf, toParts, userMessage } from '../parts.js';
import { direct } from '../react/direct.js';
import { toolbox } from '../tools/define-tool.js';
import { dispatch } from '../tools/dispatch.js';
import { finish, holdsTask, prepareClose } from './finish.js';
import { type Job, type OpenJob, open } from './job.js';
import { outputShape } from './output.js';
import { recordStep, toResult } from './result.js';
import type { Scope } from './scope.js';
import { checkContract, checkPriced, mergeLimits, type Setup, setupOf } from './setup.js';

const MAX_DEPTH = 32;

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

function effect<T>(scope: Scope, name: string, work: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
  return scope.effect('effect', name, async (flight) => {
    const { stepTimeoutMs } = scope.setup.limits;
    const value = await scope.run.record.perform(flight, 'effect', name, stepTimeoutMs, () => work(flight.signal));
    // A live run sees what a replay will see.
    return value === undefined ? value : JSON.parse(JSON.stringify(value));
  });
}

async function runChild(parent: OpenJob, strategy: Strategy, task: Task, options: SubRunOptions = {}): Promise<Result> {
  checkContract('strategy', strategy);
  checkOptions('context.run', options, {
    name: 'string',
    model: 'any',
    tools: 'array',
    instructions: 'string',
    history: 'array',
    limits: 'object',
    output: 'object',
    signal: 'object',
    quiet: 'boolean',
    close: 'boolean',
  });
  const { scope } = parent;
  const { name = strategy.name, model, tools, limits = {}, output: shape, signal, close = false } = options;
  const setup = { ...scope.setup, limits: mergeLimits(scope.setup.limits, limits) };
  if (model !== undefined) {
    checkContract('model', model);
    setup.models = [model];
    setup.capabilities = model.capabilities;
  }
  if (tools) setup.tools = pickTools(scope.setup, tools);
  setup.instructions = options.instructions ?? setup.instructions;
  setup.quiet ||= options.quiet;
  const history = mend((options.history ?? []).map(toMessage));
  return subrun(scope, name, setup, { strategy, task: toParts(task), history, limits, shape, signal, close }, parent);
}

function pickTools({ tools }: Setup, picked: readonly (string | Tool)[]): Setup['tools'] {
  const names = tools.infos.map(({ name }) => name);
  const unknown = picked.find((tool) => typeof tool === 'string' && !names.includes(tool));
  if (unknown) throw badConfig(`context.run: there is no tool "${unknown}": ${suggest(String(unknown), names)}`);
  const added = toolbox(picked.filter((tool) => typeof tool !== 'string'));
  const kept = (name: string) => picked.includes(name) && !added.byName.has(name);
  return {
    infos: [...tools.infos.filter(({ name }) => kept(name)), ...added.infos],
    byName: new Map([...[...tools.byName].filter(([name]) => kept(name)), ...added.byName]),
  };
}

async function runPeer(scope: Scope, { name, peer }: Tool, message: string): Promise<string> {
  if (!peer) throw badConfig(`Tool "${name}" is not an agent.`);
  const { strategy = direct, instructions, output } = peer;
  const own = setupOf(peer);
  const setup: Setup = {
    ...own,
    instructions: await effect(scope, `instructions of ${name}`, () =>
      typeof instructions === 'function' ? instructions(scope.run.init.data) : instructions,
    ),
    limits: { ...own.limits, maxCost: own.limits.maxCost ?? scope.setup.limits.maxCost },
    prices: { ...scope.setup.prices, ...own.prices },
    middleware: [...scope.setup.middleware, ...own.middleware],
    quiet: true,
  };
  const shape = output && outputShape(output);
  const job = { strategy, task: toParts(message), history: [], limits: own.limits, close: true, shape, output };
  const { answer, reason: limit, trace } = await subrun(scope, name, setup, job);
  if (answer === undefined) throw new Error(trace.conclusion);
  return limit ? `${answer}\n\n(Stopped early by its ${limit} limit.)` : answer;
}

/** `heir` is the job that may close from this one's conversation. */
async function subrun(parent: Scope, name: string, setup: Setup, job: Job, heir?: OpenJob): Promise<Result> {
  if (parent.stop) return parent.refuse();
  if (parent.chain.length > MAX_DEPTH) {
    throw new MullError('too_deep', `Sub-runs are nested over ${MAX_DEPTH} deep: give the recursion an end.`);
  }
  checkPriced(setup);
  const label = name.replace(/[/|#]/g, '_');
  const occurrence = (parent.childNames.get(label) ?? 0) + 1;
  parent.childNames.set(label, occurrence);
  const path = `${parent.path && `${parent.path}/`}${label}#${occurrence}`;
  const { run } = parent;
  const child = open(run, parent, path, setup, job);
  run.emit(path, { type: 'subrun.start', strategy: job.strategy.name, query: textOf(job.task) });

  const outcome = await reason(child);
  const finished = await finish(child, outcome);
  if (parent.closed) return parent.refuse();
  const result = toResult(child, finished, outcome, run.timeline.elapsed);
  run.emit(path, { type: 'subrun.result', status: result.status, reason: result.reason, usage: result.usage });
  if (heir) inherit(heir, child.scope);
  // A loop of sub-runs that do nothing would otherwise never meet its deadline.
  if (!parent.stop && !result.usage.modelCalls && !result.usage.toolCalls)
    await parent.effect('idle', '', async () => {});
  // An ancestor's limit is the parent's limit too, so only an answer gets past it.
  return parent.stop && !result.answer ? parent.refuse() : result;
}

/** A conversation about the parent's own task is worth more, at closing, than a newer one about something else. */
function inherit(heir: OpenJob, { last, results }: Scope): void {
  const { scope } = heir;
  if (!last || (scope.last && holdsTask(heir, scope.last.call.messages) && !holdsTask(heir, last.call.messages)))
    return;
  scope.last = last;
  for (const [id, result] of results) scope.results.set(id, result);
}
