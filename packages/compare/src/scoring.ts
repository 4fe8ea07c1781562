import { isDeepStrictEqual } from 'node:util';
import { MullError } from '@mull/core';
import { samePlan } from '@mull/core/strategy';
import type { Call, Comparison, ComparisonTask, NamedTask, RunFacts } from './comparison.js';
import { acceptedAnswers, expectedAnswer, expectedCalls, isRecord } from './expected.js';
import { BUILT_IN } from './matchers.js';
import { asText, badConfig, quoted } from './messages.js';
import { readNumber } from './numbers.js';

/** True or false, or a number from 0 to 1. */
export type Score = boolean | number;

/** Scores an answer. It is not asked about a run that gave none. */
export type Scorer = (
  answer: string,
  task: ComparisonTask,
  run: { output: unknown; writes: readonly Call[]; signal: AbortSignal },
) => Score | Promise<Score>;

export type Scoring = keyof typeof BUILT_IN | Scorer;

/** As promptfoo writes them in a CSV file. */
const ASSERTION =
  /^(not-)?(i?contains(-\w+)?|equals|regex|starts-with|javascript|fn|llm-rubric|factuality|model-graded-[\w-]+|(similar|levenshtein)(\([\d.]+\))?):|^is-json$/;

/** MMLU and its kin keep the options in columns of their own, and expect an index or a letter. */
function hiddenChoices({ input, expected, fields = {} }: ComparisonTask): string | undefined {
  if (!/^\(?(\d|[A-J])\)?$/i.test(asText(expected))) return undefined;
  return Object.keys(fields).find((name) => {
    if (!/^(choices|options|endings|(option|choice|op)?[ _-]?a|(option|choice)[ _-]?[01])$/i.test(name)) return false;
    const listed = Object(fields[name]).text ?? fields[name];
    if (Array.isArray(listed) && listed.includes(expected)) return false;
    const options = Array.isArray(listed) ? listed.map(asText) : asText(listed).split(/[[\]'",;|\n]/);
    return options.some((option) => !input.includes(option.trim()));
  });
}

const notANumber = (task: ComparisonTask) => acceptedAnswers(task).some((value) => readNumber(value) === undefined);

/** Why a built-in scoring could never find this task right. */
function flawIn(task: NamedTask, scoring: keyof typeof BUILT_IN): string | undefined {
  const [accepted, hidden] = [acceptedAnswers(task), hiddenChoices(task)];
  if (!accepted.length || accepted.some((value) => !asText(value ?? '').trim())) {
    return `(${quoted(task.input)}) has no expected answer: add one, or score by a function.`;
  }
  if (hidden) {
    return `keeps its options in "${hidden}", which the model is not shown: list them in the question, and expect the right one's letter.`;
  }
  if (accepted.some((value) => ASSERTION.test(asText(value)))) {
    return `expects ${quoted(task.expected)}, which is an assertion: write the answer alone, and choose a scoring or a function.`;
  }
  if (scoring === 'numeric' && notANumber(task)) {
    return `expects ${quoted(task.expected)}, which is no number: fix it, or choose another scoring.`;
  }
}

/** Asks a user's scorer. A fault in it stops everything, as any figure after that would be wrong. */
export async function askScorer(task: NamedTask, ask: () => Score | Promise<Score>): Promise<number> {
  let verdict: unknown;
  try {
    verdict = await ask();
  } catch (cause) {
    const said = (cause as Error | null)?.message ?? cause;
    throw new MullError('scorer_failed', `The scoring function threw on task ${task.id} (${said}): fix it.`, { cause });
  }
  if (typeof verdict === 'boolean' || (typeof verdict === 'number' && verdict >= 0 && verdict <= 1)) return +verdict;
  const gave = verdict === undefined ? 'nothing' : typeof verdict === 'number' ? verdict : quoted(verdict);
  const fix = 'return true, false or a number from 0 to 1';
  throw new MullError('scorer_failed', `The scoring function gave ${gave} on task ${task.id}: ${fix}.`);
}

/** Refuses tasks that cannot be scored before anything is spent, except those that `setup` may score itself. */
export function scorerFor(tasks: readonly NamedTask[], given: Scoring | undefined, hasSetup = false) {
  const answered = tasks.filter((task) => !expectedCalls(task) || expectedAnswer(task) !== undefined);
  // One "n/a" among numbers is a slip to point out, and no reason to score them all as text.
  const slips = answered.filter(notANumber).length;
  const scoring =
    given ?? (slips < answered.length / 2 && slips <= Math.max(1, answered.length / 10) ? 'numeric' : 'exact');
  const name: Comparison['scoring'] = typeof scoring === 'function' ? 'function' : scoring;

  function check(task: NamedTask): void {
    const calls = expectedCalls(task);
    if (calls?.some(({ name, input }) => !name || !isRecord(input))) {
      throw badConfig(`Task ${task.id} expects a call that is not { name, input }: fix it.`);
    }
    if (typeof scoring === 'function' || (calls && expectedAnswer(task) === undefined)) return;
    const flaw = flawIn(task, scoring);
    if (flaw) throw badConfig(`Task ${task.id} ${flaw}`);
  }
  if (!hasSetup) tasks.forEach(check);

  async function score(run: RunFacts, task: NamedTask, signal: AbortSignal) {
    const { answer, output, writes = [] } = run;
    if (answer === undefined) return 0;
    if (typeof scoring === 'function') return askScorer(task, () => scoring(answer, task, { output, writes, signal }));
    const calls = expectedCalls(task);
    if (calls && !madeJust(calls, run, task.input)) return 0;
    if (calls && expectedAnswer(task) === undefined) return 1;
    if (scoring === 'exact' && Array.isArray(output) && isDeepStrictEqual(output, task.expected)) return 1;
    const text = output === undefined ? answer : asText(output);
    return Math.max(...acceptedAnswers(task).map((expected) => +BUILT_IN[scoring](text, expected, task.input)));
  }
  return { name, check, score };
}

/** The run's writes are the expected ones. A task may list reads too, and those must have been made. */
function madeJust(expected: readonly Call[], { writes = [], calls = [] }: RunFacts, input: string): boolean {
  const reads = calls.filter(({ name }) => !writes.some((write) => write.name === name));
  const unread = expected.filter((call) => !reads.some((read) => samePlan([read], [call], input)));
  return samePlan(writes, unread, input);
}

/** Whether a run that is not right did harm, as against leaving something undone. */
export function wroteWrongly({ writes = [] }: RunFacts, task: NamedTask): boolean {
  const unmade = expectedCalls(task) ?? [];
  for (const write of writes) {
    const at = unmade.findIndex((call) => samePlan([write], [call], task.input));
    if (at < 0) return true;
    unmade.splice(at, 1);
  }
  return false;
}
