import type { NamedTask } from '@mull/compare/evaluation';
import type { AgentOptions, Example, Json, Model } from '@mull/core';
import type { Lesson } from './apply/learned.js';
import { type Candidate, CURRENT, constrained, withNearest } from './candidates.js';
import { answerOf } from './preflight.js';
import type { LearnPrompts } from './prompts.js';
import { proposeInstructions } from './propose.js';
import { lessonFrom, type Track } from './race.js';
import type { Runner } from './runner.js';
import { workedExamples } from './worked-examples.js';

const MOST_MISTAKES = 6;
const PROPOSALS = 2;
/** Of the search's calls, as good examples are worth more than a close race. */
const WORKED_SHARE = 0.7;

export interface Search {
  runner: Runner;
  track: Track;
  agentFor(lesson: Lesson): AgentOptions;
  /** The names of the strategies to try besides the agent's own. */
  strategies: string[];
  /** Every task, if their expected answers can serve as examples. A candidate is only ever built from the tasks given to it. */
  answered: readonly NamedTask[];
  teacher?: Model;
  prompts: LearnPrompts;
  maxModelCalls: number;
}

/** The best change that the training tasks show, and how many were tried. */
export async function search(setting: Search): Promise<{ best: Candidate; tried: number }> {
  const { runner, track, maxModelCalls } = setting;
  const candidates = await candidatesFor(setting);
  runner.allow(maxModelCalls);
  runner.emit({ type: 'phase', phase: 'race' });
  // The agent as it is comes last, so that a close race leaves it to the held-out tasks to say whether a change helps.
  let best = (await track.race([...candidates, CURRENT], track.tasks)) ?? CURRENT;

  let tried = candidates.length;
  const shown = new Set<NamedTask>();
  // Rules go on top of examples only if those have helped.
  let base = track.lead(best, CURRENT) > 0 ? best : CURRENT;
  for (let round = 0; round < PROPOSALS; round++) {
    const revised = await withRules(setting, base, shown);
    if (!revised) break;
    tried++;
    const unseen = track.tasks.filter((task) => !shown.has(task));
    if ((await track.race([base, revised], unseen)) !== revised) break;
    best = base = revised;
  }
  return { best, tried };
}

/** In order of preference. */
async function candidatesFor(setting: Search): Promise<Candidate[]> {
  const { runner, track, agentFor, strategies, answered, teacher, prompts, maxModelCalls } = setting;
  const agent = agentFor({});
  const pool = new Map(
    answered.map((task): [NamedTask, Example] => [task, { input: task.input, answer: answerOf(task, agent) as Json }]),
  );
  const all = [undefined, ...strategies];
  const writesPrograms = (strategy?: string) => !!agentFor({ strategy }).strategy?.capabilities.includes('code');
  const labelled = pool.size ? await constrained(agent, track.tasks, pool) : [];
  const bare = (strategy?: string): Candidate =>
    strategy ? { name: strategy, lesson: () => ({ strategy }) } : CURRENT;
  const alone = new Map(all.map((strategy) => [strategy, bare(strategy)]));
  let toWork = all.filter((strategy) => !pool.size || writesPrograms(strategy));
  const ready = all.flatMap((strategy) => [
    ...(toWork.includes(strategy) ? [] : withNearest(strategy, pool)),
    ...(strategy ? [alone.get(strategy) as Candidate] : []),
  ]);

  // Worked examples are the dearest thing to try. Where the answers offer other ways, a strategy must first earn them.
  if (pool.size && toWork.length) {
    runner.allow(maxModelCalls);
    runner.emit({ type: 'phase', phase: 'race' });
    const out = await track.screen([...labelled, ...ready, CURRENT]);
    toWork = toWork.filter((strategy) => !out.includes(alone.get(strategy) as Candidate));
  }
  // A program carries over to other tasks best, so those strategies get the most calls.
  toWork.sort((a, b) => Number(writesPrograms(b)) - Number(writesPrograms(a)));
  const weights = toWork.map((strategy): number => (writesPrograms(strategy) ? 6 : 1));
  const worked: Candidate[] = [];
  if (toWork.length) runner.emit({ type: 'phase', phase: 'examples' });
  for (const [at, strategy] of toWork.entries()) {
    const { modelCalls } = runner.spent;
    const share = (weights[at] ?? 0) / weights.slice(at).reduce((sum, weight) => sum + weight);
    runner.allow(modelCalls + share * (WORKED_SHARE * maxModelCalls - modelCalls));
    const own = { name: strategy ?? CURRENT.name, agent: agentFor({ strategy }), teacher, prompts };
    worked.push(...withNearest(strategy, await workedExamples(runner, track.tasks, own), true));
  }
  return [...labelled, ...worked, ...ready];
}

/** The candidate with rules drawn from half its mistakes. The other half stay unseen, to test the rules on. */
async function withRules(setting: Search, base: Candidate, shown: Set<NamedTask>): Promise<Candidate | undefined> {
  const { runner, track, agentFor, teacher, prompts } = setting;
  const wrong = track.results(base).filter(([task, { correct }]) => !correct && !shown.has(task));
  if (wrong.length < 2 || runner.left() < 8) return undefined;
  if (!shown.size) runner.emit({ type: 'phase', phase: 'instructions' });
  const mistakes = wrong.slice(0, Math.min(MOST_MISTAKES, Math.ceil(wrong.length / 2)));
  for (const [task] of mistakes) shown.add(task);
  const agent = agentFor(lessonFrom(base, track.tasks));
  const rules = await proposeInstructions(runner, { ...agent, model: teacher ?? agent.model }, mistakes, prompts);
  if (!rules) return undefined;
  runner.emit({ type: 'proposal', instructions: rules });
  return {
    ...base,
    name:
      base === CURRENT
        ? 'new instructions'
        : `${base.name}, and ${base.name.includes('instructions') ? 'more' : 'new instructions'}`,
    lesson(items) {
      const lesson = base.lesson(items);
      return { ...lesson, instructions: [lesson.instructions, rules].filter(Boolean).join('\n') };
    },
  };
}
