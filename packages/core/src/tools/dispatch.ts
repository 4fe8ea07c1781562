import type { JsonObject, ResultPart } from '../contracts/message.js';
import type { ToolRequest, ToolResult } from '../contracts/strategy.js';
import type { Tool, ToolCall } from '../contracts/tool.js';
import type { Conversation } from '../conversation/conversation.js';
import { PROMPTS } from '../conversation/prompts.js';
import { RECALL_TOOL } from '../conversation/sent-view.js';
import { describe, MullError } from '../errors.js';
import { suggest } from '../options.js';
import { errorResult, textOf, textPart } from '../parts.js';
import { around } from '../scope/middleware.js';
import type { PendingEffect } from '../scope/pending-effect.js';
import type { EffectOptions, Scope } from '../scope/scope.js';
import { isStop } from '../stop.js';
import { approve } from './approval.js';
import { infoOf } from './define-tool.js';
import { type Observation, observationOf, toolValue, verdictOf } from './observation.js';
import { awaitResult, runTool } from './run-tool.js';

/** How the layer above runs another agent: for an answer, or to take over. */
export interface Peers {
  ask(tool: Tool, message: string): Promise<string>;
  handOff(tool: Tool): void;
  /** Is told of each call that has ended, which an agent that takes over must know of. */
  note(call: ToolCall, result: ResultPart): void;
}

/** The one path of every tool call: allowlist, middleware, repair, validation, approval, deadline, cap, audit. */
export async function dispatch(
  scope: Scope,
  conversation: Conversation,
  asked: ToolRequest,
  peers: Peers,
): Promise<ToolResult> {
  const { run, settings } = scope;
  const { name, input = {}, problem, withValue } = asked;
  const note = (id: string | undefined, text: string) =>
    id && conversation.results.set(id, errorResult({ id, name }, text));
  if (scope.stop) {
    note(asked.id, PROMPTS.notRun);
    return scope.refuse();
  }
  const call = { id: run.dispatchIds.claim(asked.id), name, input };
  const started = run.timeline.at;
  const allowed = settings.tools.byName.get(name) ?? (name === RECALL_TOOL ? conversation.view.recall : undefined);
  const tool = scope.hidden?.includes(name) ? undefined : allowed;
  scope.emit({ type: 'tool.call', ...call });
  scope.charge({ toolCalls: 1 });
  const turn = scope.usage.toolCalls;

  const audit = (seen: Observation) => {
    if (!run.listening) return;
    const { content = [], whole, json, isError, errorCode, approved, reason, originalInput } = seen;
    const value = !isError && (json || whole !== undefined) ? toolValue(seen) : undefined;
    const told = { text: textOf(content), value, isError: !!isError, errorCode, approved, reason, originalInput };
    scope.emit({
      type: 'tool.result',
      ...call,
      input: seen.input ?? input,
      ...told,
      durationMs: run.timeline.at - started,
    });
  };
  const interrupted = (began: boolean) => {
    const text = began ? PROMPTS.unknown : run.paused ? PROMPTS.notApproved : PROMPTS.notRun;
    note(asked.id, text);
    // A paused call gets its one result on the resume.
    if (!run.paused)
      audit({ content: [textPart(text)], isError: true, errorCode: began ? 'unknown_outcome' : 'not_run' });
  };
  const effect: EffectOptions = {
    kind: 'tool',
    name,
    identity: () => [name, input],
    tell: () => ({ input }),
    onAbandon: (key) => interrupted(run.record.started.has(key) || !!tool?.external),
  };

  const seen =
    tool?.peer && !tool.handoff && !problem
      ? await askPeer(scope, tool, call, { ...effect, onAbandon: undefined }, peers, withValue, interrupted)
      : await scope.effect(effect, (pending) => execute(scope, pending, tool, { ...asked, ...call }));
  audit(seen);
  const result: ResultPart = { type: 'result', id: asked.id ?? call.id, name, content: seen.content ?? [] };
  if (seen.isError) result.isError = true;
  if (seen.errorCode) result.errorCode = seen.errorCode;
  conversation.results.set(result.id, result);
  peers.note(call, result);
  scope.tally(!!seen.isError, turn);
  if (seen.isError) return result;
  if (tool?.catalog) noteFound(scope, tool.catalog, toolValue(seen));
  if (tool?.handoff) peers.handOff(tool);
  return withValue ? { ...result, value: toolValue(seen), ...(seen.originalInput && { edited: seen.input }) } : result;
}

