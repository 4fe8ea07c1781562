import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { badConfig, type NamedTask, quoted } from '@mull/compare/evaluation';

const FEWEST_TASKS = 8;
const FOLDS = 8;

const spelling = ({ input }: NamedTask) => input.trim().toLowerCase().replace(/\s+/g, ' ');

/** Each question once, so that none is both learned from and checked on. */
function distinct(tasks: readonly NamedTask[], hasSetup: boolean): NamedTask[] {
  const firsts = new Map<string, NamedTask>();
  for (const task of tasks) {
    // `setup` may build another state for the same question, from the task's fields.
    const key = JSON.stringify([spelling(task), hasSetup && task.fields]);
    const first = firsts.get(key) ?? task;
    if (!isDeepStrictEqual(first.expected, task.expected)) {
      const answers = `${quoted(first.expected)} and ${quoted(task.expected)}`;
      throw badConfig(
        `Tasks ${first.id} and ${task.id} both ask ${quoted(task.input)}, but expect ${answers}: keep one.`,
      );
    }
    firsts.set(key, first);
  }
  return [...firsts.values()];
}

/** Holds out up to a third of the tasks, or as many as the budget can check. */
export function split(tasks: readonly NamedTask[], maxModelCalls: number, hasSetup: boolean) {
  const all = distinct(tasks, hasSetup);
  if (all.length < FEWEST_TASKS) {
    throw badConfig(
      `learn has too few tasks: ${all.length} different ones. Give at least ${FEWEST_TASKS}, so that some can be held out to check the result.`,
    );
  }
  // By a hash of the question, so that the split does not depend on the order of the file.
  const ranks = new Map(all.map((task) => [task, createHash('sha256').update(spelling(task)).digest().readUInt32BE()]));
  const shuffled = all.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
  const affordable = Math.max(maxModelCalls / 8, Math.min(20, maxModelCalls / 4));
  const size = Math.ceil(Math.min(all.length / 3, affordable));
  return { all, check: shuffled.slice(0, size), train: shuffled.slice(size) };
}

/** Parts of the list, each with the rest beside it, so that an item is never judged with itself as an example. */
export function folds<T>(items: readonly T[]): { held: T[]; rest: T[] }[] {
  return Array.from({ length: Math.min(FOLDS, items.length) }, (_, fold) => ({
    held: items.filter((_, at) => at % FOLDS === fold),
    rest: items.filter((_, at) => at % FOLDS !== fold),
  }));
}
