import type { AgentOptions, Limits } from '../contracts/agent.js';
import type { ContentPart, Message } from '../contracts/message.js';
import type { Result } from '../contracts/result.js';
import type { Outcome } from '../contracts/strategy.js';
import type { Tool, ToolInfo } from '../contracts/tool.js';
import { Conversation } from '../conversation/conversation.js';
import { PROMPTS } from '../conversation/prompts.js';
import { MullError, type RunError, toRunError } from '../errors.js';
import { textOf, textPart, toParts } from '../parts.js';
import type { Scope } from '../scope/scope.js';
import type { Settings } from '../scope/settings.js';
import { narrow } from '../tools/define-tool.js';
import { effect, reason } from './context.js';
import { type Finished, finish } from './ending.js';
import { refusalOf, withoutUnchecked } from './guardrails.js';
import { outputShape } from './output.js';
import { settingsOf } from './settings.js';
import { publish } from './steps.js';
import { continueIn, type StrategyRun, type StrategyRunOptions } from './strategy-run.js';
import { subRun } from './sub-run.js';

/** How often one agent may be handed the conversation in one run. */
const MAX_TURNS_EACH = 2;

/** What a peer began with. Like the run's header, it holds for the rest of the run, whatever is deployed. */
interface PeerStart {
  instructions?: string;
  tools?: readonly ToolInfo[];
  limits?: Limits;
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

/** Runs an agent's strategy to its ending, or that of the agent which it hands the conversation to. */
export async function runAgent(current: StrategyRun): Promise<Finished> {
  const outcome = current.handoff ? {} : await reason(current);
  const { handoff, handedTo = [] } = current;
  if (!handoff || outcome.status === 'cancelled') return finish(current, outcome);
  if (handedTo.filter((name) => name === handoff.name).length >= MAX_TURNS_EACH) {
    const message = `The agents keep handing the conversation to each other: ${[...handedTo, handoff.name].join(', ')}.`;
    current.scope.run.emit(current.scope.path, { type: 'warning', code: 'loop', message });
    return finish(current, { status: 'limited', reason: 'loop' });
  }
  return finish(current, await handOver(current, handoff), false);
}

/** Stops the agent's strategy, so that `runAgent` goes on with the tool's agent. The first hand-off counts. */
export function handOff(caller: StrategyRun, tool: Tool): void {
  const agent = caller.agent ?? caller;
  agent.handoff ??= tool;
  agent.scope.halt('handoff');
}

export async function askPeer({ scope, conversation }: StrategyRun, tool: Tool, message: string): Promise<string> {
  const own = new Conversation(toParts(message), [], conversation.view, conversation.keepsEdits);
  const { answer, reason: limit, error, trace } = await runPeer(scope, tool, own, { quiet: true });
  if (error?.code === 'guardrail') throw new MullError(error.code, error.message);
  if (answer === undefined) throw new Error(trace.conclusion);
  return limit ? `${answer}\n\n(Stopped early by its ${limit} limit.)` : answer;
}

async function handOver(current: StrategyRun, tool: Tool): Promise<Outcome> {
  const { conversation, settings, limits, shape, handedTo = [] } = current;
  const { run, path, usage } = current.scope;
  current.scope.close();
  run.emit(path, { type: 'agent.handoff', to: tool.name });
  const said = conversation.said();
  // Strategies put the task after the history, so it is said again after all that has happened since.
  const note = textPart(PROMPTS.handedOver);
  const [task, history]: [ContentPart[], readonly Message[]] =
    said.length > conversation.opening.length
      ? [[note, ...conversation.task], said]
      : [conversation.task, conversation.history];
  const left = (limit: number | undefined, spent = 0) => limit && Math.max(Number.MIN_VALUE, limit - spent);
  const budget = {
    maxModelCalls: limits.maxModelCalls && limits.maxModelCalls - usage.modelCalls,
    maxTokens: left(limits.maxTokens, usage.totalTokens),
    maxCost: left(limits.maxCost, usage.cost),
    totalTimeoutMs: left(limits.totalTimeoutMs, run.timeline.elapsed - current.startedElapsed),
  };
  const scope = continueIn(current, settings, { toolSlots: current.scope.budget.toolSlots });
  const next = new Conversation(task, history, conversation.view);
  current.successor = next;
  try {
    const result = await runPeer(scope, tool, next, {
      quiet: settings.quiet,
      budget,
      shape,
      handedTo: [...handedTo, tool.name],
    });
    const messages = result.messages.filter(({ content }) => !content.includes(note));
    // An agent further on may have it by now.
    const last = messages.pop() as Message;
    return { ...result, messages: [...messages, { holder: tool.name, ...last }] };
  } catch (error) {
    return { status: 'failed', error: toRunError(error, 'strategy_failed') };
  } finally {
    scope.close();
  }
}

type PeerTerms = Pick<Settings, 'quiet'> &
  Pick<StrategyRunOptions, 'shape' | 'handedTo'> & { budget?: Partial<Limits> };

/** Another agent as a sub-run of `scope`, with its own model, tools, limits and guardrails. */
async function runPeer(scope: Scope, tool: Tool, conversation: Conversation, terms: PeerTerms): Promise<Result> {
  const { run, settings: outer } = scope;
  const peer = tool.peer as AgentOptions;
  const { strategy = run.inputs.defaultStrategy, instructions, guardrails } = peer;
  const own = settingsOf(peer);
  const { data } = run.inputs;
  const ms = own.limits.stepTimeoutMs;
  const began = await effect(scope, `instructions of ${tool.name}`, async (signal) => {
    const text = await (typeof instructions === 'function' ? instructions(data) : instructions);
    if (run.format === 1) return text;
    const task = textOf(conversation.task.filter((part) => textOf([part]) !== PROMPTS.handedOver));
    const refusal = guardrails?.input && (await refusalOf(guardrails.input, task, { data, ms, signal }));
    return { instructions: text, tools: own.tools.infos, limits: own.limits, refusal, guarded: !!guardrails?.output };
  });
  const start: PeerStart = typeof began === 'object' ? began : { instructions: began };
  if (start.refusal) throw new MullError(start.refusal.code, start.refusal.message);

  const limits = { ...(start.limits ?? own.limits) };
  for (const [name, left] of Object.entries(terms.budget ?? {}) as [keyof Limits, number | undefined][]) {
    if (left !== undefined) limits[name] = Math.min(left, limits[name] ?? Infinity);
  }
  const heldSteps = start.guarded ? [] : outer.heldSteps;
  const settings: Settings = {
    ...own,
    instructions: start.instructions,
    tools: narrow(own.tools, start.tools ?? own.tools.infos),
    limits: { ...limits, maxCost: limits.maxCost ?? outer.limits.maxCost },
    prices: { ...outer.prices, ...own.prices },
    middleware: [...outer.middleware, ...own.middleware],
    compaction: own.compaction ?? outer.compaction,
    quiet: terms.quiet || start.guarded,
    heldSteps,
  };
  // After a hand-off, the form that the run was asked for comes before the agent's own.
  const output = terms.shape ? undefined : peer.output;
  const shape = terms.shape ?? (output && outputShape(output));
  const options = { strategy, conversation, settings, limits, close: true, shape, output, handedTo: terms.handedTo };
  return subRun(scope, tool.name, options, async (child) => {
    const finished = await runAgent(child);
    const { answer } = finished.ending;
    if (!start.guarded) return finished;
    if (answer === undefined) return withoutUnchecked(child, finished);
    const check = (signal: AbortSignal) => refusalOf(guardrails?.output, answer, { data, ms, signal });
    const refusal = await effect(scope, `guardrail of ${tool.name}`, check);
    if (refusal) return withoutUnchecked(child, finished, refusal);
    publish(run, heldSteps ?? [], outer.heldSteps);
    return finished;
  });
}
