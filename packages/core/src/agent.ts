import type { Agent, AgentOptions, ReplayOptions, ResumeOptions, RunOptions } from './contracts/agent.js';
import type { JournalEntry } from './contracts/journal.js';
import type { Task } from './contracts/message.js';
import type { Result } from './contracts/result.js';
import type { Schema, Tool } from './contracts/tool.js';
import { badConfig, describe } from './errors.js';
import { memoryJournal } from './journal/memory-journal.js';
import { RunRecord } from './journal/record.js';
import { checkOptions } from './options.js';
import { direct } from './react/direct.js';
import { type Execution, execute } from './run/execute.js';
import { headerOf, newHeader } from './run/header.js';
import { reachableTools } from './run/peers.js';
import { readAnswers } from './run/pending.js';
import { settingsOf } from './run/settings.js';
import { streamEvents } from './run/stream.js';
import { defineTool } from './tools/define-tool.js';
import { schemaWarnings, toJsonSchema } from './tools/schema.js';

const SHARED = { signal: 'object', onEvent: 'function', context: 'any', output: 'object|function' } as const;

/** Throws for bad configuration. The agent holds no state of a run, so one serves any number at once. */
export function createAgent<C = unknown, O = undefined>(given: AgentOptions<C, O>): Agent<C, O> {
  const options = given as AgentOptions;
  const settings = settingsOf(options);
  const { strategy = direct, approve, guardrails } = options;
  // With no journal of the caller's, a run is kept only for as long as it is paused, and so is its own output schema.
  const mayPause = approve || [...reachableTools(options.tools)].some((tool) => tool.external);
  const scratch = !options.journal && mayPause ? memoryJournal() : undefined;
  const pausedOutputs = new Map<string, Schema | undefined>();
  const journal = options.journal ?? scratch;
  const warnings = warningsOf(options);

  async function start(own: ResumeOptions, how: Pick<Execution, 'record' | 'mode'> & Partial<Execution>) {
    const { runId, ownOutput, output: shape } = how.record.header;
    const ownSchema = own.output ?? pausedOutputs.get(runId);
    const result = await execute({
      ...how,
      strategy,
      defaultStrategy: direct,
      settings,
      approve,
      guardrails,
      optionNames: options.optionNames,
      warnings,
      listeners: [options.onEvent, own.onEvent].filter((listener) => listener !== undefined),
      output: ownSchema ?? ownOutput ?? options.output ?? shape,
      signal: own.signal,
      inbox: own.inbox,
      data: own.context,
    });
    if (!scratch || how.mode === 'replay' || /^(journal_failed|replay_diverged)$/.test(`${result.error?.code}`))
      return result;
    if (result.status === 'paused') pausedOutputs.set(runId, ownSchema);
    else for (const kept of [scratch, pausedOutputs]) kept.delete(runId);
    return result;
  }

  async function run(task: Task, own: RunOptions = {}): Promise<Result> {
    checkOptions('run', own, { ...SHARED, history: 'array', runId: 'string', metadata: 'object', inbox: 'object' });
    const header = await newHeader({ ...options, strategy }, settings, task, own);
    return start(own, { record: new RunRecord(header, journal), mode: 'run' });
  }

  async function read(source: string | readonly JournalEntry[]) {
    const entries = typeof source === 'string' ? ((await journal?.read(source)) ?? []) : source;
    const header = headerOf(entries, source, !!options.journal);
    if (header.strategy.name === strategy.name) return { header, entries };
    const used = `Run ${header.runId} used strategy "${header.strategy.name}", not "${strategy.name}"`;
    throw badConfig(`${used}: use an agent with that one.`);
  }

  async function replay(source: string | readonly JournalEntry[], own: ReplayOptions = {}): Promise<Result> {
    checkOptions('replay', own, SHARED);
    const { header, entries } = await read(source);
    return start(own, { record: new RunRecord(header, undefined, entries), mode: 'replay' });
  }

  async function resume(runId: string, own: ResumeOptions = {}): Promise<Result> {
    checkOptions('resume', own, {
      ...SHARED,
      approvals: 'object',
      results: 'object',
      retry: 'boolean',
      inbox: 'object',
    });
    let release: (() => unknown) | undefined;
    try {
      release = await journal?.claim?.(runId);
    } catch (error) {
      const refusal = { code: 'journal_failed', message: `Run ${runId} cannot be resumed now: ${describe(error)}` };
      return start(own, {
        record: new RunRecord({ ...(await read(runId)).header, refusal }, undefined),
        mode: 'resume',
      });
    }
    try {
      const { header, entries } = await read(runId);
      const last = entries.at(-1);
      const status = last?.type === 'end' && last.status;
      const retrying = status === 'failed' && own.retry;
      const live = !status || status === 'paused' || status === 'cancelled' || retrying;
      const record = new RunRecord(header, live ? journal : undefined, entries);
      if (retrying) record.retry();
      const answers = await readAnswers(record, options.tools, own);
      return await start(own, { record, mode: live ? 'resume' : 'replay', lenient: true, ...answers });
    } finally {
      await release?.();
    }
  }

  const stream = (task: Task, own: RunOptions = {}) =>
    streamEvents((push, signal) => {
      const onEvent: typeof push = (event) => {
        push(event);
        own.onEvent?.(event);
      };
      return run(task, { ...own, signal, onEvent });
    }, own.signal);

  return { options, run, stream, resume, replay, asTool: (own) => peerTool(options, own) } as Agent<C, O>;
}

function peerTool(peer: AgentOptions, own: Parameters<Agent['asTool']>[0] = {}): Tool {
  const { name = peer.name ?? 'agent', handoff, ...rest } = own;
  const description =
    own.description ?? (handoff ? `Hands the conversation to the ${name} agent.` : `Asks the ${name} agent.`);
  if (handoff) {
    // The dispatch path sees that this tool has succeeded, and stops the strategy.
    const execute = () => `The ${name} agent takes over.`;
    return defineTool({ ...rest, name, description, peer, handoff, idempotent: true, execute });
  }
  const input = { type: 'object', properties: { message: { type: 'string' } }, required: ['message'] };
  const execute = () => {
    throw badConfig('An agent made into a tool runs only inside another agent: call its run() instead.');
  };
  return defineTool({ ...rest, name, description, input, peer, execute });
}

/** What is wrong with the schemas, short of making the agent unusable. */
function warningsOf({ tools = [], output }: AgentOptions): string[] {
  const about = (what: string, schema?: Schema) =>
    (schema ? schemaWarnings(schema) : []).map((text) => `${what}: ${text}`);
  const ofTools = tools.flatMap(({ name, input, jsonSchema }) =>
    input && !jsonSchema && !toJsonSchema(input)
      ? [`The model is not shown the arguments of tool "${name}": give the tool a jsonSchema.`]
      : about(`Tool "${name}"`, input),
  );
  return [...ofTools, ...about('The output', output)];
}
