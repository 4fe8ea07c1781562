import type { Row } from '../run/story';

export interface GraphNode {
  id: string;
  /** Only those that are in the graph. */
  parents: string[];
  state?: string;
  score?: number;
  text: string;
  tool?: string;
  observation?: string;
}

export interface Graph {
  scope: string;
  nodes: GraphNode[];
}

/** One graph for each sub-run whose steps carry `node`. Nothing here knows any strategy. */
export function graphsOf(rows: readonly Row[], live: boolean): Graph[] {
  const scopes = new Map<string, GraphNode[]>();
  for (const { step } of rows) {
    if (!step?.node) continue;
    const { id, parents = [], state, score } = step.node;
    if (!scopes.has(step.scope)) scopes.set(step.scope, []);
    scopes.get(step.scope)?.push({
      // A strategy in plain JavaScript may well number its nodes.
      id: `${id}`,
      parents: parents.map(String),
      state: state === 'running' && !live ? 'stopped' : state,
      score: typeof score === 'number' ? score : undefined,
      text: step.content || step.description || `${id}`,
      tool: step.tool,
      observation: step.observation,
    });
  }
  return [...scopes].map(([scope, nodes]) => ({ scope, nodes: selfContained(nodes) }));
}

function selfContained(nodes: GraphNode[]): GraphNode[] {
  const ids = new Set(nodes.map(({ id }) => id));
  return nodes.map((node) => ({ ...node, parents: [...new Set(node.parents)].filter((id) => ids.has(id)) }));
}

/** The chosen nodes, and the way to each from its root, which a strategy need not mark. */
export function winningPath(nodes: readonly GraphNode[]): Set<string> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const path = new Set(nodes.filter(({ state }) => state === 'chosen').map(({ id }) => id));
  for (const id of path) {
    const parents = byId.get(id)?.parents ?? [];
    if (!parents.some((parent) => path.has(parent))) for (const parent of parents) path.add(parent);
  }
  return path;
}

export const only = (nodes: GraphNode[], ids: Set<string>) => selfContained(nodes.filter(({ id }) => ids.has(id)));
