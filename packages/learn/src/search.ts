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

/** A strategy to try, which is the agent's own if it has no name. `bare` is that strategy with no examples. */
interface Contender {
  strategy: string | undefined;
  bare: Candidate;
  writesPrograms: boolean;
}

/** In order of preference. */
async function candidatesFor(setting: Search): Promise<Candidate[]> {
  const { runner, track, agentFor, strategies, answered, maxModelCalls } = setting;
  const agent = agentFor({});
  const pool = new Map(
    answered.map((task): [NamedTask, Example] => [task, { input: task.input, answer: answerOf(task, agent) as Json }]),
  );
  const contenders = [undefined, ...strategies].map(
    (strategy): Contender => ({
      strategy,
      bare: strategy ? { name: strategy, lesson: () => ({ strategy }) } : CURRENT,
      writesPrograms: !!agentFor({ strategy }).strategy?.capabilities.includes('code'),
    }),
  );
  const labelled = pool.size ? await constrained(agent, track.tasks, pool) : [];
  const needsWorked = ({ writesPrograms }: Contender) => !pool.size || writesPrograms;
  const ready = contenders.flatMap((one) => [
    ...(needsWorked(one) ? [] : withNearest(one.strategy, pool)),
    ...(one.strategy ? [one.bare] : []),
  ]);

  // Worked examples are the dearest thing to try. Where the answers offer other ways, a strategy must first earn them.
  let out: Candidate[] = [];
  if (pool.size && contenders.some(needsWorked)) {
    runner.allow(maxModelCalls);
    runner.emit({ type: 'phase', phase: 'race' });
    out = await track.screen([...labelled, ...ready, CURRENT]);
  }
  const earned = contenders.filter((one) => needsWorked(one) && !out.includes(one.bare));
  return [...labelled, ...(await withWorkedExamples(setting, earned)), ...ready];
}

/** A program carries over to other tasks best, so strategies that write them go first, and get the most calls. */
async function withWorkedExamples(setting: Search, contenders: readonly Contender[]): Promise<Candidate[]> {
  const { runner, track, agentFor, teacher, prompts, maxModelCalls } = setting;
  const weightOf = ({ writesPrograms }: Contender) => (writesPrograms ? 6 : 1);
  const queue = contenders.toSorted((a, b) => weightOf(b) - weightOf(a));
  const worked: Candidate[] = [];
  if (queue.length) runner.emit({ type: 'phase', phase: 'examples' });
  for (const [at, contender] of queue.entries()) {
    const { strategy, bare } = contender;
    const { modelCalls } = runner.spent;
    const share = weightOf(contender) / queue.slice(at).reduce((sum, one) => sum + weightOf(one), 0);
    runner.allow(modelCalls + share * (WORKED_SHARE * maxModelCalls - modelCalls));
    const own = { name: bare.name, agent: agentFor({ strategy }), teacher, prompts };
    worked.push(...withNearest(strategy, await workedExamples(runner, track.tasks, own), true));
  }
  return worked;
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
