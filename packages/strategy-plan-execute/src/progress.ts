import type { ReasoningStep, StrategyContext } from '@mull/core';
import type { Step } from './plan.js';
import type { Report } from './prompts.js';

const TYPE = 'plan_step';

export function reportOf({ id, description: step, state, output }: Step): Report {
  return state === 'done' ? { id, step, result: output } : { id, step, error: output || 'It did not finish.' };
}

/** Moves a step to a state, and shows that in the trace. */
export function mark(context: Pick<StrategyContext, 'step'>, step: Step, state: Step['state'], output = ''): void {
  Object.assign(step, { state, output });
  context.step({
    type: TYPE,
    content: step.description,
    tool: step.tool,
    observation: output || undefined,
    node: { id: step.id, parents: [...new Set(step.needs.values())].map(({ id }) => id), state },
    metadata: state === 'pending' ? { arguments: step.arguments } : output ? { output } : {},
  });
}

/** For the closing call: the latest word on each step, and what sub-runs had from their tools. */
export function reportsIn(trace: readonly ReasoningStep[]): Report[] {
  const reports = new Map<string, Report>();
  for (const { type, scope, node, content, description, observation, number, metadata } of trace) {
    if (type === TYPE && node && scope === trace[0]?.scope) {
      const text = String(metadata.output ?? 'It did not finish.');
      reports.set(node.id, { id: node.id, step: content, [node.state === 'done' ? 'result' : 'error']: text });
    } else if (observation) reports.set(`#${number}`, { id: scope, step: description, result: observation });
  }
  return [...reports.values()];
}
