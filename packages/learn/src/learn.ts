import type { TaskOutcome } from '@mull/compare';
import {
  badConfig,
  defaultConcurrency,
  type EvaluationOptions,
  evaluationRules,
  mean,
  type NamedTask,
  nameTasks,
  pairedGain,
  SIGNIFICANT,
  scoreOf,
  signTest,
} from '@mull/compare/evaluation';
import { type AgentOptions, checkOptions, createAgent, type Model } from '@mull/core';
import type { Learned, LearnReport, Lesson, Measure } from './apply/learned.js';
import { nameOfModel, toolDigests } from './apply/made-for.js';
import { chooseStrategy, namedVariants, type Variants, withLesson } from './apply/with-learned.js';
import { CURRENT } from './candidates.js';
import { embeddingOnce } from './embed-once.js';
import type { LearnEvent } from './events.js';
import { preflight } from './preflight.js';
import { type LearnPrompts, PROMPTS } from './prompts.js';
import { lessonFrom, Track, worthOf } from './race.js';
import { createRunner, type Runner } from './runner.js';
import { search } from './search.js';
import { split } from './split.js';
import { exampleFrom } from './worked-examples.js';

export interface LearnOptions<C = unknown> extends EvaluationOptions<C> {
  /** What `createAgent` takes, or an agent's `options`. */
  agent: AgentOptions<C, unknown>;
  /** To try besides the agent's own, as `compare` takes them. */
  strategies?: Variants<C>;
  /** For all of learning, the teacher's calls and the final check included. Default 300. */
  maxModelCalls?: number;
  /** A stronger model, which solves tasks that the agent cannot and proposes instructions. The result does not need it. */
  teacher?: Model;
  prompts?: Partial<LearnPrompts>;
  onProgress?(event: LearnEvent): void;
}

/**
 * Searches for a better agent on some of the tasks, and checks it on the others. Rejects for bad options, a scorer's
 * fault or a model that cannot be used, and with the reason of `signal` when that aborts.
 */
export async function learn<C = unknown>(given: LearnOptions<C>): Promise<Learned & { report: LearnReport }> {
  const options = given as LearnOptions;
  check(options);
  const agent = embeddingOnce(options.agent);
  const { setup, teacher, maxModelCalls = 300, onProgress: emit = () => {} } = options;
  // The embedded model decodes calls together, and learning reports no times that this would distort.
  const { concurrency = agent.model.provider === 'local' ? 8 : defaultConcurrency([agent.model]) } = options;
  const variants = namedVariants(options.strategies);
  const agentFor = (lesson: Lesson) =>
    withLesson(chooseStrategy(agent, lesson, variants.get(lesson.strategy ?? '')), lesson);
  for (const variant of [{}, ...variants.values()]) createAgent({ ...agent, ...variant });
  const { all, train, check: heldOut } = split(nameTasks(options.tasks), maxModelCalls, !!setup);
  const { answered, setupTools } = await preflight(agent, all, options);
  emit({ type: 'plan', maxModelCalls, tasks: { learnFrom: train.length, checkOn: heldOut.length } });

  // The check runs two agents on each task, and one that acts or reasons makes about two calls a run.
  const reserve = Math.min(maxModelCalls / 2, heldOut.length * (answered && !variants.size && !agent.strategy ? 2 : 4));
  const runner = createRunner(all, { ...options, concurrency }, emit);
  const track = new Track(runner, train, agentFor);
  const { best, tried } = await search({
    ...{ runner, track, agentFor, teacher, strategies: [...variants.keys()], answered: answered ? all : [] },
    prompts: { ...PROMPTS, ...options.prompts },
    maxModelCalls: maxModelCalls - reserve,
  });

  runner.allow(maxModelCalls);
  const challenger = best === CURRENT ? undefined : { name: best.name, agent: agentFor(lessonFrom(best, train)) };
  const pairs = await checkOn(heldOut, runner, agent, challenger);
  const [before, after] = [pairs.map((pair) => pair.before), pairs.map((pair) => pair.after)];
  const improved = isGain([after.map(worthOf), before.map(worthOf)], track.paired(best, CURRENT), tried);

  // Now that they have been checked on, the held-out tasks become examples too.
  const pool = new Map(best.pool);
  for (const { task, after } of best.worked ? pairs : []) {
    const example = exampleFrom(task, after);
    if (example) pool.set(task, example);
  }
  const lesson = improved ? lessonFrom({ ...best, pool }, all) : {};
  const { model, tools } = agentFor(lesson);
  const gain = pairedGain(pairs.map((pair) => scoreOf(pair.after) - scoreOf(pair.before)));
  const report: LearnReport = {
    improved,
    candidate: best.name,
    ...(!challenger && { unbeaten: true }),
    tasks: { learnedFrom: train.length, checkedOn: pairs.length },
    before: measure(before),
    after: measure(after),
    gain: { mean: rounded(gain.mean), interval: [rounded(gain.interval[0]), rounded(gain.interval[1])] },
    spent: runner.spent,
  };
  const madeFor = {
    model: nameOfModel(model),
    tools: toolDigests(tools),
    setupTools: setupTools && toolDigests(setupTools),
  };
  return JSON.parse(JSON.stringify({ format: 'mull-learned', version: 1, madeFor, report, ...lesson }));
}

