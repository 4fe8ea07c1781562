import type { Difference, StrategySummary, TaskOutcome } from './comparison.js';
import { holm, mcnemar, mean, quantile, wilson } from './statistics.js';

const SIGNIFICANT = 0.05;

type Column = readonly TaskOutcome[];

const count = (column: Column, test: (outcome: TaskOutcome, at: number) => unknown) => column.filter(test).length;
const correctIn = (column: Column) => count(column, ({ correct }) => correct);

function disputed(own: Column, other: Column) {
  const wins = count(own, ({ correct }, at) => correct && !other[at]?.correct);
  const losses = count(own, ({ correct }, at) => !correct && other[at]?.correct);
  return { wins, losses, p: mcnemar(wins, losses) };
}

function judged({ wins, losses }: { wins: number; losses: number }, p: number): Difference {
  return { wins, losses, p, verdict: p >= SIGNIFICANT ? 'noise' : wins > losses ? 'better' : 'worse' };
}

/** Takes the outcomes of each strategy, the baseline first, all on the same tasks in the same order. */
export function summarise(columns: readonly Column[]): StrategySummary[] {
  const [baseline, ...rivals] = columns;
  if (!baseline?.length) return [];
  const duels = rivals.map((column) => disputed(column, baseline));
  const corrected = holm(duels.map(({ p }) => p));
  const best = columns.reduce((a, b) => (correctIn(b) > correctIn(a) ? b : a));
  // The best is picked after the fact, so any pair might have been the one tested.
  const pairs = (columns.length * rivals.length) / 2;
  const spending = columns.flat().filter(({ tokens }) => tokens > 0);
  const priced = spending.length > 0 && spending.every(({ cost }) => cost !== undefined);

  return columns.map((column, at) => {
    const correct = correctIn(column);
    const meanOf = (key: keyof StrategySummary['perTask']) => mean(column.map((outcome) => outcome[key] ?? 0));
    const latencies = column.map(({ latencyMs }) => latencyMs);
    const [duel, withBest] = [duels[at - 1], disputed(column, best)];
    return {
      name: column[0]?.strategy ?? '',
      correct,
      accuracy: correct / column.length,
      interval: wilson(correct, column.length),
      failed: count(column, ({ failure }) => failure),
      limited: count(column, ({ status, failure }) => status === 'limited' && !failure),
      perTask: {
        modelCalls: meanOf('modelCalls'),
        toolCalls: meanOf('toolCalls'),
        tokens: meanOf('tokens'),
        cost: priced ? meanOf('cost') : null,
      },
      latencyMs: { median: quantile(latencies, 0.5), p95: quantile(latencies, 0.95) },
      versusBaseline: duel ? judged(duel, corrected[at - 1] ?? 1) : null,
      versusBest: column === best ? null : judged(withBest, Math.min(1, withBest.p * pairs)),
    };
  });
}
