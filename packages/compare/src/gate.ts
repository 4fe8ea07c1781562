import { checkOptions } from '@mull/core';
import { BASELINE, type Comparison, type ComparisonTask, scoreOf } from './comparison.js';
import { badConfig } from './messages.js';
import { percent } from './report/figures.js';
import { mean, SIGNIFICANT, signTest } from './statistics.js';

export interface Gate {
  /** The least accuracy, from 0 to 1. */
  min?: number;
  /** An earlier comparison, on some of the same tasks. */
  baseline?: Comparison;
}

/** Throws unless the earlier comparison has each of these entrants and some of these tasks. */
export function checkBaseline(baseline: Comparison, names: readonly string[], tasks: readonly ComparisonTask[]): void {
  if (baseline?.version !== 1 || !Array.isArray(baseline.outcomes)) {
    throw badConfig('The baseline is not a comparison in format 1: save one with --json.');
  }
  const missing = names.find((name) => name !== BASELINE && !baseline.strategies.some((old) => old.name === name));
  if (missing) throw badConfig(`The baseline has no entrant "${missing}": save a new one with --json.`);
  const known = new Set(baseline.tasks.map(({ input }) => input));
  if (!tasks.some(({ input }) => known.has(input))) {
    throw badConfig('The baseline has none of these tasks: save a new one with --json.');
  }
}

/** By question, as ids default to positions, which move when a task is added. */
function scoresOf({ tasks, outcomes }: Comparison, name: string): Map<string, number> {
  const inputs = new Map(tasks.map(({ id, input }) => [id, input]));
  const own = outcomes.filter(({ strategy }) => strategy === name);
  return new Map(own.map((outcome) => [inputs.get(outcome.task) ?? '', scoreOf(outcome)]));
}

/** A sentence for each entrant but `plain` that has dropped beyond noise. None means that the gate is passed. */
export function regressions(comparison: Comparison, gate: Gate): string[] {
  checkOptions('regressions', gate, { min: 'fraction', baseline: 'object' });
  const { min = 0, baseline } = gate;
  const entrants = comparison.strategies.filter(({ name }) => name !== BASELINE);
  if (baseline)
    checkBaseline(
      baseline,
      entrants.map(({ name }) => name),
      comparison.tasks,
    );

  return entrants.flatMap(({ name, accuracy, interval: [, upper] }) => {
    const found: string[] = [];
    if (upper < min) {
      found.push(
        `${name} is under the minimum of ${percent(min)}: ${percent(accuracy)}, and at most ${percent(upper)}.`,
      );
    }
    if (!baseline) return found;
    const earlier = scoresOf(baseline, name);
    const shared = [...scoresOf(comparison, name)].filter(([input]) => earlier.has(input));
    const [now, before] = [shared.map(([, score]) => score), shared.map(([input]) => earlier.get(input) ?? 0)];
    const { wins, losses, p } = signTest(now, before);
    if (losses > wins && p < SIGNIFICANT) {
      found.push(
        `${name} has dropped from ${percent(mean(before))} to ${percent(mean(now))}: won ${wins}, lost ${losses}.`,
      );
    }
    return found;
  });
}
