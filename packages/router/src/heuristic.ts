import type { ReasoningDecision } from './decision.js';
import { signalsOf } from './signals.js';
import { signalsInFormat1 } from './v1.js';

interface Settings {
  threshold?: number;
  journalFormat?: number;
}

/** Adds up the weights of a query's signs of complexity. */
export function heuristic(query: string, { threshold = 2, journalFormat }: Settings = {}): ReasoningDecision {
  const signals = journalFormat === 1 ? signalsInFormat1(query) : signalsOf(query);
  const score = signals.reduce((sum, [, weight]) => sum + weight, 0);
  const named = signals.map(([name]) => name).join(', ');
  return {
    complexity: score >= threshold ? 'complex' : 'simple',
    reason: `Scored ${score} against a threshold of ${threshold}: ${named || 'no sign of complexity'}.`,
    score,
  };
}

/** For when a better classifier gave no verdict. */
export function heuristicBecause(problem: string, query: string, settings: Settings): ReasoningDecision {
  const decision = heuristic(query, settings);
  return { ...decision, reason: `${decision.reason} The heuristic decided, as the classifier failed: ${problem}` };
}
