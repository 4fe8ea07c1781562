import type { TaskOutcome } from '@mull/compare';
import { createEvaluator, type EvaluationOptions, type NamedTask, pool } from '@mull/compare/evaluation';
import type { AgentOptions, Middleware } from '@mull/core';
import type { LearnEvent } from './events.js';

export interface Job {
  name: string;
  agent: AgentOptions;
  task: NamedTask;
  /** Asked in place of the task's own input. */
  input?: string;
}

export type Runner = ReturnType<typeof createRunner>;

/** Makes all of learning's runs, and holds them to a number of model calls. */
export function createRunner(
  tasks: readonly NamedTask[],
  options: EvaluationOptions & { concurrency: number },
  emit: (event: LearnEvent) => void,
) {
  const { checkpoint, revision, concurrency, context, metadata } = options;
  const scored = createEvaluator(tasks, options);
  const unscored = createEvaluator([], { tasks: [], checkpoint, revision, context, metadata, score: () => true });
  const spent: { modelCalls: number; tokens: number; cost?: number } = { modelCalls: 0, tokens: 0 };
  let ceiling = 0;
  let exhausted = new AbortController();

  // Middleware sees every request: retries, sub-runs and peers too. A run that meets the ceiling is not scored.
  const meter: Middleware = {
    async model(request, next) {
      if (spent.modelCalls >= ceiling) exhausted.abort();
      exhausted.signal.throwIfAborted();
      spent.modelCalls++;
      return next(request);
    },
  };
  const metered = new WeakMap<AgentOptions, AgentOptions>();

  /** The outcome of each job that fitted under the ceiling. Rejects when the caller's signal aborts. */
  async function run(jobs: readonly Job[], { evaluate } = scored): Promise<Map<Job, TaskOutcome>> {
    const outcomes = new Map<Job, TaskOutcome>();
    const stop = AbortSignal.any(options.signal ? [options.signal, exhausted.signal] : [exhausted.signal]);
    await pool(jobs, concurrency, stop, async (job, signal) => {
      if (spent.modelCalls >= ceiling) return;
      const agent = metered.get(job.agent) ?? { ...job.agent, middleware: [...(job.agent.middleware ?? []), meter] };
      metered.set(job.agent, agent);
      const outcome = await evaluate({ name: job.name, agent }, job.task, {
        signal,
        input: job.input,
        contained: true,
      });
      if (!outcome || (exhausted.signal.aborted && outcome.failure)) return;
      // What an earlier start paid for counts too, so that a resume takes the same path.
      if (outcome.resumed) spent.modelCalls += outcome.modelCalls;
      spent.tokens += outcome.tokens;
      if (outcome.cost !== undefined) spent.cost = (spent.cost ?? 0) + outcome.cost;
      outcomes.set(job, outcome);
      emit({ type: 'run', outcome, modelCalls: spent.modelCalls });
    });
    options.signal?.throwIfAborted();
    return outcomes;
  }

  return {
    spent,
    concurrency,
    emit,
    run,
    /** One call of learning's own, which is kept in the checkpoint like any run. */
    async ask(name: string, agent: AgentOptions, input: string): Promise<string | undefined> {
      const [outcome] = (await run([{ name, agent, task: { id: name, input } }], unscored)).values();
      return outcome?.answer;
    },
    /** Lets the runs that follow bring the total up to this many calls. */
    allow(total: number): void {
      ceiling = Math.floor(total);
      exhausted = new AbortController();
    },
    left: () => ceiling - spent.modelCalls,
  };
}
