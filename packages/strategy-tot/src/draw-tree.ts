import type { ReasoningStep, ReasoningTrace } from '@mull/core';

// Past this depth a line is indented no further, so that the text stays linear in the tree.
const MAX_INDENT = 40 * 3;

/** The trees in a trace as text: a line for each thought, with its score and its latest state. */
export function drawTree(trace: Pick<ReasoningTrace, 'steps'>): string {
  const latest = new Map<string, ReasoningStep>();
  for (const step of trace.steps) if (step.node) latest.set(`${step.scope}|${step.node.id}`, step);
  const children = new Map<ReasoningStep | undefined, ReasoningStep[]>();
  for (const step of latest.values()) {
    const parentId = step.node?.parents?.[0];
    const parent = parentId === undefined ? undefined : latest.get(`${step.scope}|${parentId}`);
    if (!children.has(parent)) children.set(parent, []);
    children.get(parent)?.push(step);
  }

  const lines: string[] = [];
  const stack = (children.get(undefined) ?? []).map((step) => ({ step, lead: '', indent: '' })).reverse();
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { step, lead, indent } = top;
    lines.push(lead + label(step));
    for (const [at, child] of (children.get(step) ?? []).toReversed().entries()) {
      const deeper = indent.length < MAX_INDENT ? indent + (at ? '│  ' : '   ') : indent;
      stack.push({ step: child, lead: indent + (at ? '├─ ' : '└─ '), indent: deeper });
    }
  }
  return lines.join('\n');
}

/** Control characters go, so that no model can drive the reader's terminal. */
function label({ description, node }: ReasoningStep): string {
  const notes = [node?.score?.toFixed(2), node?.state].filter(Boolean).join(' ');
  return `${notes && `[${notes}] `}${description}`.replace(/\p{Cc}/gu, '');
}
