import type { Agent, AgentOptions, ReplayOptions, ResumeOptions, RunOptions } from './contracts/agent.js';
import type { JournalEntry } from './contracts/journal.js';
import type { Task } from './contracts/message.js';
import type { Result } from './contracts/result.js';
import { badConfig } from './errors.js';
import { headerOf, newHeader } from './journal/header.js';
import { memoryJournal } from './journal/memory-journal.js';
import { RunRecord } from './journal/record.js';
import { checkOptions } from './options.js';
import { direct } from './react/direct.js';
import { execute, type Launch } from './runtime/execute.js';
import { setupOf } from './runtime/setup.js';
import { streamEvents } from './runtime/stream.js';
import { defineTool } from './tools/define-tool.js';
import { toJsonSchema } from './tools/schema.js';

const SHARED = { signal: 'object', onEvent: 'function', context: 'any', output: 'object|function' } as const;
const PEER_INPUT = { type: 'object', properties: { message: { type: 'string' } }, required: ['message'] };

/** Throws for bad configuration. The agent holds no state of a run, so one serves any number at once. */
export function createAgent<C = unknown, O = undefined>(given: AgentOptions<C, O>): Agent<C, O> {
  const options = given as AgentOptions;
  const setup = setupOf(options);
  const { strategy = direct, approve } = options;
  // With no journal of the caller's, a run is kept only for as long as it is paused.
  const scratch = !options.journal && approve ? memoryJournal() : undefined;
  const journal = options.journal ?? scratch;
  const warnings = (options.tools ?? [])
    .filter(
      ({ input, jsonSchema }) =>
        input && !jsonSchema && !(input as Emitter)['~standard']?.jsonSchema && !toJsonSchema(input),
    )
    .map(({ name }) => `The model is not shown the arguments of tool "${name}": give the tool a jsonSchema.`);

  async function launch(own: ReplayOptions, pass: Pick<Launch, 'header' | 'record' | 'mode' | 'refusal'>) {
    const listeners = [options.onEvent, own.onEvent].filter((listener) => listener !== undefined);
    const output = own.output ?? options.output ?? pass.header.output;
    const result = await execute({
      ...pass,
      strategy,
      setup,
      approve,
      listeners,
      warnings,
      output,
      signal: own.signal,
      data: own.context,
    });
    if (result.status !== 'paused' && pass.mode !== 'replay' && result.error?.code !== 'journal_failed')
      scratch?.delete(result.runId);
    return result;
  }

  async function run(task: Task, own: RunOptions = {}): Promise<Result> {
    checkOptions('run', own, { ...SHARED, history: 'array', runId: 'string', metadata: 'object' });
    const { header, refusal } = await newHeader({ ...options, strategy }, setup, task, own);
    return launch(own, { header, record: new RunRecord(header.runId, journal), mode: 'run', refusal });
  }

  async function reopen(source: string | readonly JournalEntry[], own: ResumeOptions, resuming: boolean) {
    const entries = typeof source === 'string' ? ((await journal?.read(source)) ?? []) : source;
    const header = headerOf(entries, source, !!options.journal);
    if (header.strategy.name !== strategy.name) {
      throw badConfig(
        `Run ${header.runId} used strategy "${header.strategy.name}", not "${strategy.name}": use an agent with that one.`,
      );
    }
    const last = entries.at(-1);
    const ended = last?.type === 'end' && last.status !== 'paused' && last.status !== 'cancelled';
    const mode = resuming && !ended ? 'resume' : 'replay';
    const record = new RunRecord(header.runId, mode === 'resume' ? journal : undefined, entries, own.approvals);
    return launch(own, {
      header,
      record,
      mode,
      refusal: last?.type === 'end' && entries.length === 2 ? last.error : undefined,
    });
  }

  const agent: Agent<unknown, unknown> = {
    options,
    run: run as Agent['run'],
    stream: ((task: Task, own: RunOptions = {}) =>
      streamEvents((push, signal) => {
        const onEvent: typeof push = (event) => {
          push(event);
          own.onEvent?.(event);
        };
        return run(task, { ...own, signal, onEvent });
      }, own.signal)) as Agent['stream'],
    resume: (async (runId: string, own: ResumeOptions = {}) => {
      checkOptions('resume', own, { ...SHARED, approvals: 'object' });
      return reopen(runId, own, true);
    }) as Agent['resume'],
    replay: (async (source: string | readonly JournalEntry[], own: ReplayOptions = {}) => {
      checkOptions('replay', own, SHARED);
      return reopen(source, own, false);
    }) as Agent['replay'],
    asTool: ({ name = options.name ?? 'agent', description = `Asks the ${name} agent.`, ...rest } = {}) =>
      defineTool({ ...rest, name, description, input: PEER_INPUT, peer: options, execute: notDirectly }),
  };
  return agent as Agent<C, O>;
}

type Emitter = { '~standard'?: { jsonSchema?: unknown } };

function notDirectly(): never {
  throw badConfig('An agent made into a tool runs only inside another agent: call its run() instead.');
}
