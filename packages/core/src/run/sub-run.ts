import type { Task } from '../contracts/message.js';
import type { Result } from '../contracts/result.js';
import type { Strategy, SubRunOptions } from '../contracts/strategy.js';
import type { Tool } from '../contracts/tool.js';
import { Conversation } from '../conversation/conversation.js';
import { mend } from '../conversation/transcript.js';
import { badConfig, MullError } from '../errors.js';
import { checkOptions, suggest } from '../options.js';
import { textOf, toParts } from '../parts.js';
import { checkContract } from '../plug-ins.js';
import type { Scope } from '../scope/scope.js';
import { checkPriced, type Toolbox } from '../scope/settings.js';
import { narrow, toolbox } from '../tools/define-tool.js';
import { Attempt } from '../writes/attempt.js';
import type { Pass } from '../writes/pass.js';
import { reason } from './context.js';
import { type Finished, finish } from './ending.js';
import { toResult } from './result.js';
import { mergeLimits } from './settings.js';
import { open, type StrategyRun, type StrategyRunOptions } from './strategy-run.js';
import { noteOfEarlier, noteOfHeld } from './write-notes.js';

const MAX_DEPTH = 32;

/** A sub-run's or a peer's part of a scope's path. */
export const labelOf = (name: string) => name.replace(/[/|#]/g, '_');

/** `context.run`. With a `pass` its writes are planned, and `beforeResult` can add to them once it has ended. */
export async function runChild(
  parent: StrategyRun,
  strategy: Strategy,
  task: Task,
  options: SubRunOptions = {},
  pass?: Pass,
  beforeResult?: (scope: Scope) => void,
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
    dryRun: 'boolean',
    earlier: ['retry', 'continue', 'unrelated'],
  });
  const { scope } = parent;
  const { name = strategy.name, model, tools, limits = {}, output: shape, signal, close = false } = options;
  const settings = { ...scope.settings, limits: mergeLimits(scope.settings.limits, limits) };
  if (model !== undefined) {
    checkContract('model', model);
    settings.models = [model];
    settings.capabilities = model.capabilities;
  }
  if (tools) settings.tools = pickTools(settings.tools, tools);
  settings.instructions = options.instructions ?? settings.instructions;
  settings.quiet ||= options.quiet;
  if (pass && !scope.attempt.passes.length) settings.middleware = [noteOfHeld(), ...settings.middleware];
  const { view } = parent.conversation;
  const conversation = new Conversation(toParts(task), mend(options.history ?? []), view);
  const agent = parent.agent ?? parent;
  const attempt = new Attempt(scope.attempt, textOf(conversation.task), pass);
  const { earlier } = options;
  attempt.follow(({ task: before }) => {
    if (earlier) return earlier === 'unrelated' ? undefined : earlier;
    return before && attempt.task.includes(before) ? 'retry' : undefined;
  });
  return subRun(
    scope,
    name,
    { strategy, conversation, settings, limits, shape, signal, close, agent, attempt },
    async (child) => {
      child.scope.hidden = scope.hidden;
      const finished = await finish(child, await reason(child));
      if (!pass?.holding) parent.conversation.continueFrom(conversation);
      beforeResult?.(child.scope);
      return finished;
    },
  );
}

function pickTools(box: Toolbox, picked: readonly (string | Tool)[]): Toolbox {
  const names = box.infos.map(({ name }) => name);
  const unknown = picked.find((tool) => typeof tool === 'string' && !names.includes(tool));
  if (unknown) throw badConfig(`context.run: there is no tool "${unknown}": ${suggest(String(unknown), names)}`);
  const added = toolbox(picked.filter((tool) => typeof tool !== 'string'));
  const kept = narrow(
    box,
    box.infos.filter(({ name }) => picked.includes(name) && !added.byName.has(name)),
  );
  return { infos: [...kept.infos, ...added.infos], byName: new Map([...kept.byName, ...added.byName]) };
}

/** Opens a scope inside `parent`, does `work` in it, and gives its result. */
export async function subRun(
  parent: Scope,
  name: string,
  options: StrategyRunOptions & { attempt: Attempt },
  work: (child: StrategyRun) => Promise<Finished>,
): Promise<Result> {
  if (parent.stop) return parent.refuse();
  if (parent.chain.length > MAX_DEPTH) {
    throw new MullError('too_deep', `Sub-runs are nested over ${MAX_DEPTH} deep: give the recursion an end.`);
  }
  checkPriced(options.settings);
  const label = labelOf(name);
  const occurrence = (parent.childNames.get(label) ?? 0) + 1;
  parent.childNames.set(label, occurrence);
  const path = `${parent.path && `${parent.path}/`}${label}#${occurrence}`;
  const { run } = parent;
  const { attempt, settings, conversation } = options;
  const { pass } = attempt;
  if (pass) pass.path = path;
  if (attempt.earlier.size && settings.tools.infos.length)
    settings.middleware = [...noteOfEarlier(attempt.earlierWrites(), conversation.task), ...settings.middleware];
  const child = open(run, parent, path, options);
  // A sub-run's task may quote a draft that no guardrail has passed.
  const query = parent.settings.heldSteps ? '' : textOf(options.conversation.task);
  run.emit(path, {
    type: 'subrun.start',
    strategy: options.strategy.name,
    query,
    ...(pass && !pass.plan.length && { dryRun: true }),
  });

  const finished = await work(child);
  if (parent.closed) return parent.refuse();
  const result = toResult(child, finished, run.timeline.elapsed);
  attempt.close(result.status === 'completed');
  const plan = pass?.held.map(({ write: { name, input }, doubt }) => ({
    name,
    input,
    ...(doubt && { why: doubt.why }),
  }));
  if (plan?.length) result.plan = plan;
  const { status, usage } = result;
  run.emit(path, { type: 'subrun.result', status, reason: result.reason, usage, ...(plan?.length && { plan }) });
  // A loop of sub-runs that do nothing would otherwise never meet its deadline.
  if (!parent.stop && !result.usage.modelCalls && !result.usage.toolCalls)
    await parent.effect({ kind: 'idle' }, async () => {});
  // An ancestor's limit is the parent's limit too, so only an answer gets past it.
  return parent.stop && !result.answer ? parent.refuse() : result;
}
