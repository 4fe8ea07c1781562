import type { Limits } from '../contracts/agent.js';
import type { CallPart, ResultPart } from '../contracts/message.js';
import type { JsonSchema } from '../contracts/model.js';
import type { Strategy } from '../contracts/strategy.js';
import type { Schema, Tool } from '../contracts/tool.js';
import type { Conversation } from '../conversation/conversation.js';
import type { RunState } from '../scope/run-state.js';
import { type Budget, Scope } from '../scope/scope.js';
import type { Settings } from '../scope/settings.js';
import { Slots } from '../scope/slots.js';
import type { Attempt } from '../writes/attempt.js';

export interface StrategyRunOptions {
  strategy: Strategy;
  conversation: Conversation;
  settings: Settings;
  /** The limits that it adds to its parent's. */
  limits: Partial<Limits>;
  /** A limit is followed by a closing call. */
  close: boolean;
  /** What the strategy is told of the answer's form, and what the answer is checked against. */
  shape?: JsonSchema;
  output?: Schema;
  signal?: AbortSignal;
  /** For a sub-run, the agent whose strategy began it. */
  agent?: StrategyRun;
  /** The agents that have had the conversation so far in this run. */
  handedTo?: readonly string[];
  attempt?: Attempt;
}

/** One strategy at work on one task: the run itself, a sub-run or a peer. */
export interface StrategyRun extends StrategyRunOptions {
  scope: Scope;
  startedAt: number;
  startedElapsed: number;
  /** The tool calls of an agent's strategy and its sub-runs, with their results. */
  calls: [CallPart, ResultPart][];
  /** Where the work goes on once the strategy's own scope has closed. */
  laterScope?: Scope;
  /** The tool whose agent is to take over, and that agent's conversation once it has. */
  handoff?: Tool;
  successor?: Conversation;
}

/** Opens a scope for a strategy, with a call and a fifth of the time held back if it is to close. */
export function open(run: RunState, parent: Scope | undefined, path: string, options: StrategyRunOptions): StrategyRun {
  const { strategy, settings, close, signal } = options;
  const { maxModelCalls, maxTokens, maxCost, totalTimeoutMs, maxConcurrentTools } = options.limits;
  const { at, elapsed } = run.timeline;
  const spareMs = close ? Math.min(settings.limits.stepTimeoutMs, (totalTimeoutMs ?? 0) / 5) : 0;
  const budget: Budget = {
    maxModelCalls: close && maxModelCalls ? Math.max(1, maxModelCalls - 1) : maxModelCalls,
    deadline: totalTimeoutMs && elapsed + totalTimeoutMs - spareMs,
    maxTokens,
    maxCost,
    closing: close ? 'reserve' : undefined,
    toolSlots: maxConcurrentTools ? new Slots(maxConcurrentTools) : undefined,
    signal,
  };
  const scope = new Scope(run, parent, path, settings, budget, undefined, options.attempt);
  run.upgraded ||= run.record.differs(path, strategy);
  scope.strategy = { name: strategy.name, version: strategy.version };
  return { ...options, scope, calls: [], startedAt: at, startedElapsed: elapsed };
}

/** Opens a scope in place of the strategy's own, which has closed. It adds to that one's usage and steps. */
export function continueIn(current: StrategyRun, settings: Settings, budget: Budget): Scope {
  const { run, parent, path } = current.scope;
  current.laterScope = new Scope(run, parent, path, settings, { ...budget, signal: current.signal }, current.scope);
  return current.laterScope;
}
