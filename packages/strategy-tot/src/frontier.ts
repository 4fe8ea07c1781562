import type { TreeNode } from './tree.js';

/** The states still to expand, as a binary heap. Those passed over stay in it, which is all that backtracking takes. */
export class Frontier {
  private readonly heap: TreeNode[] = [];

  /** `order` is negative when its first argument should be expanded first. */
  constructor(private readonly order: (a: TreeNode, b: TreeNode) => number) {}

  get next(): TreeNode | undefined {
    return this.heap[0];
  }

  add(node: TreeNode): void {
    let at = this.heap.length;
    for (let up = (at - 1) >> 1; at > 0 && this.order(node, this.at(up)) < 0; up = (at - 1) >> 1) {
      this.heap[at] = this.at(up);
      at = up;
    }
    this.heap[at] = node;
  }

  /** Up to `width` of the leading states, all of one depth. */
  take(width: number): TreeNode[] {
    const taken: TreeNode[] = [];
    const depth = this.next?.depth;
    while (taken.length < width && this.next && this.next.depth === depth) {
      taken.push(this.next);
      this.dropFirst();
    }
    return taken;
  }

  private dropFirst(): void {
    const last = this.heap.pop() as TreeNode;
    const { length } = this.heap;
    if (!length) return;
    let at = 0;
    for (let down = 1; down < length; down = 2 * at + 1) {
      if (down + 1 < length && this.order(this.at(down + 1), this.at(down)) < 0) down++;
      if (this.order(last, this.at(down)) <= 0) break;
      this.heap[at] = this.at(down);
      at = down;
    }
    this.heap[at] = last;
  }

  private at(index: number): TreeNode {
    return this.heap[index] as TreeNode;
  }
}
