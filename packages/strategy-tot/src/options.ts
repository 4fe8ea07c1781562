import { checkOptions } from '@mull/core';
import { PROMPTS, type Prompts } from './prompts.js';

/** A place in the tree, as hooks see it. */
export interface ThoughtState<C = unknown> {
  readonly task: string;
  /** The newest thought. Empty at the root. */
  readonly thought: string;
  /** Every thought from the root to here. Built when read. */
  readonly path: readonly string[];
  readonly depth: number;
  /** The run's `context` option. */
  readonly context: C;
}

/** `true` is a goal, for the model to put into words; `{ answer }` is one already in words; `false` is "not yet". */
export type Verdict = boolean | 'dead-end' | { answer: string };

type Hook<C, T> = (state: ThoughtState<C>, options: { signal: AbortSignal }) => T | Promise<T>;

export interface TreeOfThoughtsOptions<C = unknown> {
  /** Default `beam`. */
  search?: 'beam' | 'best-first';
  /** Default 4. */
  maxDepth?: number;
  /** States that a beam expands in a round. Default 3. */
  beamWidth?: number;
  /** Thoughts that the model is asked for at each state. Default 3. */
  branching?: number;
  /** Default 0.4. */
  pruneBelow?: number;
  /** The model rates siblings in one request (the default), or each in its own, concurrently. */
  evaluation?: 'together' | 'separate';
  /** The next thoughts, in place of the model's. */
  propose?: Hook<C, readonly string[]>;
  /** A score from 0 to 1, in place of the model's. */
  evaluate?: Hook<C, number>;
  /** Checks each new state before it is keyed or scored. With it, nothing else counts as a goal. */
  verify?: Hook<C, Verdict>;
  /** States with the same key are merged. It is not journaled, so it must be pure. */
  key?(state: ThoughtState<C>): string;
  prompts?: Partial<Prompts>;
}

export type Settings<C> = ReturnType<typeof settle<C>>;

export function settle<C>(options: TreeOfThoughtsOptions<C>) {
  checkOptions('treeOfThoughts', options, {
    search: ['beam', 'best-first'],
    maxDepth: 'count',
    beamWidth: 'count',
    branching: 'count',
    pruneBelow: 'fraction',
    evaluation: ['together', 'separate'],
    propose: 'function',
    evaluate: 'function',
    verify: 'function',
    key: 'function',
    prompts: 'object',
  });
  const { search = 'beam', maxDepth = 4, beamWidth = 3, branching = 3, pruneBelow = 0.4 } = options;
  const { evaluation = 'together', prompts: own = {} } = options;
  checkOptions('treeOfThoughts prompts', own, {
    lookUp: 'string',
    propose: 'string',
    evaluate: 'string',
    answer: 'string',
  });
  const prompts: Prompts = { ...PROMPTS, ...JSON.parse(JSON.stringify(own)) };
  return { ...options, search, maxDepth, beamWidth, branching, pruneBelow, evaluation, prompts };
}
