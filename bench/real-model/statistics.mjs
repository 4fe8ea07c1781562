const Z = 1.96;
const RESAMPLES = 10_000;

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

/** Wilson's 95% interval for a share. */
export function wilson(hits, count) {
  const half = Z * Math.sqrt((hits * (count - hits)) / count + Z ** 2 / 4);
  return [-half, half].map((side) => Math.max(0, (hits + Z ** 2 / 2 + side) / (count + Z ** 2)));
}

/** A 95% percentile bootstrap interval for a mean. */
export function bootstrap(values, random) {
  const resample = () => mean(values.map(() => values[Math.floor(random() * values.length)]));
  const means = Float64Array.from({ length: RESAMPLES }, resample).sort();
  return [means[RESAMPLES * 0.025], means[RESAMPLES * 0.975 - 1]];
}

/** McNemar's exact two-sided test, from the pairs that only one side got right. */
export function mcnemar(wins, losses) {
  const count = wins + losses;
  let chance = 0.5 ** count;
  let tail = 0;
  for (let fewer = 0; fewer <= Math.min(wins, losses); fewer++) {
    tail += chance;
    chance *= (count - fewer) / (fewer + 1);
  }
  return Math.min(1, 2 * tail);
}

export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
