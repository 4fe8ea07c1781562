import { MullError, type StrategyContext } from '@mull/core';
import { type Ask, askForScores, askForThoughts } from './ask-model.js';
import type { Settings, Verdict } from './options.js';
import { type Proposal, pathOf, type Tree, type TreeNode } from './tree.js';

function badReturn(hook: string, value: unknown, wanted: string): MullError {
  const shown = typeof value === 'number' ? value : JSON.stringify(value)?.slice(0, 80);
  return new MullError('bad_config', `treeOfThoughts: ${hook} returned ${shown}, but must return ${wanted}.`);
}

/** Answers the search's questions about a state: by the user's hook where there is one, else by the model. */
export class Advisor<C> {
  constructor(
    private readonly settings: Settings<C>,
    private readonly tree: Tree<C>,
    private readonly context: StrategyContext<C>,
    private readonly ask: Ask,
  ) {}

  async propose(node: TreeNode): Promise<Proposal[]> {
    const { propose, prompts, branching } = this.settings;
    if (!propose) return askForThoughts(this.ask, prompts.propose, pathOf(node), branching);
    const thoughts = await this.context.effect('propose', (signal) => propose(this.tree.stateOf(node), { signal }));
    if (!Array.isArray(thoughts) || thoughts.some((thought) => typeof thought !== 'string')) {
      throw badReturn('propose', thoughts, 'an array of strings');
    }
    return thoughts.map((thought) => ({ thought }));
  }

  async verify(node: TreeNode): Promise<Verdict> {
    const { verify } = this.settings;
    if (!verify) return false;
    const verdict =
      (await this.context.effect('verify', (signal) => verify(this.tree.stateOf(node), { signal }))) ?? false;
    if (typeof verdict === 'boolean' || verdict === 'dead-end' || typeof verdict.answer === 'string') return verdict;
    throw badReturn('verify', verdict, "true, false, 'dead-end' or { answer: string }");
  }

  key(node: TreeNode): string {
    const { key, propose } = this.settings;
    // The model is asked to state each result, so equal words are one state. A hook's "left" means nothing alone.
    if (!key) return propose ? `${node.parent?.id} ${node.thought}` : plain(node.thought);
    const given = key(this.tree.stateOf(node));
    if (typeof given === 'string' || typeof given === 'number') return `${given}`;
    throw badReturn('key', given, 'a string');
  }

  /** Splits siblings into the groups that are scored at one go. */
  batches(siblings: TreeNode[]): TreeNode[][] {
    const { evaluate, evaluation } = this.settings;
    return evaluate || evaluation === 'separate' || !siblings.length ? siblings.map((node) => [node]) : [siblings];
  }

  async evaluate(batch: TreeNode[]): Promise<(number | undefined)[]> {
    const { evaluate, prompts } = this.settings;
    const first = batch[0] as TreeNode;
    if (!evaluate) {
      const thoughts = batch.map(({ thought }) => thought);
      return askForScores(this.ask, prompts.evaluate, pathOf(first).slice(0, -1), thoughts);
    }
    const score = await this.context.effect('evaluate', async (signal) => {
      // Checked before it is journaled, where NaN would turn into null.
      const given = await evaluate(this.tree.stateOf(first), { signal });
      if (typeof given === 'number' && given >= 0 && given <= 1) return given;
      throw badReturn('evaluate', given, 'a number from 0 to 1');
    });
    return [score];
  }
}

const plain = (thought: string) => thought.toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');
