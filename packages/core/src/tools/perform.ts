import type { JsonObject } from '../contracts/message.js';
import type { ToolRequest } from '../contracts/strategy.js';
import type { Tool, ToolCall } from '../contracts/tool.js';
import { PROMPTS } from '../conversation/prompts.js';
import { MullError } from '../errors.js';
import { failureOf, hidesOutcome, type Observation, resultEvent, verdictOf } from '../journal/observation.js';
import { suggest } from '../options.js';
import { textOf } from '../parts.js';
import { around } from '../scope/middleware.js';
import type { PendingEffect } from '../scope/pending-effect.js';
import type { EffectOptions, Scope } from '../scope/scope.js';
import { approve, type Grounds } from './approval.js';
import { errorCodeOf, observe } from './observe.js';
import { awaitResult, continueTool, runTool } from './run-tool.js';

/** How one call is to be made. */
export interface Terms extends Grounds {
  /** The id under which listeners have already been told of it. */
  announced?: string;
  /** For a call that is carried over a takeover. */
  key?: string;
  /** It is listed in `changes`. */
  listed?: boolean;
  /** The writes that were asked for before it. */
  before?: Promise<unknown>;
  /** Why it must not run after all, asked when its turn has come. */
  skip?(): string | undefined;
  /** No result will come. `seen` says whether it may have taken effect. */
  onInterrupted(seen: Observation): void;
  /** What the conversation says of it while its run is parked. */
  onSuspend?(text: string): void;
}

type AskPeer = (tool: Tool, message: string) => Promise<string>;

/** Really makes a call: allowlist, middleware, repair, validation, approval, deadline, cap, audit. */
export async function perform(
  scope: Scope,
  tool: Tool | undefined,
  asked: ToolRequest,
  terms: Terms,
  askPeer: AskPeer,
): Promise<Observation> {
  const { run } = scope;
  const { name, input = {}, problem, withValue } = asked;
  const call = { id: terms.announced ?? run.dispatchIds.claim(asked.id), name, input };
  let started = run.timeline.at;
  const { replaying } = run.timeline;
  if (!terms.announced) scope.emit({ type: 'tool.call', ...call });
  scope.charge({ toolCalls: 1 });
  const turn = scope.usage.toolCalls;

  let ranFrom: number | undefined;
  const onRun = () => {
    ranFrom = Date.now();
  };
  const audit = (seen: Observation) => {
    if (!run.listening) return;
    const ran = seen.approved && ranFrom !== undefined && { ranMs: Date.now() - ranFrom };
    scope.emit({ ...resultEvent(call, seen, run.timeline.at - started), ...ran });
  };
  const interrupted = (began: boolean) => {
    const seen = began
      ? failureOf('unknown_outcome', PROMPTS.unknown)
      : failureOf('not_run', run.paused ? PROMPTS.notApproved : PROMPTS.notRun);
    // A paused call gets its one result on the resume.
    if (!run.paused && terms.listed && (began || tool?.readOnly === false)) seen.status = began ? 'unknown' : 'skipped';
    if (!run.paused) audit(seen);
    terms.onInterrupted(seen);
  };
  const effect: EffectOptions = {
    kind: 'tool',
    name,
    key: terms.key,
    identity: () => [name, input],
    tell: () => ({ input }),
    onAbandon: (key) => interrupted(run.record.started.has(key) || !!tool?.external),
    onSuspend: () => terms.onSuspend?.(tool?.external ? PROMPTS.unknown : PROMPTS.notApproved),
  };

  const ask: AskPeer = (peer, message) => {
    onRun();
    return askPeer(peer, message);
  };
  const seen =
    tool?.peer && !tool.handoff && !problem
      ? await throughPeer(
          scope,
          tool,
          call,
          { ...effect, onAbandon: undefined },
          ask,
          withValue,
          interrupted,
          terms.verdict,
        )
      : await scope.effect(effect, (pending) => {
          // The time until a run was resumed or retried is not the tool's.
          if (replaying && !run.record.waited.has(pending.key)) started = Date.now();
          return execute(scope, pending, tool, { ...asked, ...call }, terms, onRun);
        });
  audit(seen);
  scope.tally(!!seen.isError, turn);
  return seen;
}

