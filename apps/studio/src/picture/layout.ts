import dagre from '@dagrejs/dagre';
import { hierarchy, tree } from 'd3-hierarchy';

export const NODE = { width: 216, height: 62 };
const GAP = { across: 48, down: 10 };
const MARGIN = 20;
/** An edge that leads back runs this far below those that lead on. */
const BACK = 16;
/** Nodes and edges. Dagre can take seconds on more, so a larger graph is laid out as its spanning tree. */
const MAX_DAGRE = 150;

export interface Point {
  x: number;
  y: number;
}

export interface Edge {
  from: string;
  to: string;
  path: string;
}

export interface Layout {
  width: number;
  height: number;
  /** Top left corners. */
  places: Map<string, Point>;
  edges: Edge[];
  isTree: boolean;
}

export type Shape = [id: string, parents: string[]][];

/** Left to right. */
export function layOut(shape: Shape): Layout {
  const edges = shape.flatMap(([to, parents]) => parents.map((from) => ({ from, to })));
  const { roots, children } = spanningForest(shape);
  const isTree = edges.length === shape.length - roots.length;
  if (!isTree && shape.length + edges.length <= MAX_DAGRE) return layered(shape, edges);

  const top = hierarchy<string | null>(null, (id) => (id === null ? roots : children.get(id)));
  const placed = tree<string | null>()
    .nodeSize([NODE.height + GAP.down, NODE.width + GAP.across])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15))(top)
    .descendants()
    .slice(1);
  const least = placed.reduce((least, { x }) => Math.min(least, x), Infinity);
  const places = new Map<string, Point>();
  let [width, height] = [0, 0];
  for (const { data, x, y } of placed) {
    const place = { x: MARGIN + y - NODE.width - GAP.across, y: MARGIN + x - least };
    places.set(data as string, place);
    width = Math.max(width, place.x + NODE.width + MARGIN);
    height = Math.max(height, place.y + NODE.height + MARGIN);
  }
  const drawn = edges.map((edge) => ({
    ...edge,
    path: curve([right(places.get(edge.from) as Point), left(places.get(edge.to) as Point)]),
  }));
  return { width, height, places, edges: drawn, isTree };
}

/** Hangs each node from the first parent to reach it. A cycle that no root leads to is cut at its oldest node. */
function spanningForest(shape: Shape) {
  const successors = new Map(shape.map(([id]) => [id, [] as string[]]));
  for (const [id, parents] of shape) for (const parent of parents) successors.get(parent)?.push(id);
  const roots: string[] = [];
  const children = new Map<string, string[]>();
  const seen = new Set<string>();
  for (const [root] of [...shape.filter(([, parents]) => !parents.length), ...shape]) {
    if (seen.has(root)) continue;
    roots.push(root);
    seen.add(root);
    const queue = [root];
    for (const id of queue) {
      const fresh = successors.get(id)?.filter((next) => !seen.has(next)) ?? [];
      children.set(id, fresh);
      for (const next of fresh) queue.push(next);
      for (const next of fresh) seen.add(next);
    }
  }
  return { roots, children };
}

function layered(shape: Shape, edges: Omit<Edge, 'path'>[]): Layout {
  // Dagre keeps nodes in plain objects, where an id such as "constructor" is not safe.
  const names = new Map(shape.map(([id], at) => [id, `n${at}`]));
  const name = (id: string) => names.get(id) as string;
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir: 'LR', ranksep: GAP.across, nodesep: 2 * GAP.down, marginx: MARGIN, marginy: MARGIN });
  for (const [id] of shape) graph.setNode(name(id), { ...NODE });
  for (const { from, to } of edges) if (from !== to) graph.setEdge(name(from), name(to), {});
  dagre.layout(graph);

  const { width = 0, height = 0 } = graph.graph();
  // Dagre stacks the first node lowest.
  const flip = ({ x, y }: Point) => ({ x, y: height - y });
  const corner = ({ x, y }: Point) => ({ x: x - NODE.width / 2, y: y - NODE.height / 2 });
  const places = new Map(shape.map(([id]) => [id, corner(flip(graph.node(name(id))))]));
  const drawn = edges.map(({ from, to }) => {
    const [start, end] = [places.get(from) as Point, places.get(to) as Point];
    if (from === to) return { from, to, path: loop(start) };
    const route: Point[] = graph.edge(name(from), name(to)).points;
    // Between neighbouring columns there is nothing to go round.
    const bends = route.length > 3 ? route.slice(1, -1).map(flip) : [];
    if (end.x < start.x) return { from, to, path: curve([left(start, BACK), ...bends, right(end, BACK)]) };
    return { from, to, path: curve([right(start), ...bends, left(end)]) };
  });
  return { width, height, places, edges: drawn, isTree: false };
}

const left = ({ x, y }: Point, lower = 0) => ({ x, y: y + NODE.height / 2 + lower });
const right = ({ x, y }: Point, lower = 0) => left({ x: x + NODE.width, y }, lower);
const loop = ({ x, y }: Point) => `M${x + NODE.width - 48},${y}c0,-20 28,-20 28,0`;

/** A line that passes each point level. */
const curve = (points: Point[]) =>
  points
    .map(({ x, y }, at) => {
      const last = points[at - 1];
      return last ? `C${(last.x + x) / 2},${last.y} ${(last.x + x) / 2},${y} ${x},${y}` : `M${x},${y}`;
    })
    .join('');
