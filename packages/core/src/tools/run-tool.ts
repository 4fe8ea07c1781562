import type { CallVerdict, PendingCall, Tool, ToolCall, ToolContext } from '../contracts/tool.js';
import { badConfig, isMullError, MullError } from '../errors.js';
import { observationOf, toolValue, verdictOf } from '../journal/observation.js';
import type { PendingEffect } from '../scope/pending-effect.js';
import type { Scope } from '../scope/scope.js';
import { checkArguments } from './approval.js';
import { missingTool } from './define-tool.js';

type Asked = ToolCall & CallVerdict & Pick<PendingCall, 'asker'>;

const YIELDS_BETWEEN_TIMERS = 256;

/** Runs a call that has been approved, under the limits on time and on tools at once. */
export function runTool(
  scope: Scope,
  effect: PendingEffect,
  tool: Tool,
  call: ToolCall & CallVerdict,
  value: unknown,
  reply?: ToolContext['reply'],
): Promise<unknown> {
  if (tool.external) return awaitResult(scope, effect, call);
  const { run, settings } = scope;
  const { id, name, input } = call;
  const context = scope.toolContext(effect, id);
  context.progress = (progress) => {
    if (!run.listening || !effect.state) return;
    scope.emit({ type: 'tool.progress', id, name, value: toolValue(observationOf(progress, Infinity)) });
  };
  let question: Asked | undefined;
  if (reply) context.reply = reply;
  if (tool.asks && run.record.journal) {
    context.ask = (asked, state) => {
      question = { ...call, input: asked, asker: { input, state } };
    };
  }
  const execute = () => {
    const returned = tool.execute(value, context);
    return isGenerator(returned) ? lastYield(returned, effect, context.progress) : returned;
  };
  const work = async () => {
    effect.throwIfAborted();
    effect.began = true;
    await run.record.write({ type: 'started', key: effect.key, call: { id, name, input, ...verdictOf(call) } });
    try {
      return await run.perform(effect, 'tool', name, tool.timeoutMs ?? settings.limits.stepTimeoutMs, execute);
    } catch (error) {
      if (!isMullError(error) || error.code !== 'timeout' || !effect.signal.aborted) throw error;
      const message = tool.timeoutMs ? error.message.replace(/raise \S+/, 'raise its own timeout') : error.message;
      throw new MullError('timeout', `${message} It may have taken effect, so check before you repeat it.`);
    }
  };
  // The innermost slot is taken first, so that a call which waits for it keeps no other scope's tools waiting.
  const running = scope.chain.reduceRight(
    (inner, { budget }) =>
      () =>
        budget.toolSlots?.use(inner) ?? inner(),
    work,
  )();
  return tool.asks ? running.then((result) => (question ? handOut(scope, effect, question) : result)) : running;
}

/** Runs a tool again with the reply to its question. Until there is one, the run pauses. */
export async function continueTool(scope: Scope, effect: PendingEffect, known: Tool | undefined, waited: PendingCall) {
  const { results } = scope.run.inputs;
  if (!waited.asker || !results?.has(effect.key)) return handOut(scope, effect, waited);
  const { input, state } = waited.asker;
  const tool = known ?? missingTool(waited.name);
  const call = { id: waited.id, name: waited.name, input, ...verdictOf(waited) };
  const reply = { value: results.get(effect.key), state };
  return runTool(scope, effect, tool, call, await checkArguments(tool, input), reply);
}

const isGenerator = (value: unknown): value is AsyncGenerator =>
  /Generator$/.test((value as AsyncGenerator | null)?.[Symbol.toStringTag as never] ?? '');

/** A value that the generator returns counts as its last. */
async function lastYield(generator: AsyncGenerator, effect: PendingEffect, progress?: (value: unknown) => void) {
  let last: unknown;
  try {
    for (let count = 1; ; count++) {
      const { done, value } = await generator.next();
      if (done) return value === undefined ? last : value;
      // A generator that never waits would keep its own deadline from firing.
      if (count % YIELDS_BETWEEN_TIMERS === 0) await new Promise((resolve) => setTimeout(resolve));
      effect.throwIfAborted();
      last = value;
      progress?.(value);
    }
  } finally {
    await generator.return(undefined);
  }
}

/** An external tool's result is one that `resume` was given. Until there is one, the run pauses. */
export async function awaitResult(scope: Scope, effect: PendingEffect, call: ToolCall & CallVerdict): Promise<unknown> {
  const { run } = scope;
  const { results } = run.inputs;
  if (results?.has(effect.key)) {
    const result = results.get(effect.key);
    if (result instanceof Error) throw result;
    return result;
  }
  if (!run.record.journal)
    throw badConfig(`Tool "${call.name}" is external, so the agent needs a journal to pause in.`);
  return handOut(scope, effect, call);
}

function handOut(scope: Scope, effect: PendingEffect, call: Asked): Promise<never> {
  const { run } = scope;
  scope.emit({ type: 'tool.external', id: call.id, name: call.name, input: call.input });
  return run.pause(effect, { ...call, runId: run.id, scope: scope.path, external: true });
}
