import type { ReasoningDecision } from './decision.js';
import { signalsOf } from './signals.js';

/** Adds up the weights of a query's signs of complexity. */
export function heuristic(query: string, threshold = 2): ReasoningDecision {
  const signals = signalsOf(query);
  const score = signals.reduce((sum, [, weight]) => sum + weight, 0);
  const named = signals.map(([name]) => name).join(', ');
  return {
    complexity: score >= threshold ? 'complex' : 'simple',
    reason: `Scored ${score} against a threshold of ${threshold}: ${named || 'no sign of complexity'}.`,
    score,
  };
}

/** For when a better classifier gave no verdict. */
export function heuristicBecause(problem: string, query: string, threshold?: number): ReasoningDecision {
  const decision = heuristic(query, threshold);
  return { ...decision, reason: `${decision.reason} The heuristic decided, as the classifier failed: ${problem}` };
}
