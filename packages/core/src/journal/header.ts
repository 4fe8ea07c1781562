import type { AgentOptions, RunOptions } from '../contracts/agent.js';
import type { JournalEntry, JournalHeader } from '../contracts/journal.js';
import type { Task } from '../contracts/message.js';
import type { Strategy } from '../contracts/strategy.js';
import { badConfig, describe, MullError, type RunError } from '../errors.js';
import { mend, toMessage } from '../model/history.js';
import { toParts } from '../parts.js';
import { Flight } from '../runtime/flight.js';
import { outputShape } from '../runtime/output.js';
import type { Setup } from '../runtime/setup.js';

const newRunId = () => `run_${Date.now().toString(36)}${Math.random().toString(36).slice(2, 12).padEnd(10, '0')}`;

/** Fixes what a new run is given. With a `refusal`, the run is recorded and fails before its strategy starts. */
export async function newHeader(
  options: AgentOptions & { strategy: Strategy },
  setup: Setup,
  task: Task,
  own: RunOptions,
) {
  const { strategy } = options;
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
  return { header, refusal };
}

function checkInput(task: Task, { history = [] }: RunOptions): void {
  const isParts = (content: unknown) =>
    typeof content === 'string' || (Array.isArray(content) && content.every((part) => typeof part?.type === 'string'));
  if (!isParts(task)) throw badConfig('The task must be a string, or an array of text and file parts.');
  const at = history.findIndex((message) => !/^(user|assistant)$/.test(message?.role) || !isParts(message.content));
  if (at >= 0)
    throw badConfig(`history[${at}] needs a role of "user" or "assistant", and a string or parts as content.`);
}

export function headerOf(entries: readonly JournalEntry[], source: unknown, journaled: boolean): JournalHeader {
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
