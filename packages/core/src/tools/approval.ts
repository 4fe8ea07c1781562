import type { Decision } from '../contracts/agent.js';
import type { JsonObject } from '../contracts/message.js';
import type { ConfirmIf, Tool, ToolCall } from '../contracts/tool.js';
import { MullError } from '../errors.js';
import type { PendingEffect } from '../scope/pending-effect.js';
import type { Scope } from '../scope/scope.js';
import { coerce } from './coerce.js';
import { infoOf } from './define-tool.js';
import type { Observation } from './observation.js';
import { validate } from './schema.js';

/** Repairs and validates arguments. `input` is the repaired JSON, and `value` what the tool's schema made of it. */
export async function checkArguments(tool: Tool, given: unknown, seen: Observation = {}): Promise<unknown> {
  const schema = infoOf(tool).input;
  seen.input = coerce(given, schema) as JsonObject;
  // The tool gets a copy of its own, so that it cannot rewrite the audit.
  const checked = await validate(tool.input ?? schema, JSON.parse(JSON.stringify(seen.input)));
  if (checked.problem === undefined) return checked.value;
  throw new MullError('invalid_arguments', `Invalid arguments for "${tool.name}": ${checked.problem}`);
}

/** Takes a call through validation and approval, noting each in `seen`. Returns the value for `execute`, or throws. */
export async function approve(scope: Scope, effect: PendingEffect, tool: Tool, call: ToolCall, seen: Observation) {
  const { record, inputs } = scope.run;
  const waited = record.waited.get(effect.key);
  let decision = inputs.decisions?.get(effect.key);
  // A tool that began runs again only as it was approved then, and a decision is about the arguments that the person
  // saw, whatever middleware makes of them this time.
  const began = effect.began ? undefined : record.started.get(effect.key);
  const fixed = began ?? (decision !== undefined && !effect.began ? waited : undefined);
  const value = await checkArguments(tool, (fixed ?? call).input, seen);
  if (began) return value;
  if (decision === undefined) {
    const confirm = tool.confirm as boolean | ConfirmIf | undefined;
    const needed =
      waited || (typeof confirm === 'function' ? await confirm(value, scope.toolContext(effect, call.id)) : confirm);
    if (!needed) return value;
    decision = await ask(scope, effect, { ...call, input: seen.input as JsonObject });
  }
  if (decision === undefined) {
    throw new MullError('not_approved', `"${tool.name}" was not run: it needs approval, and there is nobody to ask.`);
  }
  const { approved, reason, input } = typeof decision === 'object' && decision ? decision : { approved: decision };
  seen.approved = approved === true;
  if (reason) seen.reason = reason;
  if (!seen.approved) {
    const why = reason ? ` Their reason: ${JSON.stringify(reason)}` : '';
    throw new MullError('not_approved', `"${tool.name}" was not run: the user declined it.${why}`);
  }
  if (!input) return value;
  seen.originalInput = seen.input;
  return checkArguments(tool, input, seen);
}

/** Asks the agent's `approve`. Never settles when the answer is to pause. */
async function ask(scope: Scope, effect: PendingEffect, call: ToolCall): Promise<Decision | undefined> {
  const { run } = scope;
  const { approve: hook } = run.inputs;
  if (!hook) return undefined;
  effect.throwIfAborted();
  const pending = { ...call, runId: run.id, scope: scope.path };
  scope.emit({ type: 'tool.approval', ...call });
  const answer = await run.offTheClock(effect, () => hook(pending, scope.toolContext(effect, call.id)));
  return answer === 'pause' ? run.pause(effect, pending) : (answer ?? false);
}
