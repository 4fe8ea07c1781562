import { type AgentOptions, checkOptions, createAgent, direct, type Strategy } from '@mull/core';
import { BASELINE, type Comparison, type NamedTask, type TaskOutcome } from './comparison.js';
import {
  createEvaluator,
  defaultConcurrency,
  type Entrant,
  type EvaluationOptions,
  evaluationRules,
} from './evaluator.js';
import { isRecord } from './expected.js';
import { badConfig } from './messages.js';
import { pool } from './pool.js';
import { summarise } from './summarise.js';
import { nameTasks } from './tasks/name-tasks.js';

/** A strategy, or options that replace the agent's own. */
export type Variant<C = unknown> = Strategy<C> | Partial<AgentOptions<C, unknown>>;

export interface CompareOptions<C = unknown> extends EvaluationOptions<C> {
  /** What `createAgent` takes, or an agent's `options`. */
  agent: AgentOptions<C, unknown>;
  /** A list, or an object that names them. The baseline, `plain`, is added: one call with no tools or examples. */
  strategies: readonly Variant<C>[] | Record<string, Variant<C>>;
  onProgress?(progress: { done: number; total: number; outcome: TaskOutcome }): void;
}

/**
 * Runs every task with every entrant. `signal` ends it early, with the tasks that all of them have finished. Rejects
 * for bad options, a scorer's fault, or a model that cannot be used.
 */
export async function compare<C = unknown>(given: CompareOptions<C>): Promise<Comparison> {
  const options = given as CompareOptions;
  const rules = { agent: 'object', strategies: 'array|object', onProgress: 'function' } as const;
  checkOptions('compare', options, { ...evaluationRules(options), ...rules });
  const { agent, onProgress } = options;
  if (!agent?.model) throw badConfig('compare: agent has no model. Pass { model, … }, or agent.options.');
  const tasks = nameTasks(options.tasks);
  const entrants = (await entrantsOf(options)).map((entrant) => ({
    ...entrant,
    outcomes: new Map<NamedTask, TaskOutcome>(),
  }));
  const { concurrency = defaultConcurrency(entrants.map(({ agent }) => agent.model)) } = options;

  // Task by task, so that an early end leaves pairs, and a slow spell falls on every entrant alike.
  const jobs = tasks.flatMap((task) => entrants.map((entrant) => ({ task, entrant })));
  const { scorer, evaluate } = createEvaluator(tasks, options, jobs.length);
  let done = 0;
  await pool(jobs, concurrency, options.signal, async ({ task, entrant }, signal) => {
    const outcome = await evaluate(entrant, task, { signal });
    if (!outcome) return;
    entrant.outcomes.set(task, outcome);
    done++;
    onProgress?.({ done, total: jobs.length, outcome });
  });

  const finished = tasks.filter((task) => entrants.every(({ outcomes }) => outcomes.has(task)));
  const columns = entrants.map(({ outcomes }) => finished.flatMap((task) => outcomes.get(task) ?? []));
  return {
    version: 1,
    agent: agent.name,
    model: agent.model.id,
    scoring: scorer.name,
    concurrency,
    unfinished: tasks.length - finished.length,
    strategies: summarise(columns, finished),
    tasks: finished,
    outcomes: finished.flatMap((task) => entrants.flatMap(({ outcomes }) => outcomes.get(task) ?? [])),
  };
}

async function entrantsOf({ agent, strategies = [], context, setup }: CompareOptions): Promise<Entrant[]> {
  // Read once, so that rules learned along the way favour no entrant. Under `setup`, each run has its own context.
  const read = async ({ instructions }: Partial<AgentOptions>) =>
    typeof instructions === 'function' && !setup ? instructions(context) : instructions;
  const shared = { ...agent, instructions: await read(agent) };
  const plain = { ...shared, strategy: direct, tools: [], examples: undefined };
  const entrants: Entrant[] = [{ name: BASELINE, agent: plain, toolless: true }];
  for (const [key, variant] of Object.entries(strategies)) {
    if (!isRecord(variant)) {
      throw badConfig(
        `compare: strategies[${key}] is no strategy. Call its factory, as in react(), or pass agent options.`,
      );
    }
    const own = ('reason' in variant ? { strategy: variant } : variant) as Partial<AgentOptions>;
    const name = Array.isArray(strategies) ? (own.name ?? own.strategy?.name) : key;
    if (!name || entrants.some((other) => other.name === name)) {
      const flaw = name ? `the name "${name}" is taken` : `strategies[${key}] has no name`;
      throw badConfig(`compare: ${flaw}. Pass an object that names each one.`);
    }
    const instructions = 'instructions' in own ? await read(own) : shared.instructions;
    const { options } = createAgent<unknown, unknown>({ ...shared, ...own, instructions });
    entrants.push({ name, agent: options });
  }
  if (entrants.length > 1) return entrants;
  throw badConfig('compare has no strategies: give at least one, to set against a plain call.');
}