function noteFound({ run }: Scope, catalog: readonly Tool[], listed: unknown): void {
  const names = Array.isArray(listed) ? listed.map((item) => item?.name) : [];
  for (const tool of catalog) if (names.includes(tool.name)) run.found.set(tool.name, infoOf(tool));
}

/** Turns whatever `work` returns or throws into an observation. */
async function observe(scope: Scope, work: (seen: Observation) => unknown, withValue?: boolean): Promise<Observation> {
  const seen: Observation = {};
  const max = scope.settings.limits.maxObservationChars;
  try {
    Object.assign(seen, observationOf(await work(seen), max, withValue));
  } catch (error) {
    if (isStop(error)) throw error;
    seen.content = observationOf(`Error: ${describe(error)}`, max).content;
    seen.isError = true;
    // A subclass of Error inherits the name "Error", unless it sets its own.
    const { code, name } = Object(error);
    const kind = name === 'Error' ? (error as Error).constructor.name.replace(/^Object$|^$/, name) : name;
    seen.errorCode = [code, kind].find((label) => typeof label === 'string');
  }
  if (seen.originalInput) seen.content?.push(textPart(PROMPTS.edited(seen.input as JsonObject)));
  return seen;
}

function execute(
  scope: Scope,
  effect: PendingEffect,
  tool: Tool | undefined,
  asked: ToolCall & ToolRequest,
): Promise<Observation> {
  const { run, settings } = scope;
  const { id, name, input, problem, withValue } = asked;
  const waited = run.record.waited.get(effect.key);
  const handedOut = waited?.external ? waited : undefined;
  const through = (inner: (call: ToolCall) => Promise<unknown>) =>
    around(settings.middleware, 'tool', { id, name, input }, scope.toolContext(effect, id), inner);
  const work = (seen: Observation) => {
    const earlier = handedOut ?? run.record.started.get(effect.key);
    if (earlier) Object.assign(seen, { input: earlier.input }, verdictOf(earlier));
    // It is running elsewhere, so only its result counts, whatever a deploy has made of the tool since.
    if (handedOut) return through(() => awaitResult(scope, effect, handedOut));
    if (run.record.started.has(effect.key) && !tool?.idempotent)
      throw new MullError('unknown_outcome', PROMPTS.unknown);
    // First, as a broken call may have lost its name too.
    if (problem) throw new MullError('invalid_arguments', problem);
    if (!tool) {
      const usable = settings.tools.infos.map((info) => info.name).filter((each) => !scope.hidden?.includes(each));
      const when = scope.hidden?.includes(name) ? ' in this step' : '';
      throw new MullError('unknown_tool', `There is no tool "${name}"${when}: ${suggest(name, usable)}`);
    }
    return through(async (call) => {
      const value = await approve(scope, effect, tool, { id, name, input: call.input }, seen);
      return runTool(scope, effect, tool, { id, name, input: seen.input as JsonObject, ...verdictOf(seen) }, value);
    });
  };
  return observe(scope, work, withValue);
}

/** A peer's own calls are the effects, so only its approval and its result are journaled, and middleware runs on replay too. */
async function askPeer(
  scope: Scope,
  tool: Tool,
  call: ToolCall,
  effect: EffectOptions,
  peers: Peers,
  withValue: boolean | undefined,
  interrupted: (began: boolean) => void,
): Promise<Observation> {
  const { run, settings } = scope;
  let began = false;
  const inner = async (input: JsonObject, seen: Observation) => {
    const onAbandon = () => run.paused && interrupted(false);
    const { content, isError, whole, json, ...gate } = await scope.effect(
      { ...effect, kind: 'peer', onAbandon },
      (pending) =>
        observe(scope, async (noted) => void (await approve(scope, pending, tool, { ...call, input }, noted))),
    );
    Object.assign(seen, gate);
    if (isError) throw new MullError(gate.errorCode ?? 'Error', textOf(content ?? []).replace('Error: ', ''));
    began = true;
    return peers.ask(tool, String(gate.input?.message));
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
    return await scope.effect({ ...effect, kind: 'answer' }, async () => seen);
  } catch (stop) {
    interrupted(began);
    throw stop;
  }
}
