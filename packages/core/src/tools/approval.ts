import type { AgentOptions, Decision } from '../contracts/agent.js';
import type { JsonObject } from '../contracts/message.js';
import type { ConfirmIf, PendingCall, Tool, ToolCall } from '../contracts/tool.js';
import { MullError } from '../errors.js';
import { digest } from '../hash.js';
import { type Observation, verdictOf } from '../journal/observation.js';
import type { PendingEffect } from '../scope/pending-effect.js';
import type { Scope } from '../scope/scope.js';
import type { Doubt } from '../writes/pass.js';
import { stepsIn } from '../writes/placeholder.js';
import { checkValue } from './check-value.js';
import { coerce } from './coerce.js';
import { infoOf } from './define-tool.js';

type Policy = NonNullable<AgentOptions['approve']>;

/** What is known of a call before it is approved. */
export interface Grounds {
  /** Why it needs a person whatever its tool says. Asked once its arguments are valid, and may throw. */
  doubt?(): Doubt | undefined;
  /** It is this step of a plan, under review. */
  step?: number;
  /** It was approved at a review. */
  verdict?: Observation;
}

/**
 * Repairs and validates arguments. `seen.input` becomes the repaired JSON, and what the tool's schema made of that is
 * returned. Those of a `planned` call that hold a placeholder can be validated only once they are real.
 */
export async function checkArguments(tool: Tool, given: unknown, seen: Observation = {}, planned = false) {
  const schema = infoOf(tool).input;
  seen.input = coerce(given, schema) as JsonObject;
  if (planned && stepsIn(given).length) return seen.input;
  // The tool gets a copy of its own, so that it cannot rewrite the audit.
  const checked = await checkValue(tool.input ?? schema, JSON.parse(JSON.stringify(seen.input)));
  if (checked.problem === undefined) return checked.value;
  throw new MullError('invalid_arguments', `Invalid arguments for "${tool.name}": ${checked.problem}`);
}

/** Takes a call through validation and approval, noting each in `seen`. Returns the value for `execute`, or throws. */
export async function approve(
  scope: Scope,
  effect: PendingEffect,
  tool: Tool,
  call: ToolCall,
  seen: Observation,
  { doubt: findDoubt, step, verdict }: Grounds = {},
): Promise<unknown> {
  const { run, settings } = scope;
  const { record, inputs } = run;
  const waited = record.waited.get(effect.key);
  const given = inputs.decisions?.get(effect.key);
  // A tool that began runs again only as it was approved then, and a decision is about the arguments that the person
  // saw, whatever middleware makes of them this time.
  const settled = effect.began ? undefined : (record.started.get(effect.key) ?? record.queued?.[effect.key]);
  const fixed = settled ?? (given !== undefined && !effect.began ? waited : undefined);
  const check = (input: unknown) => checkArguments(tool, input, seen, step !== undefined);
  // A step was checked when it was held. With nothing to wait for, the steps are asked about in their order.
  if (step) seen.input = (fixed ?? call).input;
  let value = step ? undefined : await check((fixed ?? call).input);
  if (settled ?? verdict) Object.assign(seen, verdictOf(settled ?? (verdict as Observation)));
  if (settled) return value;

  const policies = [...new Set([...(settings.policies ?? []), inputs.approve])].filter((policy) => !!policy);
  const doubt = verdict || (waited && given !== undefined) ? undefined : findDoubt?.();
  const why = waited?.why ?? doubt?.why;
  const about = () => ({ ...call, input: seen.input as JsonObject, ...(step && { step }), ...(why && { why }) });
  const pending = (): PendingCall => ({ ...about(), runId: run.id, scope: scope.path });
  const ask = (policy: Policy, asked: PendingCall) =>
    run.offTheClock(effect, () => policy(asked, scope.toolContext(effect, call.id)));

  /** Takes in a decision. If it edits the call, the policies that have not seen the edit may still deny it. */
  async function follow(decision: Decision, unaware: readonly Policy[], unasked: readonly Policy[] = []) {
    const { approved, reason, input } = typeof decision === 'object' && decision ? decision : { approved: decision };
    seen.approved = approved === true;
    if (reason) seen.reason = reason;
    if (!seen.approved) {
      const theirs = reason ? ` Their reason: ${JSON.stringify(reason)}` : '';
      throw new MullError('not_approved', `"${tool.name}" was not run: the user declined it.${theirs}`);
    }
    if (input) {
      seen.originalInput ??= seen.input;
      value = await check(input);
    }
    for (const policy of input ? unaware : unasked) {
      const answer = (await ask(policy, { ...pending(), ...verdictOf(seen) })) ?? false;
      if (answer !== 'pause' && (Object(answer).approved ?? answer) !== true) await follow(answer, []);
    }
  }

  // A placeholder or middleware may have made the arguments other than those that were reviewed.
  if (verdict) await follow(true, [], tool.confirm && digest(seen.input) !== digest(verdict.input) ? policies : []);
  // A peer that paused the run did so before the agents round it were asked.
  else if (given !== undefined) await follow(given, policies, policies.slice(1));
  else if (waited || doubt || (await needsApproval(scope, effect, tool, call.id, value, policies.length > 0))) {
    if (!policies.length && doubt?.soft && !(await needsApproval(scope, effect, tool, call.id, value, false))) {
      seen.doubted = true;
      return value;
    }
    if (!policies.length) {
      const message = `"${tool.name}" was not run: it needs approval, and there is nobody to ask.`;
      throw new MullError('not_approved', why ? `${message} ${why}` : message);
    }
    effect.throwIfAborted();
    scope.emit({ type: 'tool.approval', ...about() });
    for (const [at, policy] of policies.entries()) {
      const answer = await ask(policy, pending());
      const unaware = policies.slice(0, Object(answer).recheck ? at + 1 : at);
      await (answer === 'pause' ? run.pause(effect, pending()) : follow(answer ?? false, unaware));
    }
  }
  return value;
}

function needsApproval(scope: Scope, effect: PendingEffect, tool: Tool, id: string, value: unknown, mayAsk: boolean) {
  const { readOnly, idempotent, external, peer, destructive } = tool;
  // Programs that set no `readOnly` mark their reads as idempotent.
  const mayWrite = !peer && !external && !(readOnly ?? idempotent);
  if ((destructive && mayAsk) || (scope.settings.confirmWrites && mayWrite)) return true;
  const confirm = tool.confirm as boolean | ConfirmIf | undefined;
  return typeof confirm === 'function' ? confirm(value, scope.toolContext(effect, id)) : confirm;
}
