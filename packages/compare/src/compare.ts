import { type AgentOptions, checkOptions, createAgent, direct, type JsonObject, type Strategy } from '@mull/core';
import { openCheckpoint } from './checkpoint.js';
import { BASELINE, type Comparison, type ComparisonTask, type NamedTask, type TaskOutcome } from './comparison.js';
import { digest, fingerprint } from './fingerprint.js';
import { badConfig } from './messages.js';
import { isSuspect, watchForOutage } from './outage.js';
import { pool } from './pool.js';
import { factsOf } from './run-facts.js';
import { BUILT_IN, type Scoring, scorerFor } from './scoring.js';
import { summarise } from './summarise.js';
import { nameTasks } from './tasks/name-tasks.js';

export interface CompareOptions<C = unknown> {
  /** What `createAgent` takes, or an agent's `options`. Its own `strategy` is not used. */
  agent: AgentOptions<C, unknown>;
  /** A list, or an object that names them. The baseline, `plain`, is added: one call with no tools. */
  strategies: readonly Strategy<C>[] | Record<string, Strategy<C>>;
  tasks: readonly ComparisonTask[];
  /** Defaults to `numeric` if most tasks expect a number, and else to `exact`. */
  score?: Scoring;
  /** Runs at a time. Default 4, or 1 for `local()` and Ollama, where calls would only queue. */
  concurrency?: number;
  /** A file that keeps each finished run, so that the next call makes only those that are missing. */
  checkpoint?: string;
  /** Change it with whatever cannot be seen in `agent`, such as a temperature or a tool's code, to reuse no run. */
  revision?: string;
  /** Each run's `context`. */
  context?: C;
  /** Each run's `metadata`. */
  metadata?: JsonObject;
  /** Ends the comparison early, with the tasks that every strategy has finished. */
  signal?: AbortSignal;
  onProgress?(progress: { done: number; total: number; outcome: TaskOutcome }): void;
}

/** Runs every task with every strategy. Rejects for bad options, a scorer's fault, or a model that cannot be used. */
export async function compare<C = unknown>(given: CompareOptions<C>): Promise<Comparison> {
  const options = given as CompareOptions;
  check(options);
  const { agent, revision, context, metadata, onProgress } = options;
  const tasks = nameTasks(options.tasks);
  const scorer = scorerFor(tasks, options.score);
  const entrants = await entrantsOf(options);
  const { concurrency = /^(local|ollama)$/.test(agent.model.provider) ? 1 : 4 } = options;
  const checkpoint = options.checkpoint ? openCheckpoint(options.checkpoint) : undefined;

  // Task by task, so that an early end leaves pairs, and a slow spell falls on every strategy alike.
  const jobs = keyed(tasks).flatMap(({ task, key }) =>
    entrants.map((entrant) => ({ task, entrant, key: digest(revision, entrant.print, key) })),
  );
  const watch = watchForOutage(jobs.length);
  let done = 0;
  await pool(jobs, concurrency, options.signal, async ({ task, entrant, key }, signal) => {
    const kept = checkpoint?.find(key);
    const run = kept ?? factsOf(await entrant.agent.run(task.input, { signal, context, metadata }));
    if (run.status === 'cancelled' && signal.aborted) return;
    watch(task.id, run);
    if (!kept && !isSuspect(run)) checkpoint?.save(key, run);
    const correct = await scorer.score(run, task, signal);
    const outcome: TaskOutcome = { task: task.id, strategy: entrant.name, correct, ...run, resumed: kept && true };
    if (correct) delete outcome.steps;
    entrant.outcomes.set(task, outcome);
    done++;
    onProgress?.({ done, total: jobs.length, outcome });
  });

  const finished = tasks.filter((task) => entrants.every(({ outcomes }) => outcomes.has(task)));
  return {
    version: 1,
    agent: agent.name,
    model: agent.model.id,
    scoring: scorer.name,
    concurrency,
    unfinished: tasks.length - finished.length,
    strategies: summarise(entrants.map(({ outcomes }) => finished.flatMap((task) => outcomes.get(task) ?? []))),
    tasks: finished,
    outcomes: finished.flatMap((task) => entrants.flatMap(({ outcomes }) => outcomes.get(task) ?? [])),
  };
}

function check(options: CompareOptions): void {
  checkOptions('compare', options, {
    agent: 'object',
    strategies: 'array|object',
    tasks: 'array',
    score: typeof options?.score === 'function' ? 'function' : Object.keys(BUILT_IN),
    concurrency: 'count',
    checkpoint: 'string',
    revision: 'string',
    context: 'any',
    metadata: 'object',
    signal: 'object',
    onProgress: 'function',
  });
  if (!options.agent?.model) throw badConfig('compare: agent has no model. Pass { model, … }, or agent.options.');
}

async function entrantsOf({ agent, strategies = [], context }: CompareOptions) {
  const named = Object.entries(strategies).map(([key, strategy]) => {
    if (!strategy?.reason)
      throw badConfig(`compare: strategies[${key}] is no strategy. Call its factory, as in react().`);
    return { name: Array.isArray(strategies) ? strategy.name : key, strategy, tools: agent.tools };
  });
  if (!named.length) throw badConfig('compare has no strategies: give at least one, to set against a plain call.');
  const all = [{ name: BASELINE, strategy: direct, tools: [] }, ...named];
  const twice = all.find(({ name }, at) => all.findIndex((other) => other.name === name) < at);
  if (twice) throw badConfig(`compare: the name "${twice.name}" is taken. Pass an object that names each strategy.`);
  // Read once, so that rules learned along the way favour no strategy.
  const instructions =
    typeof agent.instructions === 'function' ? await agent.instructions(context) : agent.instructions;

  return all.map(({ name, strategy, tools }) => {
    const variant = { ...agent, instructions, strategy, tools };
    const outcomes = new Map<NamedTask, TaskOutcome>();
    return { name, agent: createAgent(variant), print: digest(name, fingerprint(variant)), outcomes };
  });
}

/** A run depends on the question and not on its place in the file. A question asked twice is run twice. */
function keyed(tasks: readonly NamedTask[]) {
  const asked = new Map<string, number>();
  return tasks.map((task) => {
    asked.set(task.input, (asked.get(task.input) ?? 0) + 1);
    return { task, key: digest(task.input, asked.get(task.input)) };
  });
}
