import {
  type AgentOptions,
  checkOptions,
  createAgent,
  type Journal,
  type JournalEntry,
  type JsonObject,
  type Middleware,
  type Model,
  MullError,
  type Result,
  type Tool,
} from '@mull/core';
import { type KeptRun, openCheckpoint } from './checkpoint.js';
import type { Call, ComparisonTask, NamedTask, TaskOutcome } from './comparison.js';
import { expectedCalls } from './expected.js';
import { digest, fingerprint } from './fingerprint.js';
import { BUILT_IN } from './matchers.js';
import { isSuspect, watchForOutage } from './outage.js';
import { declaredWrites, factsOf } from './run-facts.js';
import { askScorer, type Score, type Scoring, scorerFor, wroteWrongly } from './scoring.js';

/** What one run works on. */
export interface Environment<C = unknown> {
  /** In place of the agent's. */
  tools?: readonly Tool<C>[];
  context?: C;
  /** Judges the run, and may look at the state that it left. Asked once, and not about a run that failed. */
  score?(answer: string, result: Result): Score | Promise<Score>;
  /** Called when the run has been scored, or has ended in any other way. */
  close?(): unknown;
}

export interface EvaluationOptions<C = unknown> {
  tasks: readonly ComparisonTask[];
  /** Defaults to `numeric` if nearly all tasks expect a number, and else to `exact`. */
  score?: Scoring;
  /** Called afresh for each run. */
  setup?(task: NamedTask): Environment<C> | Promise<Environment<C>>;
  /** Runs at a time. Default 4. It is 1 for Ollama, and for `local()` in a comparison, whose times queueing would distort. */
  concurrency?: number;
  /** A file that keeps each finished run, so that the next call makes only those that are missing. */
  checkpoint?: string;
  /** Change it with whatever cannot be seen in `agent`, such as a temperature or a tool's code, to reuse no run. */
  revision?: string;
  /** Each run's `context`. */
  context?: C;
  /** Each run's `metadata`. */
  metadata?: JsonObject;
  signal?: AbortSignal;
}

/** For `checkOptions`. */
export const evaluationRules = (options: { score?: unknown } | undefined) =>
  ({
    tasks: 'array',
    score: typeof options?.score === 'function' ? 'function' : Object.keys(BUILT_IN),
    setup: 'function',
    concurrency: 'count',
    checkpoint: 'string',
    revision: 'string',
    context: 'any',
    metadata: 'object',
    signal: 'object',
  }) as const;

export const defaultConcurrency = (models: readonly Model[]) =>
  models.some(({ provider }) => /^(local|ollama)$/.test(provider)) ? 1 : 4;

export interface Entrant {
  name: string;
  agent: AgentOptions;
  /** It is not given `setup`'s tools either. */
  toolless?: boolean;
}

export interface Trial {
  signal: AbortSignal;
  /** Asked in place of the task's own input. */
  input?: string;
  /** Holds every write that would land outside `setup`'s own tools or state. */
  contained?: boolean;
}

