import type { Limits, Model } from '@mull/core';
import type { Definition } from './schema/agent.js';
import { milliseconds } from './schema/values.js';

function least(...limits: (number | undefined)[]): number | undefined {
  const given = limits.filter((limit) => limit !== undefined);
  return given.length ? Math.min(...given) : undefined;
}

/** Where two keys bound one thing, the tighter holds. A file with no strategy keeps core's defaults, and a slow model its own. */
export function limitsOf(
  { reasoning = {}, max_turns, run_timeout, budget = {} }: Definition,
  model: Model,
): Partial<Limits> {
  const defaults = reasoning.strategy ? { steps: 8, stepMs: 30_000, totalMs: 180_000 } : undefined;
  return {
    maxSteps: least(reasoning.max_steps, max_turns) ?? defaults?.steps,
    stepTimeoutMs: milliseconds(reasoning.step_timeout) ?? model.limits?.stepTimeoutMs ?? defaults?.stepMs,
    totalTimeoutMs:
      least(milliseconds(reasoning.total_timeout), milliseconds(run_timeout)) ??
      model.limits?.totalTimeoutMs ??
      defaults?.totalMs,
    maxModelCalls: budget.max_llm_calls,
    maxTokens: budget.max_tokens,
    maxCost: budget.max_cost,
  };
}
