import type { AgentOptions, RunOptions } from '../contracts/agent.js';
import type { JournalEntry, JournalHeader } from '../contracts/journal.js';
import type { Task } from '../contracts/message.js';
import type { Strategy } from '../contracts/strategy.js';
import { readHistory, readTask } from '../conversation/read-messages.js';
import { checkedTurns, mend } from '../conversation/transcript.js';
import { badConfig, describe, MullError, toRunError } from '../errors.js';
import { chooseExamples } from '../examples/choose.js';
import { inKeyOrder } from '../journal/key-order.js';
import { FORMAT, inCurrentFormat } from '../journal/old-formats.js';
import { textOf } from '../parts.js';
import { callHook } from '../scope/pending-effect.js';
import type { Settings } from '../scope/settings.js';
import { toJsonSchema } from '../tools/schema.js';
import { refusalOf, refusedTurns, withoutTurns, wordsIn } from './guardrails.js';
import { outputShape } from './output.js';

const newRunId = () => `run_${Date.now().toString(36)}${Math.random().toString(36).slice(2, 12).padEnd(10, '0')}`;

/** Messages in any shape that `history` takes, as the valid conversation that a run starts from. */
export const toHistory = (given: NonNullable<RunOptions['history']>) => mend(readHistory(given, checkedTurns(given)));

/** Fixes what a new run is given. One with a `refusal` is recorded, and fails before its strategy starts. */
export async function newHeader(
  options: AgentOptions & { strategy: Strategy },
  settings: Settings,
  task: Task,
  own: RunOptions,
) {
  const { strategy, instructions, guardrails } = options;
  if (typeof task !== 'string' && !Array.isArray(task)) {
    throw badConfig('The task must be a string, or an array of text and file parts.');
  }
  const output = own.output ?? options.output;
  const header: JournalHeader = {
    type: 'header',
    version: FORMAT,
    runId: own.runId ?? newRunId(),
    at: Date.now(),
    agent: options.name,
    strategy: { name: strategy.name, version: strategy.version },
    task: readTask(task),
    history: own.history ? toHistory(own.history) : [],
    tools: settings.tools.infos,
    limits: settings.limits,
    capabilities: settings.capabilities,
    output: output && outputShape(output),
    metadata: own.metadata,
  };
  if (own.output) header.ownOutput = toJsonSchema(own.output);
  if (guardrails?.output) header.guarded = true;
  if (settings.holds) header.holds = settings.holds;
  if (settings.confirmWrites) header.confirmWrites = true;
  const ms = settings.limits.stepTimeoutMs;
  if (!header.task.some((part) => part.type !== 'text' || /\S/.test(part.text))) {
    header.refusal = { code: 'empty_task', message: 'The question is empty: pass some text or a file.' };
  } else if (guardrails?.input) {
    const check = (text: string) => refusalOf(guardrails.input, text, { data: own.context, ms, signal: own.signal });
    header.refusal = await check(wordsIn(header.task));
    try {
      const from = header.history.findLastIndex(({ checked }) => checked) + 1;
      if (!header.refusal) {
        header.history = withoutTurns(header.history, await refusedTurns(header.history, from, check));
        header.checked = true;
      }
    } catch (error) {
      header.refusal = toRunError(error, 'guardrail');
    }
  }
  try {
    header.instructions =
      typeof instructions === 'function'
        ? await callHook(ms, undefined, () => instructions(own.context))
        : instructions;
  } catch (error) {
    header.refusal ??= { code: 'effect_failed', message: `The instructions function failed: ${describe(error)}` };
  }
  if (options.examples && !header.refusal) {
    try {
      // The first run also waits for every example to be embedded.
      const choose = () => chooseExamples(options.examples, textOf(header.task));
      header.examples = await callHook(settings.limits.totalTimeoutMs, own.signal, choose);
    } catch (error) {
      const message = `The examples could not be chosen: ${describe(error)}`;
      if (!own.signal?.aborted) header.refusal = { code: 'effect_failed', message };
    }
  }
  return header;
}

/** A stored run in the current format, with its header apart. */
export function openEntries(stored: readonly JournalEntry[], source: unknown, journaled = true) {
  const entries = inCurrentFormat(stored);
  const [first] = entries;
  if (first?.type !== 'header') {
    const fix = journaled ? 'check the id' : 'give the agent the journal that recorded it';
    const what = typeof source === 'string' ? `run ${source}` : 'a run in these entries';
    throw new MullError('unknown_run', `There is no record of ${what}: ${fix}.`);
  }
  const header: JournalHeader = {
    ...first,
    ...inKeyOrder({ tools: first.tools, output: first.output }, first.keyOrders),
  };
  return { header, entries };
}
