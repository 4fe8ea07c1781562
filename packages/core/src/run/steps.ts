import type { ReasoningStep, StepInput } from '../contracts/result.js';
import { badConfig } from '../errors.js';
import { headline, preview } from '../parts.js';
import type { RunState } from '../scope/run-state.js';
import type { Scope } from '../scope/scope.js';
import type { StrategyRun } from './strategy-run.js';

const lastStepAt = new WeakMap<Scope, number>();

/** Adds a step to the traces of a scope and its ancestors. Once the scope has closed, only the runtime's `last` counts. */
export function recordStep({ scope, startedAt }: StrategyRun, input: StepInput, last = false): ReasoningStep {
  const { run, path, settings } = scope;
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
  const confidence = input.confidence ?? evidenceIn(input);
  if (input.tool !== undefined) step.tool = input.tool;
  if (input.observation !== undefined) step.observation = preview(input.observation, 400);
  if (confidence !== undefined) step.confidence = confidence;
  if (input.node) step.node = input.node;
  if (scope.closed && !last) return step;
  run.counts.steps++;
  lastStepAt.set(scope, at);
  for (const { steps } of scope.chain) steps.push(step);
  publish(run, [step], last ? undefined : settings.heldSteps);
  return step;
}

function evidenceIn({ node, metadata }: StepInput): number | undefined {
  if (node?.score !== undefined && node.score >= 0 && node.score <= 1) return node.score;
  return typeof metadata?.isError === 'boolean' ? Number(!metadata.isError) : undefined;
}

/** Tells listeners of steps, unless an output guardrail has them `held`. */
export function publish(run: RunState, steps: readonly ReasoningStep[], held: ReasoningStep[] | undefined): void {
  for (const step of steps) {
    held?.push(step);
    run.withheld[held ? 'add' : 'delete'](step);
    const { number: index, content: thought, tool, observation, durationMs } = step;
    if (!held) run.emit(step.scope, { type: 'reasoning.step', index, thought, tool, observation, durationMs, step });
  }
}