async function execute(
  scope: Scope,
  effect: PendingEffect,
  tool: Tool | undefined,
  asked: ToolCall & ToolRequest,
  terms: Terms,
  onRun: () => void,
): Promise<Observation> {
  const { run, settings } = scope;
  const { id, name, input, problem, withValue } = asked;
  const waited = run.record.waited.get(effect.key);
  const handedOut = waited?.external ? waited : undefined;
  // Taken at the tool itself, as middleware may hide an error, or fail after the tool has done its work.
  let status: Observation['status'];
  const noting = async (running: Promise<unknown>) => {
    try {
      const value = await running;
      status = 'done';
      return value;
    } catch (error) {
      status = hidesOutcome(errorCodeOf(error)) ? 'unknown' : 'failed';
      throw error;
    }
  };
  const through = (inner: (call: ToolCall) => Promise<unknown>) =>
    around(settings.middleware, 'tool', { id, name, input }, scope.toolContext(effect, id), inner);
  const work = (seen: Observation) => {
    const earlier = handedOut ?? run.record.started.get(effect.key);
    if (earlier) Object.assign(seen, { input: (handedOut?.asker ?? earlier).input }, verdictOf(earlier));
    if (handedOut?.asker) return through(() => noting(continueTool(scope, effect, tool, handedOut)));
    // It is running elsewhere, so only its result counts, whatever a deploy has made of the tool since.
    if (handedOut) return through(() => noting(awaitResult(scope, effect, handedOut)));
    if (run.record.started.has(effect.key) && !tool?.idempotent && !tool?.readOnly)
      return noting(Promise.reject(new MullError('unknown_outcome', PROMPTS.unknown)));
    // First, as a broken call may have lost its name too.
    if (problem) throw new MullError('invalid_arguments', problem);
    if (!tool) {
      const usable = settings.tools.infos.map((info) => info.name).filter((each) => !scope.hidden?.includes(each));
      const when = scope.hidden?.includes(name) ? ' in this step' : '';
      throw new MullError('unknown_tool', `There is no tool "${name}"${when}: ${suggest(name, usable)}`);
    }
    return through(async (call) => {
      const value = await approve(scope, effect, tool, { id, name, input: call.input }, seen, terms);
      const approved = { id, name, input: seen.input as JsonObject, ...verdictOf(seen) };
      if (terms.before) {
        if (seen.approved) run.queued.set(effect.key, approved);
        await run.behind(effect, terms.before);
        run.queued.delete(effect.key);
      }
      const reason = terms.skip?.();
      if (reason) throw new MullError('skipped', reason);
      onRun();
      return noting(runTool(scope, effect, tool, approved, value));
    });
  };
  const seen = await observe(scope, work, withValue);
  seen.id = id;
  if (seen.errorCode === 'not_approved') status ??= 'denied';
  if (seen.errorCode === 'skipped') status ??= 'skipped';
  if (terms.listed && status) seen.status = status;
  return seen;
}

/** A peer's own calls are the effects, so only its approval and its result are journaled, and middleware runs on replay too. */
async function throughPeer(
  scope: Scope,
  tool: Tool,
  call: ToolCall,
  effect: EffectOptions,
  askPeer: AskPeer,
  withValue: boolean | undefined,
  interrupted: (began: boolean) => void,
  verdict: Observation | undefined,
): Promise<Observation> {
  const { run, settings } = scope;
  let began = false;
  const inner = async (input: JsonObject, seen: Observation) => {
    const onAbandon = () => run.paused && interrupted(false);
    const { content, isError, whole, json, ...gate } = await scope.effect(
      { ...effect, kind: 'peer', onAbandon },
      (pending) =>
        observe(
          scope,
          async (noted) => void (await approve(scope, pending, tool, { ...call, input }, noted, { verdict })),
        ),
    );
    Object.assign(seen, gate);
    if (isError) throw new MullError(gate.errorCode ?? 'Error', textOf(content ?? []).replace('Error: ', ''));
    began = true;
    return askPeer(tool, String(gate.input?.message));
  };
  const work = (seen: Observation) =>
    run.inHook(() =>
      around(settings.middleware, 'tool', call, scope.toolContext(scope, call.id), ({ input }) =>
        run.inHook(() => inner(input, seen), -1),
      ),
    );
  try {
    const seen = await observe(scope, work, withValue);
    if (scope.stop) return seen;
    // However long the middleware took, a replay gives the result at the same point among the others.
    return await scope.effect({ ...effect, kind: 'answer' }, async () => ({ ...seen, id: call.id }));
  } catch (stop) {
    interrupted(began);
    throw stop;
  }
}
