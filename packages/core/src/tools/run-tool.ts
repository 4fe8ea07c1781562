import type { CallVerdict, Tool, ToolCall } from '../contracts/tool.js';
import { badConfig, isMullError, MullError } from '../errors.js';
import { observationOf, toolValue, verdictOf } from '../journal/observation.js';
import type { PendingEffect } from '../scope/pending-effect.js';
import type { Scope } from '../scope/scope.js';

const YIELDS_BETWEEN_TIMERS = 256;

/** Runs a call that has been approved, under the limits on time and on tools at once. */
export function runTool(
  scope: Scope,
  effect: PendingEffect,
  tool: Tool,
  call: ToolCall & CallVerdict,
  value: unknown,
): Promise<unknown> {
  if (tool.external) return awaitResult(scope, effect, call);
  const { run, settings } = scope;
  const { id, name, input } = call;
  const context = scope.toolContext(effect, id);
  context.progress = (progress) => {
    if (!run.listening || !effect.state) return;
    scope.emit({ type: 'tool.progress', id, name, value: toolValue(observationOf(progress, Infinity)) });
  };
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
  return scope.chain.reduceRight(
    (inner, { budget }) =>
      () =>
        budget.toolSlots?.use(inner) ?? inner(),
    work,
  )();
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
  scope.emit({ type: 'tool.external', id: call.id, name: call.name, input: call.input });
  return run.pause(effect, { ...call, runId: run.id, scope: scope.path, external: true });
}
