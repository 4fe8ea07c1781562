import type { AgentOptions, Guardrail, Limits } from '../contracts/agent.js';
import type { ChosenExample } from '../contracts/example.js';
import type { Result } from '../contracts/result.js';
import type { Tool, ToolInfo } from '../contracts/tool.js';
import { Conversation } from '../conversation/conversation.js';
import { PROMPTS } from '../conversation/prompts.js';
import { MullError, type RunError, toRunError } from '../errors.js';
import { chooseExamples } from '../examples/choose.js';
import { textOf, toParts } from '../parts.js';
import type { Scope } from '../scope/scope.js';
import type { Settings } from '../scope/settings.js';
import { isStop } from '../stop.js';
import { narrow } from '../tools/define-tool.js';
import { Attempt } from '../writes/attempt.js';
import { WRITE_PROMPTS } from '../writes/prompts.js';
import { listWrites } from '../writes/write.js';
import { effect } from './context.js';
import { refusalOf, refusedTurns, UNDECIDED, withoutTurns, withoutUnchecked, wordsIn } from './guardrails.js';
import { runAgent } from './handoff.js';
import { outputShape } from './output.js';
import { settingsOf } from './settings.js';
import { publish } from './steps.js';
import type { StrategyRun, StrategyRunOptions } from './strategy-run.js';
import { subRun } from './sub-run.js';

/** What a peer began with. Like the run's header, it holds for the rest of the run, whatever is deployed. */
interface PeerStart extends Pick<Settings, 'holds'> {
  instructions?: string;
  /** The turns of the history that its input guardrail refused. */
  refused?: number[];
  examples?: readonly ChosenExample[];
  tools: readonly ToolInfo[];
  limits: Limits;
  refusal?: RunError;
  guarded?: boolean;
}

/** Every tool that an agent can reach, its peers' included. Agents may name each other. */
export function reachableTools(tools: readonly Tool[] = [], through = (_tool: Tool) => true): Set<Tool> {
  const reached = new Set(tools);
  for (const tool of reached) {
    for (const next of [...(tool.catalog ?? []), ...((through(tool) && tool.peer?.tools) || [])]) reached.add(next);
  }
  return reached;
}

export async function askPeer({ scope, conversation }: StrategyRun, tool: Tool, message: string): Promise<string> {
  const own = new Conversation(toParts(message), [], conversation.view);
  const { answer, reason: limit, error, trace, changes } = await runPeer(scope, tool, own, { quiet: true });
  if (answer !== undefined && !limit) return answer;
  // Whoever decides what to do next must know what the peer had done by then.
  const its = new Set(changes.map(({ input }) => input));
  const lines = listWrites(scope.attempt.writes.filter(({ input }) => its.has(input)));
  const done = lines.length
    ? `
${WRITE_PROMPTS.partial(lines)}`
    : '';
  if (error?.code === 'guardrail') throw new MullError(error.code, error.message + done);
  if (answer === undefined) throw new Error(trace.conclusion + done);
  return `${answer}

(Stopped early by its ${limit} limit.)${done}`;
}

/** A peer's settings, with the rules of the agents round it, which hold for its calls too. */
export const insidePeer = (outer: Settings, peer: AgentOptions, own = settingsOf(peer)): Settings => ({
  ...own,
  middleware: [...outer.middleware, ...own.middleware],
  policies: [...(peer.approve ? [peer.approve] : []), ...(outer.policies ?? [])],
  confirmWrites: outer.confirmWrites || own.confirmWrites,
});

type PeerTerms = Pick<Settings, 'quiet'> &
  Pick<StrategyRunOptions, 'shape' | 'handedTo'> & { budget?: Partial<Limits> };

/** Another agent as a sub-run of `scope`. While it works, steering messages must pass its input guardrail too. */
export async function runPeer(scope: Scope, tool: Tool, conversation: Conversation, terms: PeerTerms): Promise<Result> {
  const guard = { input: tool.peer?.guardrails?.input };
  if (guard.input) scope.run.guards.add(guard);
  try {
    return await startPeer(scope, tool, conversation, terms);
  } finally {
    scope.run.guards.delete(guard);
  }
}

