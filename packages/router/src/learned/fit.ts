import { checkOptions } from '@mull/core';
import { badConfig } from '../checks.js';
import { dot, featuresOf } from './features.js';
import { ridge } from './ridge.js';
import { type ClassifierWeights, packWeights, quantile } from './weights.js';

/** How both models did on one prompt: right or wrong, or a grade from 0 to 1. */
export interface RoutingOutcome {
  prompt: string;
  weakCorrect: boolean | number;
  strongCorrect: boolean | number;
}

export interface FitOptions {
  /** The ridge penalty. Higher trusts single words less. Default 25. */
  penalty?: number;
}

const FOLDS = 5;

/** Learns how much the strong model gains over the weak one from a prompt's words. The same rows give the same weights. */
export function fitClassifier(outcomes: readonly RoutingOutcome[], options: FitOptions = {}): ClassifierWeights {
  checkOptions('fitClassifier', options, { penalty: 'positive' });
  checkOutcomes(outcomes);
  const { penalty = 25 } = options;
  // Repeats of a prompt share a fold, or they would not be held out.
  const folds = new Map([...new Set(outcomes.map(({ prompt }) => prompt))].map((prompt, at) => [prompt, at % FOLDS]));
  if (folds.size < FOLDS) {
    throw badConfig(`fitClassifier got ${folds.size} distinct prompts, but needs ${FOLDS}: hundreds work better.`);
  }
  const examples = outcomes.map(({ prompt, weakCorrect, strongCorrect }) => ({
    features: featuresOf(prompt),
    target: Number(strongCorrect) - Number(weakCorrect),
    fold: folds.get(prompt),
  }));
  if (new Set(examples.map(({ target }) => target)).size < 2) {
    throw badConfig('fitClassifier has nothing to learn, as the two models differ alike on every prompt: add others.');
  }

  // Prompts that were fitted score further apart than new ones will, so shares are set on held-out scores.
  const heldOut = Array.from({ length: FOLDS }, (_, held) => {
    const { bias, weights } = ridge(
      examples.filter(({ fold }) => fold !== held),
      penalty,
    );
    return examples.filter(({ fold }) => fold === held).map(({ features }) => bias + dot(features, weights));
  })
    .flat()
    .sort((a, b) => a - b);
  const percentiles = Array.from({ length: 101 }, (_, percent) => Number(quantile(heldOut, percent / 100).toFixed(6)));
  const { bias, weights } = ridge(examples, penalty);
  return packWeights(bias, weights, percentiles);
}

function checkOutcomes(outcomes: readonly RoutingOutcome[]): void {
  if (!Array.isArray(outcomes))
    throw badConfig('fitClassifier takes an array of { prompt, weakCorrect, strongCorrect }.');
  for (const [at, row] of outcomes.entries()) {
    if (typeof row?.prompt !== 'string') throw badConfig(`fitClassifier: outcomes[${at}] needs a prompt, as a string.`);
    for (const name of ['weakCorrect', 'strongCorrect']) {
      checkOptions(`fitClassifier: outcomes[${at}]`, { [name]: row[name] }, { [name]: 'boolean|fraction' });
      if (row[name] === undefined) throw badConfig(`fitClassifier: outcomes[${at}] needs ${name}, as true or false.`);
    }
  }
}
