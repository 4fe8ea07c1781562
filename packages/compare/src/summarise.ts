import { breakdown } from './breakdown.js';
import { type Difference, type NamedTask, type StrategySummary, scoreOf, type TaskOutcome } from './comparison.js';
import { holm, mean, quantile, SIGNIFICANT, signTest, wilson } from './statistics.js';

type Column = readonly TaskOutcome[];

const count = (column: Column, test: (outcome: TaskOutcome, at: number) => unknown) => column.filter(test).length;
const nameOf = (column: Column) => column[0]?.strategy ?? '';
const accuracyOf = (column: Column) => mean(column.map(scoreOf));
const disputed = (own: Column, other: Column) => signTest(own.map(scoreOf), other.map(scoreOf));

function judged({ wins, losses, p }: Omit<Difference, 'verdict'>): Difference {
  return { wins, losses, p, verdict: p >= SIGNIFICANT ? 'noise' : wins > losses ? 'better' : 'worse' };
}

/** Takes the outcomes of each strategy, the baseline first, all on the same tasks in the same order. */
export function summarise(columns: readonly Column[], tasks: readonly NamedTask[]): StrategySummary[] {
  const [baseline, ...rivals] = columns;
  if (!baseline?.length) return [];
  const duels = rivals.map((column) => disputed(column, baseline));
  const corrected = holm(duels.map(({ p }) => p));
  const ranked = columns.toSorted((a, b) => accuracyOf(b) - accuracyOf(a) || nameOf(a).localeCompare(nameOf(b)));
  const [best = baseline] = ranked;
  const spending = columns.flat().filter(({ tokens }) => tokens > 0);
  const priced = spending.length > 0 && spending.every(({ cost }) => cost !== undefined);

  return columns.map((column, at) => {
    const accuracy = accuracyOf(column);
    const meanOf = (key: keyof StrategySummary['perTask']) => mean(column.map((outcome) => outcome[key] ?? 0));
    const latencies = column.map(({ latencyMs }) => latencyMs);
    const duel = duels[at - 1];
    return {
      name: nameOf(column),
      correct: count(column, ({ correct }) => correct),
      accuracy,
      interval: wilson(accuracy * column.length, column.length),
      failed: count(column, ({ failure }) => failure),
      limited: count(column, ({ status, failure }) => status === 'limited' && !failure),
      perTask: {
        modelCalls: meanOf('modelCalls'),
        toolCalls: meanOf('toolCalls'),
        tokens: meanOf('tokens'),
        cost: priced ? meanOf('cost') : null,
      },
      latencyMs: { median: quantile(latencies, 0.5), p95: quantile(latencies, 0.95) },
      versusBaseline: duel ? judged({ ...duel, p: corrected[at - 1] ?? 1 }) : null,
      versusBest: column === best ? null : judged(disputed(column, best)),
      // Not corrected for the number of entrants, so that adding a poor one cannot change the pick.
      beatenBy: ranked.filter((other) => judged(disputed(column, other)).verdict === 'worse').map(nameOf),
      wrongWrites: count(column, ({ wrongWrite }) => wrongWrite),
      ...breakdown(column, tasks),
    };
  });
}
