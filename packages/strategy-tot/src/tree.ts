import type { JsonObject, StrategyContext } from '@mull/core';
import type { ThoughtState } from './options.js';

export interface Proposal {
  thought: string;
  /** The model says that this answers the task. */
  final?: boolean;
}

export interface TreeNode extends Proposal {
  readonly id: number;
  readonly parent?: TreeNode;
  readonly depth: number;
  /** Absent when no rating could be read. */
  score?: number;
}

export type NodeState = 'pending' | 'done' | 'pruned' | 'failed' | 'merged' | 'chosen';

/** From the first thought to this one. */
export function lineage(node: TreeNode): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (let at = node; at.parent; at = at.parent) nodes.push(at);
  return nodes.reverse();
}

export const pathOf = (node: TreeNode): string[] => lineage(node).map(({ thought }) => thought);

/** One run's tree. A node links to its parent and copies no path, which keeps a deep tree linear. */
export class Tree<C> {
  readonly root: TreeNode;
  size = 1;

  constructor(
    private readonly task: string,
    private readonly context: StrategyContext<C>,
  ) {
    this.root = { id: 0, depth: 0, thought: '' };
  }

  add(parent: TreeNode, proposal: Proposal): TreeNode {
    return { ...proposal, id: this.size++, parent, depth: parent.depth + 1 };
  }

  stateOf(node: TreeNode): ThoughtState<C> {
    return {
      task: this.task,
      thought: node.thought,
      depth: node.depth,
      context: this.context.data,
      get path() {
        return pathOf(node);
      },
    };
  }

  /** Puts the node in the trace, or updates it there. */
  mark({ id, parent, thought, score }: TreeNode, state: NodeState, metadata?: JsonObject): void {
    this.context.step({
      type: parent ? 'thought' : 'task',
      content: parent ? thought : this.task,
      confidence: score,
      node: { id: `${id}`, parents: parent ? [`${parent.id}`] : [], state, score },
      metadata,
    });
  }
}
