import { counted, percent, points } from '@mull/compare/evaluation';
import type { Learned, LearnReport, Measure } from './apply/learned.js';

/** Before and after, for a terminal. */
export function learnedReport({ report }: { report: LearnReport }): string {
  const { improved, candidate, unbeaten, tasks, before, after, gain, spent } = report;
  const price = spent.cost === undefined ? '' : `, and cost $${spent.cost.toPrecision(2)}`;
  const cost = `Learning made ${counted(spent.modelCalls, 'model call')} with ${counted(spent.tokens, 'token')}${price}.`;
  const kept = 'so the agent stays as it was.';
  if (!tasks.checkedOn) return `No gain could be checked within the budget, ${kept} Allow more model calls.\n${cost}`;

  const harmed = before.wrongWrites + after.wrongWrites > 0;
  const line = (label: string, { accuracy, correct, wrongWrites, tokensPerTask }: Measure) => {
    const harm = harmed ? `, ${wrongWrites} with wrong writes` : '';
    return `${label.padEnd(6)} ${percent(accuracy).padStart(6)}  ${correct} of ${tasks.checkedOn} right${harm}, ${counted(tokensPerTask, 'token')} a task`;
  };
  const heading = `On ${counted(tasks.checkedOn, 'task')} that it did not learn from:`;
  if (unbeaten) {
    return [
      'No gain: nothing that was tried beat the agent, so it stays as it was.',
      heading,
      line('As is', before),
      cost,
    ].join('\n');
  }
  const [low, high] = gain.interval.map(points);
  const noGain = `No gain beyond noise${harmed ? ' once wrong writes are counted against it' : ''}`;
  return [
    improved ? `Learned: ${candidate}.` : `${noGain}, ${kept} The best tried was: ${candidate}.`,
    heading,
    line('Before', before),
    line(improved ? 'After' : 'Best', after),
    `Gain: ${points(gain.mean)} (95% interval: ${low?.replace(' points', '')} to ${high?.replace(' points', '')}).`,
    cost,
  ].join('\n');
}

/** The text of a learned file: indented JSON with each example on one line, so that a diff shows whole examples. */
export function formatLearned({ examples, ...rest }: Learned): string {
  const text = JSON.stringify({ ...rest, examples: examples && { ...examples, items: [] } }, null, 2);
  const lines = examples?.items.map((example) => `      ${JSON.stringify(example)}`) ?? [];
  const at = text.lastIndexOf('"items": [') + '"items": ['.length;
  return lines.length ? `${text.slice(0, at)}\n${lines.join(',\n')}\n    ${text.slice(at)}\n` : `${text}\n`;
}
