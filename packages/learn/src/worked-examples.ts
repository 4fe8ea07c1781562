import type { TaskOutcome } from '@mull/compare';
import { expectedCalls, type NamedTask, pool } from '@mull/compare/evaluation';
import { type AgentOptions, chooseExamples, type Example, type Model } from '@mull/core';
import { withLesson } from './apply/with-learned.js';
import type { LearnPrompts } from './prompts.js';
import type { Runner } from './runner.js';

export const WORKED_COUNT = 3;
/** With no success in this many tasks, more of the same is not worth the budget. */
const PATIENCE = 20;

const MOST_TASKS = 300;

/** What a run shows of how to do its task, if it was right. */
export function exampleFrom(task: NamedTask, outcome: TaskOutcome | undefined): Example | undefined {
  // Where the right thing is to change nothing, a broken run looks right too.
  if (!outcome?.correct || outcome.status !== 'completed' || expectedCalls(task)?.length === 0) return undefined;
  const { program, calls, answer } = outcome;
  if (program) return { input: task.input, program };
  // The answer of a dry run speaks of writes that were only held.
  return { input: task.input, ...(calls && { calls }), ...(!(calls && expectedCalls(task)) && { answer }) };
}

/** The task with its expected calls, less the ids and addresses that a tool must supply. */
function hinted(task: NamedTask, prompts: LearnPrompts): string | undefined {
  const calls = expectedCalls(task);
  if (!calls?.length) return undefined;
  const hide = (key: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => hide(key, item));
    const isId = /(^|[_-])(id|ID)s?$|[a-z]I[dD]s?$/.test(key) || /^\S+@\S+$/.test(`${value}`);
    return isId && typeof value !== 'object' && !task.input.includes(`${value}`) ? prompts.hidden : value;
  };
  return [
    `${task.input}\n`,
    prompts.hint,
    ...calls.map(({ name, input }) => `${name}(${JSON.stringify(input, hide)})`),
  ].join('\n');
}

/** Each next task is the least like those before it, so that a budget reaches every kind of task before a second of any. */
export async function variedFirst(tasks: readonly NamedTask[]): Promise<NamedTask[]> {
  // With an answer of its own, each task is ranked alone, and comes back with its similarity.
  const items = tasks.map(({ input }, answer) => ({ input, answer }));
  const likeness = new Map(items.map(({ answer }) => [answer, 0]));
  const ordered: NamedTask[] = [];
  while (likeness.size) {
    const [at] = [...likeness].reduce((least, next) => (next[1] < least[1] ? next : least));
    const task = tasks[at] as NamedTask;
    likeness.delete(at);
    ordered.push(task);
    const all = await chooseExamples({ items, count: items.length, perAnswer: 1 }, task.input);
    for (const { answer, similarity = 0 } of all ?? []) {
      const known = likeness.get(answer as number);
      if (known !== undefined) likeness.set(answer as number, Math.max(known, similarity));
    }
  }
  return ordered;
}

interface Setting {
  name: string;
  agent: AgentOptions;
  teacher?: Model;
  prompts: LearnPrompts;
}

/**
 * Runs the agent on the tasks and keeps the runs that score full marks. Each is an example for the tasks after it. A
 * task that fails is tried with a hint and then by the teacher, and again once it has a new nearest example.
 */
export async function workedExamples(runner: Runner, tasks: readonly NamedTask[], setting: Setting) {
  const { name, agent, teacher, prompts } = setting;
  const solved = new Map<NamedTask, Example>();
  const triedWith = new Map<NamedTask, string | undefined>();
  let items: Example[] = [];

  /** The tasks of a batch go through their tries side by side, so that a slow one leaves the model no idle time. */
  async function solve(batch: NamedTask[]) {
    const taught = (model: Model) => withLesson({ ...agent, model }, { examples: { items, count: WORKED_COUNT } });
    const [own, stronger] = [taught(agent.model), teacher && taught(teacher)];
    const found = new Map<NamedTask, Example | undefined>();
    await pool(batch, batch.length, undefined, async (task, signal) => {
      const hint = hinted(task, prompts);
      const tries = [
        { name, agent: own, task },
        hint && { name: `${name}, with a hint`, agent: own, task, input: hint },
        stronger && { name: `${name}, by the teacher`, agent: stronger, task, input: hint },
      ];
      for (const job of tries) {
        if (!job || found.get(task) || signal.aborted) continue;
        found.set(task, exampleFrom(task, (await runner.run([job])).get(job)));
      }
    });
    // In the batch's order, whatever order the runs ended in, so that a resume takes the same path.
    for (const task of batch) {
      const example = found.get(task);
      if (!example) continue;
      items = [...solved.set(task, example).values()];
      runner.emit({ type: 'example', task: task.id, count: items.length });
    }
  }

  const nearestTo = async ({ input }: NamedTask) => (await chooseExamples({ items, count: 1 }, input))?.at(-1)?.input;
  const useful = tasks.filter((task) => expectedCalls(task)?.length !== 0);
  const worthTrying = await variedFirst(useful.slice(0, Math.min(MOST_TASKS, Math.max(0, runner.left()))));
  for (let known = -1; known < solved.size; ) {
    known = solved.size;
    const unsolved = worthTrying.filter((task) => !solved.has(task));
    for (
      let at = 0;
      at < unsolved.length && runner.left() > 0 && (solved.size || at < PATIENCE);
      at += runner.concurrency
    ) {
      const batch: NamedTask[] = [];
      for (const task of unsolved.slice(at, at + runner.concurrency)) {
        const nearest = await nearestTo(task);
        if (!triedWith.has(task) || triedWith.get(task) !== nearest) batch.push(task);
        triedWith.set(task, nearest);
      }
      await solve(batch);
    }
  }
  return solved;
}
