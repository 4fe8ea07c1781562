import { isDeepStrictEqual } from 'node:util';
import { MullError, readJson } from '@mull/core';
import { markedAnswer, normalizeAnswer, sameAnswer } from '@mull/core/strategy';
import type { Comparison, ComparisonTask, NamedTask, RunFacts } from './comparison.js';
import { asText, badConfig, quoted } from './messages.js';
import { finalNumber, readNumber } from './numbers.js';

/** Says whether an answer is right. It is not asked about a run that gave none. */
export type Scorer = (
  answer: string,
  task: ComparisonTask,
  run: { output: unknown; signal: AbortSignal },
) => boolean | Promise<boolean>;

const folded = (value: unknown) =>
  asText(value).normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim();

/** Without the quotes, emphasis and full stop around it, unless they are all that there is. */
const bare = (value: unknown) => folded(value).replace(/^["'*`]+|(?<![."'*`])[."'*`]+$/g, '') || folded(value);

const WORD = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;

/** "no" is not in "know", nor 5 in 15 or 5.5. Scripts that put no space between words match anywhere. */
function contains(answer: string, expected: unknown): boolean {
  const needle = folded(expected).replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const edge = String.raw`(?!(?<=${WORD})${WORD}|(?<=\d)[.,]\d|(?<=\d[.,])\d)`;
  return new RegExp(edge + needle + edge, 'u').test(folded(answer));
}

function numeric(answer: string, expected: unknown): boolean {
  const [given, wanted] = [finalNumber(answer), readNumber(expected)];
  if (given === undefined || wanted === undefined) return false;
  const whole = Number.isInteger(given) && Number.isInteger(wanted);
  return Math.abs(given - wanted) <= (whole ? 0 : Math.min(1e-4, 1e-6 * Math.abs(wanted)));
}

/** The whole reply, or what it boxes or calls its answer. An option may be named by its letter or by its text. */
function exact(answer: string, expected: unknown, question = ''): boolean {
  if (typeof expected === 'object') return isDeepStrictEqual(readJson(answer), expected);
  const [said, wanted] = [markedAnswer(answer) ?? answer, normalizeAnswer(asText(expected))];
  if (bare(answer) === bare(expected) || normalizeAnswer(said) === wanted) return true;
  return /^\([A-Z]\)$|^[A-Z]$/.test(asText(expected)) && sameAnswer(said, wanted, question);
}

export const BUILT_IN = { exact, numeric, contains };

export type Scoring = keyof typeof BUILT_IN | Scorer;

/** GSM8K and MATH publish a worked solution, which ends in "#### 18" or holds the answer in a box. */
const published = (expected: unknown) =>
  typeof expected === 'string' && /^####|\\boxed/m.test(expected) ? (markedAnswer(expected) ?? expected) : expected;

/** MMLU and its kin keep the options in a column of their own, and expect an index or a letter. */
function hiddenChoices({ input, expected, fields = {} }: ComparisonTask): string | undefined {
  if (!/^(\d|[A-J])$/.test(asText(expected))) return undefined;
  return ['choices', 'options'].find((name) => {
    const listed = Object(fields[name]).text ?? fields[name];
    return (
      Array.isArray(listed) && !listed.includes(expected) && listed.some((option) => !input.includes(asText(option)))
    );
  });
}

const accepted = ({ expected }: ComparisonTask): unknown[] => [expected].flat().map(published);
const notANumber = (task: ComparisonTask) => accepted(task).some((value) => readNumber(value) === undefined);

/** Refuses, before anything is spent, tasks that the scoring could never find right. */
export function scorerFor(tasks: readonly NamedTask[], given: Scoring | undefined) {
  // One "n/a" among numbers is a slip to point out, and no reason to score them all as text.
  const scoring = given ?? (tasks.filter(notANumber).length >= tasks.length / 2 ? 'exact' : 'numeric');
  for (const task of typeof scoring === 'function' ? [] : tasks) {
    if (!accepted(task).length || accepted(task).some((value) => !asText(value ?? '').trim())) {
      throw badConfig(
        `Task ${task.id} (${quoted(task.input)}) has no expected answer: add one, or score by a function.`,
      );
    }
    const hidden = hiddenChoices(task);
    if (hidden) {
      throw badConfig(
        `Task ${task.id} keeps its options in "${hidden}", which the model is not shown: list them in the question, and expect the right one's letter.`,
      );
    }
    if (scoring === 'numeric' && notANumber(task)) {
      throw badConfig(
        `Task ${task.id} expects ${quoted(task.expected)}, which is no number: mend it, or choose another scoring.`,
      );
    }
  }
  const name: Comparison['scoring'] = typeof scoring === 'function' ? 'function' : scoring;

  async function score({ answer, output }: RunFacts, task: NamedTask, signal: AbortSignal): Promise<boolean> {
    if (answer === undefined) return false;
    if (typeof scoring !== 'function') {
      if (scoring === 'exact' && Array.isArray(output) && isDeepStrictEqual(output, task.expected)) return true;
      const text = output === undefined ? answer : asText(output);
      return accepted(task).some((expected) => BUILT_IN[scoring](text, expected, task.input));
    }
    let verdict: unknown;
    try {
      verdict = await scoring(answer, task, { output, signal });
    } catch (cause) {
      const said = (cause as Error | null)?.message ?? cause;
      throw new MullError('scorer_failed', `The scoring function threw on task ${task.id} (${said}): mend it.`, {
        cause,
      });
    }
    if (verdict === true || verdict === false || verdict === 1 || verdict === 0) return Boolean(verdict);
    const gave = verdict === undefined ? 'nothing' : quoted(verdict);
    throw new MullError('scorer_failed', `The scoring function gave ${gave} on task ${task.id}: return true or false.`);
  }
  return { name, score };
}