function check(options: LearnOptions): void {
  checkOptions('learn', options, {
    ...evaluationRules(options),
    agent: 'object',
    strategies: 'array|object',
    maxModelCalls: 'count',
    teacher: 'object',
    prompts: 'object',
    onProgress: 'function',
  });
  const { agent, teacher, prompts = {} } = options;
  checkOptions('learn: prompts', prompts, { hint: 'string', hidden: 'string', mistakes: 'string', propose: 'string' });
  if (!agent?.model) throw badConfig('learn: agent has no model. Pass { model, … }, or agent.options.');
  if (teacher) createAgent({ model: teacher });
}

/** Both agents' outcomes on each held-out task that the budget reaches. With no challenger, they are the same. */
async function checkOn(
  tasks: readonly NamedTask[],
  runner: Runner,
  agent: AgentOptions,
  challenger?: { name: string; agent: AgentOptions },
) {
  runner.emit({ type: 'phase', phase: 'check' });
  const entrants = [{ name: CURRENT.name, agent }, ...(challenger ? [challenger] : [])];
  const jobs = tasks.map((task) => ({ task, own: entrants.map((entrant) => ({ ...entrant, task })) }));
  const outcomes = await runner.run(jobs.flatMap(({ own }) => own));
  return jobs.flatMap(({ task, own }) => {
    const found = own.map((job) => outcomes.get(job));
    const [before, after] = [found[0], found.at(-1)];
    return before && after ? { task, before, after } : [];
  });
}

type Scores = [after: number[], before: number[]];

/**
 * The held-out tasks must show a gain, by a one-sided sign test. Where they are too few to prove it, the race's tasks
 * count as well, with Bonferroni's correction, since the winner was picked on them.
 */
function isGain(heldOut: Scores, raced: Scores, tried: number): boolean {
  const alone = signTest(...heldOut);
  const together = signTest([...heldOut[0], ...raced[0]], [...heldOut[1], ...raced[1]]);
  const proves = ({ wins, losses, p }: typeof alone, tests: number) => wins > losses && (tests * p) / 2 < SIGNIFICANT;
  return mean(heldOut[0]) > mean(heldOut[1]) && (proves(alone, 1) || proves(together, tried));
}

const rounded = (value: number) => Math.round(1000 * value) / 1000 || 0;

const measure = (outcomes: readonly TaskOutcome[]): Measure => ({
  accuracy: rounded(mean(outcomes.map(scoreOf))),
  correct: outcomes.filter(({ correct }) => correct).length,
  wrongWrites: outcomes.filter(({ wrongWrite }) => wrongWrite).length,
  tokensPerTask: Math.round(mean(outcomes.map(({ tokens }) => tokens))) || 0,
});
