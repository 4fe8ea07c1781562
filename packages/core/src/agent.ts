import type { Agent, AgentOptions, ReplayOptions, ResumeOptions, RunOptions } from './contracts/agent.js';
import type { JournalEntry, JournalHeader } from './contracts/journal.js';
import type { Task } from './contracts/message.js';
import type { Result } from './contracts/result.js';
import { badConfig, describe, MullError, type RunError } from './errors.js';
import { memoryJournal } from './journal/memory-journal.js';
import { RunRecord } from './journal/record.js';
import { mend, toMessage } from './model/history.js';
import { checkOptions } from './options.js';
import { toParts } from './parts.js';
import { direct } from './react/direct.js';
import { execute, type Launch } from './runtime/execute.js';
import { Flight } from './runtime/flight.js';
import { outputShape } from './runtime/output.js';
import { setupOf } from './runtime/setup.js';
import { streamEvents } from './runtime/stream.js';
import { defineTool } from './tools/define-tool.js';
import { toJsonSchema } from './tools/schema.js';

const SHARED = { signal: 'object', onEvent: 'function', context: 'any', output: 'object|function' } as const;
const PEER_INPUT = { type: 'object', properties: { message: { type: 'string' } }, required: ['message'] };

const newRunId = () => `run_${Date.now().toString(36)}${Math.random().toString(36).slice(2, 12).padEnd(10, '0')}`;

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
    checkInput(task, own);
    const output = own.output ?? options.output;
    const header: JournalHeader = {
      type: 'header',
      version: 1,
      runId: own.runId ?? newRunId(),
      at: Date.now(),
      agent: options.name,
      strategy: { name: strategy.name, version: strategy.version },
      task: toParts(task),
      history: mend((own.history ?? []).map(toMessage)),
      tools: setup.tools.infos,
      limits: setup.limits,
      capabilities: setup.capabilities,
      output: output && outputShape(output),
      metadata: own.metadata,
    };
    let refusal: RunError | undefined;
    if (!header.task.some((part) => part.type !== 'text' || /\S/.test(part.text))) {
      refusal = { code: 'empty_task', message: 'The question is empty: pass some text or a file.' };
    }
    const { instructions } = options;
    try {
      header.instructions =
        typeof instructions === 'function'
          ? await new Flight('', () => {}).within(setup.limits.stepTimeoutMs, 'It', () => instructions(own.context))
          : instructions;
    } catch (error) {
      refusal = { code: 'effect_failed', message: `The instructions function failed: ${describe(error)}` };
    }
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

function checkInput(task: Task, { history = [] }: RunOptions): void {
  const isParts = (content: unknown) =>
    typeof content === 'string' || (Array.isArray(content) && content.every((part) => typeof part?.type === 'string'));
  if (!isParts(task)) throw badConfig('The task must be a string, or an array of text and file parts.');
  const at = history.findIndex((message) => !/^(user|assistant)$/.test(message?.role) || !isParts(message.content));
  if (at >= 0)
    throw badConfig(`history[${at}] needs a role of "user" or "assistant", and a string or parts as content.`);
}

function headerOf(entries: readonly JournalEntry[], source: unknown, journaled: boolean): JournalHeader {
  const [header] = entries;
  if (header?.type !== 'header') {
    const fix = journaled ? 'check the id' : 'give the agent the journal that recorded it';
    throw new MullError(
      'unknown_run',
      `There is no record of ${typeof source === 'string' ? `run ${source}` : 'a run in these entries'}: ${fix}.`,
    );
  }
  if (header.version !== 1) {
    throw badConfig(
      `Run ${header.runId} is in journal format ${header.version}, but this @mull/core reads format 1: upgrade it.`,
    );
  }
  return header;
}
