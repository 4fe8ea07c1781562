const Z = 1.959964;

/** Wilson's 95% interval, which stays honest at 0%, at 100% and on few tasks. */
export function wilson(correct: number, total: number): [number, number] {
  const centre = (correct + Z ** 2 / 2) / (total + Z ** 2);
  const reach = (Z * Math.sqrt((correct * (total - correct)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return [correct === 0 ? 0 : centre - reach, correct === total ? 1 : centre + reach];
}

/** The exact two-sided McNemar test: how often a fair coin splits the disputed tasks this unevenly. */
export function mcnemar(wins: number, losses: number): number {
  const disputed = wins + losses;
  // In logarithms, as 2 to the power of a thousand tasks overflows.
  let term = -disputed * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= Math.min(wins, losses); heads++) {
    tail += Math.exp(term);
    term += Math.log((disputed - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}

/** The mean of paired differences, with Bonett and Price's 95% interval, which adds one win and one loss. */
export function pairedGain(differences: readonly number[]): { mean: number; interval: [number, number] } {
  const padded = [...differences, 1, -1];
  const centre = mean(padded);
  const reach = Z * Math.sqrt(mean(padded.map((value) => (value - centre) ** 2)) / padded.length);
  return { mean: mean(differences), interval: [Math.max(-1, centre - reach), Math.min(1, centre + reach)] };
}

/** Compares two lists of scores for the same tasks. */
export function signTest(own: readonly number[], other: readonly number[]) {
  const gaps = own.map((score, at) => score - (other[at] ?? 0));
  const [wins, losses] = [gaps.filter((gap) => gap > 0).length, gaps.filter((gap) => gap < 0).length];
  // Many small wins and a few large losses show nothing either way.
  return { wins, losses, p: (wins - losses) * mean(gaps) > 0 ? mcnemar(wins, losses) : 1 };
}

export const SIGNIFICANT = 0.05;

/** Holm's correction, so that trying more strategies does not make a lucky one likelier. */
export function holm(ps: readonly number[]): number[] {
  const sorted = ps.toSorted((a, b) => a - b);
  const scaled = sorted.map((p, rank) => p * (ps.length - rank));
  return ps.map((p) => Math.min(1, Math.max(...scaled.slice(0, sorted.indexOf(p) + 1))));
}

export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Interpolates between the two nearest values. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  const [below = 0, above = below] = sorted.slice(Math.floor(at));
  return below + (above - below) * (at % 1);
}
