import type { Task } from '../contracts/message.js';
import type { Result } from '../contracts/result.js';
import type { Strategy, SubRunOptions } from '../contracts/strategy.js';
import type { Tool } from '../contracts/tool.js';
import { badConfig, MullError } from '../errors.js';
import { mend, toMessage } from '../model/history.js';
import { checkOptions, suggest } from '../options.js';
import { textOf, toParts } from '../parts.js';
import { direct } from '../react/direct.js';
import { toolbox } from '../tools/define-tool.js';
import { effect, reason } from './context.js';
import { finish, holdsTask } from './finish.js';
import { type Job, type OpenJob, open } from './job.js';
import { outputShape } from './output.js';
import { toResult } from './result.js';
import type { Scope } from './scope.js';
import { checkContract, checkPriced, mergeLimits, type Setup, setupOf } from './setup.js';

const MAX_DEPTH = 32;

export async function runChild(
  parent: OpenJob,
  strategy: Strategy,
  task: Task,
  options: SubRunOptions = {},
): Promise<Result> {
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

export async function runPeer(scope: Scope, { name, peer }: Tool, message: string): Promise<string> {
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
