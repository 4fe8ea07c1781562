import {
  type AgentOptions,
  createAgent,
  type JournalEntry,
  MullError,
  type ReasoningStep,
  type Result,
  type RunEvent,
} from '@mull/core';
import { ensure, ensureSame } from './check.js';
import { holdAgainst } from './current-agent.js';
import { scriptedModel } from './scripted-model.js';

interface Recording {
  journal: readonly JournalEntry[];
  events?: readonly RunEvent[];
}

/** What `mull runs export` writes, as text or parsed; or a journal's entries. */
export type RecordedRun = string | Recording | readonly JournalEntry[];

const refusal = (why: string) => new MullError('bad_run_file', `This run cannot be replayed: ${why}.`);

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw refusal('it is not whole JSON, so pass the text of the exported file, and not its path');
  }
}

function open(run: RecordedRun) {
  const given = typeof run === 'string' ? parse(run) : run;
  const file = (Array.isArray(given) ? { journal: given } : (given ?? {})) as Partial<Recording> & { version?: number };
  const { version = 1, journal, events } = file;
  if (version !== 1) throw refusal(`it is in format ${version}, but this @mull/testing reads format 1, so upgrade it`);
  const header = journal?.[0];
  if (!journal || header?.type !== 'header') throw refusal('it has no journal, so make one with `mull runs export`');
  const end = journal.at(-1);
  if (end?.type !== 'end') throw refusal('it has no ending, so resume it and export it again');
  return { journal, events, header, end };
}

const told = ({ type, content, tool, observation, confidence, node, metadata, scope }: ReasoningStep) =>
  JSON.parse(JSON.stringify({ type, content, tool, observation, confidence, node, metadata, scope }));

/**
 * Runs today's strategy against a recorded run, with no model and no tool. Rejects unless it makes the same requests,
 * takes the same steps (where the events were kept) and ends the same way. The instructions, tools and limits are the
 * recording's, unless `current` holds the agent's own against it.
 */
export async function assertReplays<C = unknown, O = undefined>(
  run: RecordedRun,
  options: Partial<AgentOptions<C, O>> & { context?: C; current?: boolean } = {},
): Promise<Result<O>> {
  const { journal, events = [], header, end } = open(run);
  const { context, current, model = scriptedModel([], { capabilities: header.capabilities }), ...rest } = options;
  const agent = createAgent<C, O>({ ...rest, model });
  const entries = current ? await holdAgainst(agent.options as AgentOptions, header, journal, context) : journal;
  const result = await agent.replay(entries, { context, strict: true });
  ensure(result.error?.code !== 'replay_diverged', `${result.error?.message}`);

  const fix = 'if the change is meant, record the run again; if not, keep all that varies inside context.effect';
  const ending = ({ status, reason, answer, error }: typeof end | typeof result) => ({
    error: error?.code,
    status,
    reason,
    answer,
  });
  ensureSame('replay', ending(result), ending(end), result.error?.message.replace(/\.$/, '') ?? fix);
  // A resume tells the earlier steps again, and a takeover starts them anew.
  const takenOver = events.findLastIndex((event) => event.type === 'warning' && event.code === 'taken_over');
  const steps = new Map(
    events
      .slice(takenOver + 1)
      .flatMap((event) => (event.type === 'reasoning.step' ? [[event.index, event.step]] : [])),
  );
  const recorded = [...steps.values()];
  // The runtime may find a confidence for a step that was recorded with none.
  const taken = result.trace.steps.map((step, at) =>
    recorded[at]?.confidence === undefined ? { ...step, confidence: undefined } : step,
  );
  if (events.length) ensureSame('replay.steps', taken.map(told), recorded.map(told), fix);
  return result;
}
