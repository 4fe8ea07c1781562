import { checkOptions } from '@mull/core';
import { badConfig, checkQuery } from '../checks.js';
import type { Classifier, ReasoningDecision } from '../decision.js';
import { type ClassifierWeights, checkWeights, quantile, scorerOf } from './weights.js';

export interface LearnedClassifierOptions {
  /** From `fitClassifier`. Defaults to the shipped ones, which are loaded on first use. */
  weights?: ClassifierWeights;
  /** The share to call complex, of prompts like those that the weights were fitted on. Default 0.3. */
  share?: number;
  /** Instead of `share`: a score above this is complex. `calibrate` finds one for your own traffic. */
  threshold?: number;
}

export interface LearnedClassifier extends Classifier {
  /** `score` is the expected gain in accuracy from using the strong model. */
  classify(query: string): Promise<ReasoningDecision & { score: number }>;
  /** The `threshold` that calls this share of the prompts complex, or as near as ties allow. It needs no labels. */
  calibrate(prompts: readonly string[], share: number): Promise<number>;
}

// JSON has no Infinity, and a threshold is something to store.
const NEVER = Number.MAX_VALUE;

const open = (weights: ClassifierWeights) => ({ score: scorerOf(weights), percentiles: weights.percentiles });

let shipped: ReturnType<typeof open> | undefined;

async function loadShipped() {
  const { WEIGHTS } = await import('./shipped-weights.js');
  shipped ??= open(WEIGHTS);
  return shipped;
}

/** A linear model over a query's words that predicts where the strong model does better than the weak one. */
export function learnedClassifier(options: LearnedClassifierOptions = {}): LearnedClassifier {
  checkOptions('learnedClassifier', options, { weights: 'object', share: 'fraction', threshold: 'number' });
  if (options.share !== undefined && options.threshold !== undefined) {
    throw badConfig('learnedClassifier takes share or threshold, but got both: remove one.');
  }
  const { weights, share = 0.3, threshold } = options;
  if (weights) checkWeights(weights);
  const own = weights && open(weights);

  return {
    async classify(query) {
      checkQuery(query);
      const model = own ?? shipped ?? (await loadShipped());
      const score = model.score(query);
      const bar = threshold ?? thresholdFor(model.percentiles, share);
      const verdict = score > bar ? 'above' : 'not above';
      const against = Math.abs(bar) === NEVER ? `a threshold set to send ${bar > 0 ? 'none' : 'all'}` : points(bar);
      const reason = `The strong model is expected to gain ${points(score)} points of accuracy, ${verdict} ${against}.`;
      return { complexity: score > bar ? 'complex' : 'simple', reason, score };
    },

    async calibrate(prompts, wanted) {
      checkOptions('calibrate', { prompts, share: wanted }, { prompts: 'array', share: 'fraction' });
      if (!prompts?.length || wanted === undefined) throw badConfig('calibrate needs some prompts, and a share.');
      prompts.forEach(checkQuery);
      const { score } = own ?? (await loadShipped());
      return thresholdFor(
        prompts.map(score).sort((a, b) => a - b),
        wanted,
      );
    },
  };
}

function thresholdFor(sorted: readonly number[], share: number): number {
  if (share === 0) return NEVER;
  return share === 1 ? -NEVER : quantile(sorted, 1 - share);
}

const points = (gain: number) => (gain * 100).toFixed(1);
