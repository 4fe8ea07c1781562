import {
  type AgentOptions,
  createAgent,
  createInbox,
  defineTool,
  type Limits,
  type ModelCapabilities,
  type ModelRequest,
  memoryJournal,
  type Result,
  type RunEvent,
  type RunOptions,
  type Strategy,
  type Task,
  type Tool,
  toolInfo,
} from '@mull/core';
import { assertReplays } from '../assert-replays.js';
import { type ScriptedReply, scriptedModel } from '../scripted-model.js';
import { improvise, type Mood } from './improvise.js';
import { watch } from './watch.js';

export interface StrategyKitOptions<C = unknown> {
  /** For a strategy that takes only some kinds of task. */
  task?: Task;
  /** In place of the kit's own tool, `lookup`. They are really run. */
  tools?: readonly Tool<C>[];
  /** The run's `context` option. */
  context?: C;
  capabilities?: Partial<ModelCapabilities>;
  /** For requests whose reply must be in a form of the strategy's own. Return nothing, and the kit improvises. */
  script?(request: ModelRequest): ScriptedReply | undefined;
}

export interface Conditions {
  mood?: Mood;
  mark?: string;
  limits?: Partial<Limits>;
  /** In place of every reply. */
  reply?: ScriptedReply;
  /** In place of every tool's `execute`. */
  execute?(): unknown;
  toolTimeoutMs?: number;
  /** Cancels the run once this many model calls, tool calls and effects have begun. */
  cancelAt?: number;
  /** Sent to the run's inbox during its first call. */
  steer?: string;
  history?: RunOptions['history'];
  /** Every tool is external, and each pause is resumed with a result. */
  external?: boolean;
  /** Every tool is declared a write. */
  writes?: boolean;
  agent?: Pick<AgentOptions, 'compaction' | 'guardrails' | 'review' | 'dryRun' | 'approve'>;
}

export type Trial = Awaited<ReturnType<typeof trial>>;

const LIMITS = { maxSteps: 3, maxModelCalls: 300, totalTimeoutMs: 30_000 };

const lookup = (mark: string) =>
  defineTool({
    name: 'lookup',
    description: 'Looks up a fact.',
    input: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
    readOnly: true,
    execute: ({ query }) => ({ query, fact: `Something relevant (${mark}).` }),
  });

/** One run of the strategy, with all that could be seen of it. */
export async function trial<C>(strategy: Strategy<C>, options: StrategyKitOptions<C>, conditions: Conditions = {}) {
  const { mood = 'agreeable', mark = 'mark-0', limits, reply, execute, toolTimeoutMs, cancelAt } = conditions;
  const { steer, history, external } = conditions;
  const inbox = createInbox();
  const { task = `Look up what six times seven is (${mark}).`, context, capabilities, script } = options;
  const controller = new AbortController();
  let [begun, executed] = [0, 0];
  const begin = () => {
    if (++begun === cancelAt) controller.abort();
    if (begun === 1 && steer) inbox.send(steer);
  };

  const tools = (options.tools ?? [lookup(mark)]).map(
    (tool): Tool<C> => ({
      ...tool,
      ...(conditions.writes && { readOnly: false, idempotent: false }),
      external: external || tool.external,
      timeoutMs: toolTimeoutMs ?? tool.timeoutMs,
      execute(input, toolContext) {
        begin();
        executed++;
        return execute ? execute() : tool.execute(input, toolContext);
      },
    }),
  );
  const known = tools.map(toolInfo);
  const model = scriptedModel(
    (request) => {
      begin();
      const scripted = mood === 'rambling' ? undefined : script?.(request);
      return reply ?? scripted ?? improvise(request, mood, mark, known);
    },
    { capabilities },
  );

  const { watched, conduct } = watch(strategy, begin);
  const journal = memoryJournal();
  const events: RunEvent[] = [];
  const agent = createAgent<C>({
    model,
    strategy: watched,
    tools,
    journal,
    limits: { ...LIMITS, ...limits },
    approve: () => true,
    ...conditions.agent,
  });
  const onEvent = (event: RunEvent) => events.push(event);
  let pauses = 0;
  async function withResults(by: typeof agent, running: Promise<Result>, own = {}): Promise<Result> {
    const result = await running;
    if (!external || !result.pending) return result;
    pauses++;
    const results = Object.fromEntries(result.pending.map(({ id }) => [id, { fact: `From outside (${mark}).` }]));
    return withResults(by, by.resume(result.runId, { ...own, context, results }), own);
  }
  const running = agent.run(task, { context, history, inbox, signal: controller.signal, onEvent });
  const result = await withResults(agent, running, { onEvent });
  const entries = journal.read(result.runId);
  const recording = JSON.stringify(entries);
  return {
    result,
    conduct,
    begun,
    /** How many times a tool has run, in this run and in any recovery of it. */
    executed: () => executed,
    pauses,
    events,
    entries: entries.length,
    requests: model.requests,
    resume: () => agent.resume(result.runId, { context }),
    replay: () => assertReplays({ journal: JSON.parse(recording), events }, { ...agent.options, context }),
    /** Resumes from the first `kept` entries, as after a crash. */
    recover(kept: number) {
      const left = memoryJournal();
      for (const [at, entry] of entries.slice(0, kept).entries()) left.append(result.runId, at, entry);
      const revived = createAgent<C>({ ...agent.options, journal: left });
      return withResults(revived, revived.resume(result.runId, { context }));
    },
  };
}
