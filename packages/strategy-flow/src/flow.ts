import { defineStrategy, type Strategy } from '@mull/core';
import { compile } from './compile.js';
import type { FlowGraph } from './graph.js';
import { parseGraph } from './graph-format.js';
import { toMermaid } from './mermaid.js';
import { resultsIn } from './progress.js';
import { resultsSoFar } from './prompts.js';
import { Walk } from './walk.js';

export interface Flow<C = unknown> extends Strategy<C> {
  /** The graph as a Mermaid flowchart. */
  toMermaid(): string;
}

/** Walks a graph that you wrote. Throws a `FlowGraphError` for a bad one. */
export function flow<V = Record<string, unknown>, C = unknown>(graph: NoInfer<FlowGraph<V, C>>): Flow<C> {
  const program = compile(parseGraph(graph));
  const { nodes, entry, maxNodeExecutions } = program;
  const strategy = defineStrategy({
    name: 'flow',
    version: '1.1.0',
    capabilities: ['graph'],
    config: { entry: entry.id, nodes: nodes.map(({ id }) => id), maxNodeExecutions },
    reason: (task, context) => new Walk(program, task, context).run(),
    close: (task, { steps }) => [...task, { type: 'text', text: resultsSoFar(resultsIn(steps)) }],
  });
  return { ...strategy, toMermaid: () => toMermaid(program) };
}
