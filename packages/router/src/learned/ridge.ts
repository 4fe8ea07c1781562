import { BUCKETS, dot, strengthOf } from './features.js';

export interface Example {
  features: readonly number[];
  target: number;
}

const MAX_ITERATIONS = 200;
const TOLERANCE = 1e-8;

/** Inverse document frequency. As a weight's prior variance, it lets a topic's words count for more than `the`. */
function rarities(examples: readonly Example[]): Float64Array {
  const counts = new Float64Array(BUCKETS);
  for (const { features } of examples) for (const bucket of features) counts[bucket] = (counts[bucket] as number) + 1;
  return counts.map((count) => count && Math.log(1 + examples.length / count));
}

/** Ridge regression round the mean target, by conjugate gradients on the dual: (XRXᵀ + λI)α = y, and w = RXᵀα. */
export function ridge(examples: readonly Example[], penalty: number): { bias: number; weights: Float64Array } {
  const bias = examples.reduce((sum, { target }) => sum + target, 0) / examples.length;
  const weights = new Float64Array(BUCKETS);
  const rarity = rarities(examples);
  const spread = (amounts: readonly number[]) => {
    weights.fill(0);
    for (const [at, { features }] of examples.entries()) {
      const amount = (amounts[at] as number) * strengthOf(features);
      for (const bucket of features)
        weights[bucket] = (weights[bucket] as number) + amount * (rarity[bucket] as number);
    }
  };

  let solution = examples.map(() => 0);
  let residual = examples.map(({ target }) => target - bias);
  let direction = residual;
  let error = inner(residual, residual);
  const enough = error * TOLERANCE;
  for (let round = 0; round < MAX_ITERATIONS && error > enough; round++) {
    spread(direction);
    const image = plus(
      examples.map(({ features }) => dot(features, weights)),
      penalty,
      direction,
    );
    const step = error / inner(direction, image);
    solution = plus(solution, step, direction);
    residual = plus(residual, -step, image);
    const next = inner(residual, residual);
    direction = plus(residual, next / error, direction);
    error = next;
  }
  spread(solution);
  return { bias, weights };
}

const inner = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * (b[at] as number), 0);
const plus = (a: number[], times: number, b: number[]) => a.map((value, at) => value + times * (b[at] as number));
