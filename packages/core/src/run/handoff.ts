import type { ContentPart, Message } from '../contracts/message.js';
import type { Outcome } from '../contracts/strategy.js';
import type { Tool } from '../contracts/tool.js';
import { Conversation } from '../conversation/conversation.js';
import { PROMPTS } from '../conversation/prompts.js';
import { mend } from '../conversation/transcript.js';
import { toRunError } from '../errors.js';
import { textPart } from '../parts.js';
import { reason } from './context.js';
import { holdingWrites } from './dry-run.js';
import { type Finished, finish } from './ending.js';
import { runPeer } from './peers.js';
import { continueIn, type StrategyRun } from './strategy-run.js';

/** How often one agent may be handed the conversation in one run. */
const MAX_TURNS_EACH = 2;

/** Runs an agent's strategy to its ending, or that of the agent which it hands the conversation to. */
export async function runAgent(current: StrategyRun): Promise<Finished> {
  const { holds } = current.settings;
  if (holds) current.strategy = holdingWrites(current.strategy, holds);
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
  const { chain } = caller.scope;
  const rehearsal = chain.slice(0, chain.indexOf(agent.scope)).findLast(({ attempt }) => attempt.pass?.holding);
  // The plan ends here. The hand-off is asked for again once its writes are real.
  if (!rehearsal) agent.handoff ??= tool;
  (rehearsal ?? agent.scope).halt('handoff');
}

/** The conversation with every call that was made. A plan or a program keeps its calls out of its messages. */
function storyOf({ conversation, calls }: StrategyRun): Message[] {
  const said = conversation.said();
  const parts = said.slice(conversation.history.length).flatMap(({ content }) => content);
  const ids = new Set(parts.map((part) => part.type === 'result' && part.id));
  const told = calls.filter(([{ id }]) => ids.has(id));
  const turns = calls
    .filter((call) => !told.includes(call))
    .flatMap(([call, result]): Message[] => [
      { role: 'assistant', content: [call] },
      { role: 'user', content: [result] },
    ]);
  // Messages with none of the calls in them are the strategy's own prompts.
  return mend([...(told.length ? said : conversation.opening), ...turns]);
}

async function handOver(current: StrategyRun, tool: Tool): Promise<Outcome> {
  const { conversation, settings, limits, shape, handedTo = [] } = current;
  const { run, path, usage } = current.scope;
  current.scope.close();
  run.emit(path, { type: 'agent.handoff', to: tool.name });
  const said = storyOf(current);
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
  } catch (thrown) {
    const error = toRunError(thrown, 'strategy_failed');
    // A task that the agent refused must not reach a model with the next turn.
    return { status: 'failed', error, messages: error.code === 'guardrail' ? conversation.history : said };
  } finally {
    scope.close();
  }
}
