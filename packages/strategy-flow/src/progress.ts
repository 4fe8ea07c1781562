import type { JsonObject, ReasoningStep, StrategyContext } from '@mull/core';
import type { Node, Program } from './compile.js';

const TYPE = 'flow_node';

type State = 'pending' | 'running' | 'done' | 'failed' | 'skipped';

export const titleOf = ({ id, tool, agent, strategy }: Node): string => {
  const uses = tool ?? agent ?? strategy?.name;
  return uses && uses !== id ? `${id}: ${uses}` : id;
};

/** Shows a node's state in the trace. */
export function mark(context: StrategyContext, node: Node, state: State, metadata: JsonObject = {}): void {
  const said = metadata.output ?? metadata.error;
  context.step({
    type: TYPE,
    content: node.description ?? titleOf(node),
    tool: node.tool,
    observation: said ? String(said) : undefined,
    node: { id: node.id, parents: node.parents, state },
    metadata,
  });
}

/** Shows the whole graph before any of it runs. */
export function announce(context: StrategyContext, { nodes }: Program): void {
  const edges = nodes.flatMap(({ id: from, edges }) =>
    edges.map(({ to, label, maxIterations }) => ({ from, to: to?.id ?? 'end', if: label, maxIterations })),
  );
  const lines = edges.map((edge) => `${edge.from} → ${edge.to}${edge.if ? ` if ${edge.if}` : ''}`);
  context.step({
    type: 'plan',
    description: `Flow of ${nodes.length} node${nodes.length === 1 ? '' : 's'}`,
    content: lines.join('\n') || nodes.map(titleOf).join(),
    metadata: { edges },
  });
  for (const node of nodes) mark(context, node, 'pending', { kind: node.kind });
}

/** Each node's latest result, read back from a trace. */
export const resultsIn = (trace: readonly ReasoningStep[]): Record<string, unknown> =>
  Object.fromEntries(
    trace.flatMap(({ type, scope, node, metadata: { output } }) =>
      type === TYPE && scope === trace[0]?.scope && node && output !== undefined ? [[node.id, output]] : [],
    ),
  );
