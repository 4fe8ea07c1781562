import {
  type Agent,
  type AgentOptions,
  checkOptions,
  createAgent,
  inCurrentFormat,
  type JournalEntry,
  type JsonObject,
  type Model,
  MullError,
} from '@mull/core';
import { type ForkChanges, forkEntries } from './fork-entries.js';

export interface ForkOptions extends ForkChanges {
  /** Answers every call after the fork, in place of the agent's model and its fallbacks. */
  model?: Model;
  runId?: string;
  /** Added to the original's. */
  metadata?: JsonObject;
}

export interface Fork<C = unknown, O = undefined> {
  runId: string;
  /** Resume the fork with this one: it has the fork's model. */
  agent: Agent<C, O>;
}

/**
 * Copies a run, given by its id or its entries, up to one of its steps, into the agent's journal. Nothing is called
 * until the fork is resumed. The changes are trusted, and pass no guardrail.
 */
export async function forkRun<C, O>(
  { options }: Pick<Agent<C, O>, 'options'>,
  run: string | readonly JournalEntry[],
  given: ForkOptions = {},
): Promise<Fork<C, O>> {
  checkOptions('forkRun', given, {
    at: 'count',
    text: 'string',
    instructions: 'string',
    task: 'string',
    earlier: 'object',
    model: 'object',
    runId: 'string',
    metadata: 'object',
  });
  const { journal } = options;
  if (!journal)
    throw new MullError('bad_config', 'forkRun: the agent has no journal to keep the fork in: give it one.');
  const entries = typeof run === 'string' ? await journal.read(run) : run;
  if (entries[0]?.type !== 'header') {
    const what = typeof run === 'string' ? `run ${run}` : 'a run in these entries';
    throw new MullError('unknown_run', `There is no record of ${what}: check the id.`);
  }
  const { model, metadata, runId = newRunId() } = given;
  const agent = createAgent({ ...options, ...(model && { model, fallbackModels: [] }) });
  const copies = forkEntries(inCurrentFormat(entries), given, { runId, metadata });
  // Recorded steps were shaped by what the first model could do, so only a fork with none can start afresh.
  if (model && !copies.some(({ type }) => type === 'effect')) copies[0].capabilities = model.capabilities;
  for (const [index, entry] of copies.entries()) await journal.append(runId, index, entry);
  return { runId, agent };
}

const newRunId = () => `run_${Date.now().toString(36)}${crypto.randomUUID().slice(-10)}`;

/** The same agent, with approval needed for each call that may change something. With no `approve`, it pauses. */
export const askingFirst = <C, O>(options: AgentOptions<C, O>): AgentOptions<C, O> => ({
  ...options,
  confirmWrites: true,
});
