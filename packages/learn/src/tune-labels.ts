import { chooseExamples, type Example, type ExampleOptions } from '@mull/core';
import { folds } from './split.js';
import { leadOf } from './strategies/classify.js';

const WIDTHS = [8, 12, 16, 24, 40];
/** A shorter list of labels may leave out the right one this much more often than one twice as long. */
const TOLERANCE = 0.05;
const MOST_PER_FOLD = 60;
/** The nearest label answers without the model only where it was right this often, on enough tasks. */
const PRECISION = 0.95;
const FEWEST_LEADS = 30;
const LEAST_LEAD = 1.25;

/** Settles how many labels to show, and when to trust the nearest, by cross-validation. It calls no model. */
export async function tuneLabels(examples: readonly Example[], embed: ExampleOptions['embed']) {
  const labels = new Set(examples.map(({ answer }) => answer)).size;
  const trials: { rank: number; lead: number }[] = [];
  for (const { held, rest } of folds(examples)) {
    for (const { input, answer } of held.slice(0, MOST_PER_FOLD)) {
      const chosen = (await chooseExamples({ items: rest, count: 80, perAnswer: 1, embed }, input)) ?? [];
      trials.push({
        rank: chosen.toReversed().findIndex((example) => example.answer === answer),
        lead: leadOf(chosen),
      });
    }
  }
  const recall = (width: number) => trials.filter(({ rank }) => rank >= 0 && rank < width).length / trials.length;
  const enough = WIDTHS.find((width) => recall(2 * width) - recall(width) <= TOLERANCE && recall(width) >= 0.8);
  const width = Math.min(labels, enough ?? 40);

  let [minLead, right] = [undefined as number | undefined, 0];
  for (const [at, { rank, lead }] of trials.sort((a, b) => b.lead - a.lead).entries()) {
    right += Number(rank === 0);
    if (lead >= LEAST_LEAD && at + 1 >= FEWEST_LEADS && right / (at + 1) >= PRECISION)
      minLead = Math.ceil(100 * Math.min(lead, 10)) / 100;
  }
  return { width, minLead };
}
