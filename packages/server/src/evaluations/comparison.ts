import { compare, findingsOf } from '@mull/compare';
import type { ComparisonResponse, EvaluationRequest } from '../debug-api.js';
import type { Services } from '../services.js';
import { type LiveEvaluation, prepare } from './evaluation.js';

export async function startComparison(
  services: Services,
  request: EvaluationRequest,
  context: unknown,
): Promise<LiveEvaluation> {
  const { options, controller, unpriced, start } = await prepare(services, services.catalog, request, context);
  const strategies = ['plain', ...start.strategies];
  const state: ComparisonResponse = { ...start, strategies, tasks: options.tasks, outcomes: [] };
  const done = compare({
    ...options,
    // An agent learns no rule from the tasks that it is judged on.
    metadata: { comparison: state.id, learn: false },
    onProgress: ({ outcome: { steps, ...outcome } }) =>
      state.outcomes.push({ ...outcome, ...(unpriced.has(outcome.runId) && { costPartial: true }) }),
  }).then(
    (comparison) => {
      state.status = comparison.unfinished ? 'cancelled' : 'completed';
      state.report = { ...findingsOf(comparison), strategies: comparison.strategies };
    },
    ({ message }) => Object.assign(state, { status: 'failed', error: { message } }),
  );
  return { state, controller, done };
}
