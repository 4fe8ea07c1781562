import type { NamedTask, StrategySummary, Tally, TaskOutcome } from './comparison.js';
import { acceptedAnswers, expectedAnswer, isRecord } from './expected.js';
import { bare, fieldVerdicts } from './matchers.js';
import { asText } from './messages.js';

const MOST_CONFUSIONS = 3;
const MOST_LABEL_CHARS = 80;

/** The label of each task, if every task expects one short answer and they recur. */
export function labelsOf(tasks: readonly NamedTask[]): string[] | undefined {
  const labels = tasks.map((task) => {
    const [only, other] = acceptedAnswers(task);
    return other === undefined && typeof only !== 'object' ? asText(only) : '';
  });
  const short = labels.every((label) => label && label.length <= MOST_LABEL_CHARS);
  return short && new Set(labels).size <= tasks.length / 2 ? labels : undefined;
}

function tallied(verdicts: readonly [string, boolean][]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const [name, right] of verdicts) {
    const { correct = 0, total = 0 } = tallies.get(name) ?? {};
    tallies.set(name, { name, correct: correct + Number(right), total: total + 1 });
  }
  return [...tallies.values()].sort((a, b) => a.correct / a.total - b.correct / b.total || b.total - a.total);
}

/** Where one entrant goes wrong, given its outcome for each task. */
export function breakdown(
  outcomes: readonly TaskOutcome[],
  tasks: readonly NamedTask[],
): Pick<StrategySummary, 'fields' | 'labels' | 'confusions'> {
  const answers = outcomes.map(({ output, answer }) => asText(output ?? answer));
  const labels = labelsOf(tasks);
  if (!labels) {
    const verdicts = tasks
      .map(expectedAnswer)
      .flatMap((expected, at) => (isRecord(expected) ? [...fieldVerdicts(answers[at] ?? '', expected)] : []));
    return verdicts.length ? { fields: tallied(verdicts) } : {};
  }
  const spellings = new Map(labels.map((label) => [bare(label), label]));
  const mistakes = labels.flatMap((label, at): [string, boolean][] => {
    const said = answers[at];
    const given = said && (spellings.get(bare(said)) ?? said.slice(0, MOST_LABEL_CHARS));
    return given && !outcomes[at]?.correct ? [[JSON.stringify([label, given]), false]] : [];
  });
  return {
    labels: tallied(labels.map((label, at) => [label, !!outcomes[at]?.correct])),
    confusions: tallied(mistakes)
      .slice(0, MOST_CONFUSIONS)
      .map(({ name, total }) => {
        const [expected, given] = JSON.parse(name);
        return { expected, given, count: total };
      }),
  };
}
