import { type Row, settled } from '../run/story';

export interface GraphNode {
  id: string;
  /** Only those that are in the graph. */
  parents: string[];
  state?: string;
  score?: number;
  text: string;
  tool?: string;
  /** More than one where the node was retried, or is in a loop. */
  visits: { state?: string; observation?: string }[];
}

export interface Graph {
  scope: string;
  nodes: GraphNode[];
}

/** One graph for each sub-run whose steps carry `node`. Nothing here knows any strategy. */
export function graphsOf(rows: readonly Row[], live: boolean): Graph[] {
  const scopes = new Map<string, Map<string, GraphNode>>();
  for (const { step, call } of rows) {
    if (!step?.node) continue;
    const { parents = [], score } = step.node;
    // A strategy in plain JavaScript may well number its nodes.
    const id = `${step.node.id}`;
    const state = settled(step.node.state, live);
    const nodes = scopes.get(step.scope) ?? new Map<string, GraphNode>();
    const visits = nodes.get(id)?.visits ?? [];
    visits.push({ state, observation: call?.text ?? step.observation });
    scopes.set(step.scope, nodes);
    nodes.set(id, {
      ...{ id, parents: parents.map(String), state, visits, tool: step.tool },
      score: typeof score === 'number' ? score : undefined,
      text: step.content || step.description || id,
    });
  }
  // A node's `parents` leave out the edges that loop back, which a step may list in `metadata.edges`.
  for (const { step } of rows) {
    const edges = step?.metadata.edges;
    for (const edge of step && Array.isArray(edges) ? edges : []) {
      const { from, to } = Object(edge);
      scopes
        .get(step?.scope ?? '')
        ?.get(`${to}`)
        ?.parents.push(`${from}`);
    }
  }
  return [...scopes].map(([scope, nodes]) => ({ scope, nodes: selfContained([...nodes.values()]) }));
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