/** Runs and scores one entrant on one task at a time, or finds that run in the checkpoint. */
export function createEvaluator(tasks: readonly NamedTask[], options: EvaluationOptions, totalRuns = Infinity) {
  const { setup, revision, metadata } = options;
  const scorer = scorerFor(tasks, options.score, !!setup);
  const checkpoint = options.checkpoint ? openCheckpoint(options.checkpoint) : undefined;
  const watch = watchForOutage(totalRuns);
  const prints = new Map<AgentOptions, string>();
  // A run depends on the question and not on its place in the file. A question asked twice is run twice.
  const asked = new Map<string, number>();
  const repeats = new Map(
    tasks.map((task) => [task, asked.set(task.input, (asked.get(task.input) ?? 0) + 1).get(task.input)]),
  );

  /** Gives `use` a fresh environment for the task, and closes it afterwards. */
  async function within<T>(task: NamedTask, use: (environment: Environment) => T | Promise<T>): Promise<T> {
    let environment: Environment;
    try {
      environment = (await setup?.(task)) ?? {};
    } catch (cause) {
      const said = (cause as Error | null)?.message ?? cause;
      throw new MullError('setup_failed', `setup threw on task ${task.id} (${said}): fix it.`, { cause });
    }
    try {
      const { tools, context, score } = environment;
      checkOptions('setup', { tools, context, score }, { tools: 'array', context: 'any', score: 'function' });
      if (!score) scorer.check(task);
      return await use(environment);
    } finally {
      await environment.close?.();
    }
  }

  async function run({ agent, toolless }: Entrant, task: NamedTask, trial: Trial, own: Environment): Promise<KeptRun> {
    const { signal, input = task.input, contained } = trial;
    const { context = options.context } = own;
    const tools = toolless ? [] : (own.tools ?? agent.tools);
    const isolated = own.tools || (own.score && own.context !== undefined);
    const declared = declaredWrites(tools);
    // With no `setup`, the tools are the real ones, and every entrant would repeat each write.
    const live = !setup && declared.size > 0;
    const dry = live || (expectedCalls(task) && !own.score) || (contained && !isolated);
    const entries: JournalEntry[] = [];
    const journal = checkpoint ? copiedInto(entries, agent.journal) : agent.journal;
    const ran: Call[] = [];
    const noting: Middleware = {
      tool(call, next) {
        ran.push(call);
        return next(call);
      },
    };
    const middleware = [...(agent.middleware ?? []), noting];
    let unpriced = false;
    const onEvent: AgentOptions['onEvent'] = (event) => {
      unpriced ||= event.type === 'model.result' && event.usage.totalTokens > 0 && event.usage.cost === undefined;
      return agent.onEvent?.(event);
    };
    const variant = {
      ...agent,
      tools,
      journal,
      middleware,
      ...(agent.prices && { onEvent }),
      ...(dry && { dryRun: true, review: false }),
    };
    const result = await createAgent(variant).run(input, { signal, context, metadata });
    const unscored = result.error || result.status === 'cancelled';
    const score =
      own.score && (unscored ? 0 : await askScorer(task, () => own.score?.(result.answer ?? '', result) as Score));
    // A cost that leaves out a model would make its entrant look cheap.
    return {
      run: { ...factsOf(result, declared, ran), cost: unpriced ? undefined : result.usage.cost },
      score,
      journal: entries,
    };
  }

  /** A fingerprint cannot see a prompt inside a strategy's code, but a replay stops at the first that has changed. */
  async function stillHolds({ journal }: KeptRun, { agent }: Entrant): Promise<boolean> {
    if (!journal) return true;
    const silent = createAgent({ ...agent, journal: undefined, onEvent: undefined });
    return (await silent.replay(journal, { context: options.context, strict: true })).error?.code !== 'replay_diverged';
  }

  /** Gives nothing for a run that the signal cut short. */
  async function evaluate(entrant: Entrant, task: NamedTask, trial: Trial): Promise<TaskOutcome | undefined> {
    const { signal, input = task.input } = trial;
    // What a task expects decides what `setup` builds, and whether writes are held.
    const circumstances = setup ? [setup, task.expected, task.fields] : expectedCalls(task) ? ['dry run'] : [];
    const print = checkpoint && digest(entrant.name, fingerprint(entrant.agent, prints));
    const key = digest(revision, print, digest(input, repeats.get(task), ...circumstances));
    const found = checkpoint?.find(key);
    const kept = found && (await stillHolds(found, entrant)) ? found : undefined;
    const made = kept ?? (await within(task, (environment) => run(entrant, task, trial, environment)));
    if (made.run.status === 'cancelled' && signal.aborted) return undefined;
    watch(task.id, made.run);
    if (!kept && !isSuspect(made.run)) checkpoint?.save(key, made);

    const score = made.score ?? (await scorer.score(made.run, task, signal));
    const correct = score === 1;
    const outcome: TaskOutcome = {
      task: task.id,
      strategy: entrant.name,
      score,
      correct,
      ...made.run,
      resumed: kept && true,
    };
    if (correct) delete outcome.steps;
    else if (wroteWrongly(made.run, task)) outcome.wrongWrite = true;
    return outcome;
  }

  return { scorer, within, evaluate };
}

/** A journal that also keeps a copy of each entry that it is given. */
const copiedInto = (entries: JournalEntry[], journal: Journal | undefined): Journal => ({
  contract: 1,
  read: async (runId) => journal?.read(runId) ?? entries,
  append(runId, index, entry) {
    entries[index] = JSON.parse(JSON.stringify(entry));
    return journal?.append(runId, index, entry);
  },
});
