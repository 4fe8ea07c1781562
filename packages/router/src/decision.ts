import type { StrategyContext } from '@mull/core';

export type ReasoningDecision = {
  complexity: 'simple' | 'complex';
  /** For people. */
  reason: string;
  /** Higher is harder, on the classifier's own scale. `null` when a model gave the verdict. */
  score: number | null;
};

export interface Classifier {
  /** `route()` journals the answer, so it may be slow or impure. */
  classify(query: string, options?: { signal?: AbortSignal }): ReasoningDecision | Promise<ReasoningDecision>;
  /** `route()` calls this instead, if it is there: a classifier that asks a model does so on the run's budget. */
  classifyInRun?(query: string, context: StrategyContext): Promise<ReasoningDecision>;
}
