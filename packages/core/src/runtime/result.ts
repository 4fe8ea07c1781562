import type { ReasoningStep, Result, StepInput } from '../contracts/result.js';
import type { Outcome } from '../contracts/strategy.js';
import { badConfig } from '../errors.js';
import { headline, preview, textOf } from '../parts.js';
import type { Finished } from './finish.js';
import type { OpenJob } from './job.js';
import type { Scope } from './scope.js';

const lastStepAt = new WeakMap<Scope, number>();

export function recordStep({ scope, startedAt }: OpenJob, input: StepInput, open = !scope.closed): ReasoningStep {
  const { run, path } = scope;
  const { at } = run.timeline;
  if (typeof input?.type !== 'string' || typeof input.content !== 'string') {
    throw badConfig('context.step takes { type, content }, both strings.');
  }
  const step: ReasoningStep = {
    number: run.counts.steps + 1,
    type: input.type,
    content: input.content,
    description: input.description ?? headline(input.content, 80),
    metadata: input.metadata ?? {},
    scope: path,
    timestamp: new Date(at).toISOString(),
    durationMs: at - (lastStepAt.get(scope) ?? startedAt),
  };
  if (input.tool !== undefined) step.tool = input.tool;
  if (input.observation !== undefined) step.observation = preview(input.observation, 400);
  if (input.confidence !== undefined) step.confidence = input.confidence;
  if (input.node) step.node = input.node;
  if (!open) return step;
  run.counts.steps++;
  lastStepAt.set(scope, at);
  for (const { steps } of scope.chain) steps.push(step);
  const { number: index, content: thought, tool, observation, durationMs } = step;
  run.emit(path, { type: 'reasoning.step', index, thought, tool, observation, durationMs, step });
  return step;
}

function confidenceOf({ toolTally: { clean, failed } }: Scope, { confidence, trace }: Outcome) {
  if (confidence && Number.isFinite(confidence.value)) {
    return { value: Math.min(1, Math.max(0, confidence.value)), basis: confidence.basis };
  }
  if (typeof trace?.confidence === 'number') return { value: trace.confidence, basis: trace.confidenceBasis };
  if (clean + failed)
    return { value: clean / (clean + failed), basis: `${clean} of ${clean + failed} tool calls succeeded` };
  return { value: null, basis: null };
}

export function toResult(job: OpenJob, { ending, messages }: Finished, outcome: Outcome, elapsed: number): Result {
  const { scope, strategy, task } = job;
  const { status, answer, reason, error } = ending;
  if (error)
    recordStep(job, { type: 'error', content: error.message, confidence: 0, metadata: { code: error.code } }, true);
  const { value, basis } = error ? { value: 0, basis: 'the run failed' } : confidenceOf(scope, outcome);
  return {
    runId: scope.run.id,
    ...ending,
    confident: status === 'completed' && (outcome.confident ?? true) && !scope.toolTally.failedAtTurn,
    trace: {
      version: 1,
      query: textOf(task),
      strategy: strategy.name,
      steps: scope.steps,
      conclusion: answer ?? error?.message ?? `No answer: the run was ${status}${reason ? ` (${reason})` : ''}.`,
      confidence: value,
      confidenceBasis: basis,
      metadata: { ...outcome.trace?.metadata, ...outcome.metadata, ...(error && { error: true }) },
      timestamp: new Date(job.startedAt).toISOString(),
      durationMs: elapsed - job.startedElapsed,
    },
    usage: { ...scope.usage },
    messages,
  };
}
