import { isStop, type StrategyContext } from '@mull/core';
import type { Advisor } from './advisor.js';
import { Frontier } from './frontier.js';
import type { Settings } from './options.js';
import type { Tree, TreeNode } from './tree.js';

export interface Found {
  /** The goal or, failing that, the best state so far. The root when there is none. */
  node: TreeNode;
  /** `verified`, `finished` (in the model's view), `exhausted`, or the limit that was met. */
  end: string;
  answer?: string;
}

/** Like `Promise.all`, but a limit waits for the calls in flight, which are already paid for. */
async function drain<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.all(
    work.map((one) =>
      one.catch((error) => {
        if (!isStop(error)) throw error;
      }),
    ),
  );
  return Promise.all(work);
}

/** One run's search. Beam and best-first differ only in the frontier's order and in how much a round takes from it. */
export class Search<C> {
  private readonly frontier: Frontier;
  private readonly seen = new Map<string, TreeNode>();
  private best: TreeNode;
  private bestLeaf: TreeNode | undefined;

  constructor(
    private readonly settings: Settings<C>,
    private readonly tree: Tree<C>,
    private readonly advisor: Advisor<C>,
    private readonly context: StrategyContext<C>,
  ) {
    const beam = settings.search === 'beam';
    this.frontier = new Frontier((a, b) => (beam ? b.depth - a.depth : 0) || this.byScore(a, b));
    this.best = tree.root;
  }

  async run(): Promise<Found> {
    const { search, beamWidth, key } = this.settings;
    const { root } = this.tree;
    this.tree.mark(root, 'pending');
    this.frontier.add(root);
    if (key) this.seen.set(this.advisor.key(root), root);
    try {
      for (let round = 1; this.frontier.next; round++) {
        if (this.bestLeaf && this.isLeaf(this.frontier.next)) return { node: this.bestLeaf, end: 'finished' };
        if (round > this.context.limits.maxSteps) return { node: this.best, end: 'steps' };
        const goal = await this.expand(this.frontier.take(search === 'beam' ? beamWidth : 1));
        if (goal) return goal;
      }
      return { node: this.best, end: 'exhausted' };
    } catch (error) {
      if (!isStop(error)) throw error;
      return { node: this.best, end: error.reason };
    }
  }

  private async expand(taken: TreeNode[]): Promise<Found | undefined> {
    const parents = taken.filter((node) => !this.isLeaf(node));
    // A finished path waits for its turn to lead.
    for (const node of taken) if (this.isLeaf(node)) this.frontier.add(node);
    const proposed = await Promise.all(parents.map((parent) => this.advisor.propose(parent)));
    const batches: TreeNode[][] = [];
    // No score is asked for until all of the round's states are checked, as a goal makes scores needless.
    for (const [at, parent] of parents.entries()) {
      const children = (proposed[at] ?? []).map((proposal) => this.tree.add(parent, proposal));
      this.tree.mark(parent, children.length ? 'done' : 'failed');
      const verdicts = await Promise.all(children.map((child) => this.advisor.verify(child)));
      const fresh: TreeNode[] = [];
      for (const [index, node] of children.entries()) {
        const verdict = verdicts[index];
        if (verdict === 'dead-end') this.tree.mark(node, 'failed');
        else if (verdict) return { node, end: 'verified', answer: verdict === true ? undefined : verdict.answer };
        else if (this.settings.verify && this.isLeaf(node)) this.tree.mark(node, 'failed');
        else if (this.isNew(node)) fresh.push(node);
      }
      for (const batch of this.advisor.batches(fresh)) batches.push(batch);
    }
    await drain(batches.map((batch) => this.score(batch)));
  }

  private isNew(node: TreeNode): boolean {
    const key = this.advisor.key(node);
    const twin = this.seen.get(key);
    // A shorter way to a state has more depth left to use, and a repeat marked final is a conclusion.
    const merged = twin && twin.depth <= node.depth && (this.isLeaf(twin) || !this.isFinal(node));
    if (merged) this.tree.mark(node, 'merged', { into: `${twin.id}` });
    else {
      this.seen.set(key, node);
      this.tree.mark(node, 'pending');
    }
    return !merged;
  }

  private async score(batch: TreeNode[]): Promise<void> {
    const scores = await this.advisor.evaluate(batch);
    if (scores.includes(undefined)) {
      const message = 'A rating could not be read, so its thought is kept, and ranked last.';
      this.context.emit({ type: 'warning', code: 'unreadable_rating', message });
    }
    for (const [at, node] of batch.entries()) {
      node.score = scores[at];
      const pruned = this.rank(node) < this.settings.pruneBelow;
      this.tree.mark(node, pruned ? 'pruned' : 'pending');
      if (pruned) continue;
      this.frontier.add(node);
      if (!this.best.parent || this.byScore(node, this.best) < 0) this.best = node;
      if (this.isLeaf(node) && (!this.bestLeaf || this.byScore(node, this.bestLeaf) < 0)) this.bestLeaf = node;
    }
  }

  private isFinal(node: TreeNode): boolean {
    return !!node.final && !this.settings.verify;
  }

  private isLeaf(node: TreeNode): boolean {
    return this.isFinal(node) || node.depth >= this.settings.maxDepth;
  }

  private rank({ score }: TreeNode): number {
    return score ?? this.settings.pruneBelow;
  }

  /** Ties go to the state nearer an answer, then to the one proposed first. */
  private byScore(a: TreeNode, b: TreeNode): number {
    return this.rank(b) - this.rank(a) || b.depth - a.depth || +this.isFinal(b) - +this.isFinal(a) || a.id - b.id;
  }
}