/** The peer has its own model, tools, limits and guardrails. */
async function startPeer(scope: Scope, tool: Tool, conversation: Conversation, terms: PeerTerms): Promise<Result> {
  const { run, settings: outer } = scope;
  const peer = tool.peer as AgentOptions;
  const { strategy = run.inputs.defaultStrategy, instructions, guardrails } = peer;
  const own = settingsOf(peer);
  const { data } = run.inputs;
  const ms = own.limits.stepTimeoutMs;
  // A guardrail that could not decide fails its effect, so that a retry asks it again.
  const check = async (guardrail: Guardrail | undefined, text: string, signal: AbortSignal) => {
    const refusal = await refusalOf(guardrail, text, { data, ms, signal });
    if (refusal?.message.startsWith(UNDECIDED)) throw new MullError(refusal.code, refusal.message);
    return refusal;
  };
  const start: PeerStart = await effect(scope, `instructions of ${tool.name}`, async (signal) => {
    const text = await (typeof instructions === 'function' ? instructions(data) : instructions);
    const parts = conversation.task.filter((part) => textOf([part]) !== PROMPTS.handedOver);
    const task = textOf(parts);
    let refusal: RunError | undefined;
    for (const text of guardrails?.input ? [wordsIn(parts), ...run.steering.texts] : [])
      refusal ??= await check(guardrails?.input, text, signal);
    // It has seen all up to the last turn that it held. What follows the caller's task is the runtime's own.
    const from = conversation.history.findLastIndex(({ holder }) => holder === tool.name) + 1;
    const earlier = conversation.history.slice(0, run.record.header.history.length);
    const refused =
      guardrails?.input && !refusal
        ? await refusedTurns(earlier, from, (text) => check(guardrails.input, text, signal))
        : undefined;
    const examples = peer.examples && (await chooseExamples(peer.examples, task));
    return {
      examples,
      instructions: text,
      tools: own.tools.infos,
      limits: own.limits,
      refusal,
      refused,
      guarded: !!guardrails?.output,
      holds: own.holds,
    };
  });
  if (start.refusal) throw new MullError(start.refusal.code, start.refusal.message);
  if (start.refused?.length) conversation.replaceHistory(withoutTurns(conversation.history, start.refused));

  const limits = { ...start.limits };
  for (const [name, left] of Object.entries(terms.budget ?? {}) as [keyof Limits, number | undefined][]) {
    if (left !== undefined) limits[name] = Math.min(left, limits[name] ?? Infinity);
  }
  const heldSteps = start.guarded ? [] : outer.heldSteps;
  const settings: Settings = {
    ...insidePeer(outer, peer, own),
    // An agent that is handed the conversation is reviewed as the one before it was.
    holds: (scope.attempt.passes.length ? undefined : outer.holds) ?? start.holds,
    instructions: start.instructions,
    examples: start.examples,
    tools: narrow(own.tools, start.tools),
    limits: { ...limits, maxCost: limits.maxCost ?? outer.limits.maxCost },
    prices: { ...outer.prices, ...own.prices },
    compaction: own.compaction ?? outer.compaction,
    quiet: terms.quiet || start.guarded,
    heldSteps,
  };
  // After a hand-off, the form that the run was asked for comes before the agent's own.
  const output = terms.shape ? undefined : peer.output;
  const shape = terms.shape ?? (output && outputShape(output));
  const options = { strategy, conversation, settings, limits, close: true, shape, output, handedTo: terms.handedTo };
  const attempt = new Attempt(scope.attempt);
  attempt.follow(() => undefined);
  return subRun(scope, tool.name, { ...options, attempt }, async (child) => {
    const finished = await runAgent(child);
    const { answer } = finished.ending;
    if (!start.guarded) return finished;
    if (answer === undefined) return withoutUnchecked(child, finished);
    const refusal = await effect(scope, `guardrail of ${tool.name}`, (signal) =>
      check(guardrails?.output, answer, signal),
    ).catch((error) => (isStop(error) ? Promise.reject(error) : toRunError(error, 'guardrail')));
    if (refusal) return withoutUnchecked(child, finished, refusal);
    publish(run, heldSteps ?? [], outer.heldSteps);
    return finished;
  });
}
