import { checkOptions, suggest } from '@mull/core';
import { BASELINE, type Comparison } from './comparison.js';
import { badConfig } from './messages.js';

/** Rows for the router's `fitClassifier`: how two of the strategies did on each task. `weak` defaults to the baseline. */
export function routingOutcomes(
  { tasks, outcomes, strategies }: Comparison,
  options: { strong: string; weak?: string },
): { prompt: string; weakCorrect: boolean; strongCorrect: boolean }[] {
  checkOptions('routingOutcomes', options, { strong: 'string', weak: 'string' });
  const names = strategies.map(({ name }) => name);
  const solvedBy = (name = '') => {
    if (!names.includes(name)) throw badConfig(`The comparison has no strategy "${name}": ${suggest(name, names)}`);
    return new Set(outcomes.filter(({ strategy, correct }) => strategy === name && correct).map(({ task }) => task));
  };
  const [weak, strong] = [solvedBy(options.weak ?? BASELINE), solvedBy(options.strong)];
  return tasks.map(({ id, input }) => ({ prompt: input, weakCorrect: weak.has(id), strongCorrect: strong.has(id) }));
}
