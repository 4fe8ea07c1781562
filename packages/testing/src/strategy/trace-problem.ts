import type { ReasoningTrace } from '@mull/core';

const isShare = (value: unknown) => typeof value === 'number' && value >= 0 && value <= 1;

/** Whether JSON would give the value back as it is. */
export function isJson(value: unknown, ancestors: unknown[] = []): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return !/function|bigint|symbol/.test(typeof value);
  const plain = Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
  return (
    plain && !ancestors.includes(value) && Object.values(value).every((each) => isJson(each, [...ancestors, value]))
  );
}

/** What would keep a trace from being stored, drawn or trusted. */
export function traceProblem({ steps, metadata, confidence, confidenceBasis }: ReasoningTrace): string | undefined {
  if (!steps.length) return 'The trace has no step: record what the strategy does with context.step.';
  if (!isJson(metadata)) return "The outcome's metadata is not plain JSON: convert it.";
  if (confidence !== null && !confidenceBasis?.trim()) return 'The confidence has no basis: say what was observed.';
  const nodes = new Set(steps.flatMap(({ scope, node }) => (node ? [`${scope}|${node.id}`] : [])));
  for (const step of steps) {
    const { node, scope } = step;
    const which = `Step ${step.number} (${step.type})`;
    if (!step.type.trim()) return `${which} has an empty type: name its kind.`;
    if (step.confidence !== undefined && !isShare(step.confidence)) {
      return `${which} has confidence ${step.confidence}: give a number from 0 to 1, or none.`;
    }
    if (!isJson(step)) return `${which} is not plain JSON: convert its metadata and its node.`;
    if (node && (typeof node.id !== 'string' || !node.id)) return `${which} has a node with no id: give it a string.`;
    const lost = node?.parents?.find((id) => id === node.id || !nodes.has(`${scope}|${id}`));
    if (lost !== undefined) return `${which} has the parent "${lost}", which is no other node: record a step for it.`;
  }
  return undefined;
}
