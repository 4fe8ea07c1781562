import type { Ending, Result } from '../contracts/result.js';
import type { Outcome } from '../contracts/strategy.js';
import { textOf } from '../parts.js';
import type { Scope } from '../scope/scope.js';
import type { Finished } from './ending.js';
import { recordStep } from './steps.js';
import type { StrategyRun } from './strategy-run.js';

function confidenceOf({ toolTally: { clean, failed } }: Scope, { confidence, trace }: Outcome) {
  if (confidence && Number.isFinite(confidence.value)) {
    return { value: Math.min(1, Math.max(0, confidence.value)), basis: confidence.basis };
  }
  if (typeof trace?.confidence === 'number') return { value: trace.confidence, basis: trace.confidenceBasis };
  const calls = clean + failed;
  return calls
    ? { value: clean / calls, basis: `${clean} of ${calls} tool calls succeeded` }
    : { value: null, basis: null };
}

export const conclusionOf = ({
  status,
  answer,
  reason,
  error,
}: Pick<Ending, 'status' | 'answer' | 'reason' | 'error'>) =>
  answer ?? error?.message ?? `No answer: the run was ${status}${reason ? ` (${reason})` : ''}.`;

export function toResult(current: StrategyRun, { ending, messages, outcome = {} }: Finished, elapsed: number): Result {
  const { scope, strategy, conversation } = current;
  const { status, error } = ending;
  if (error) {
    recordStep(current, { type: 'error', content: error.message, confidence: 0, metadata: { code: error.code } }, true);
  }
  const { value, basis } = error ? { value: 0, basis: 'the run failed' } : confidenceOf(scope, outcome);
  return {
    runId: scope.run.id,
    ...ending,
    confident:
      status === 'completed' &&
      (outcome.confident ?? true) &&
      !scope.toolTally.failedAtTurn &&
      !scope.attempt.outstanding,
    trace: {
      version: 1,
      query: textOf(conversation.task),
      strategy: strategy.name,
      steps: scope.steps,
      conclusion: conclusionOf(ending),
      confidence: value,
      confidenceBasis: basis,
      metadata: { ...outcome.trace?.metadata, ...outcome.metadata, ...(error && { error: true }) },
      timestamp: new Date(current.startedAt).toISOString(),
      durationMs: elapsed - current.startedElapsed,
    },
    usage: { ...scope.usage },
    messages,
    changes: scope.attempt.writes.flatMap(({ status, tool, change }) => (status && !tool.readOnly ? change : [])),
    ...(outcome.plan && current.settings.holds === 'dry-run' && !current.agent && { plan: outcome.plan }),
  };
}
