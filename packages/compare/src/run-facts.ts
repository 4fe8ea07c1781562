import { formatTrace, type Result, type RunError, reachableTools, type Tool } from '@mull/core';
import type { Call, RunFacts } from './comparison.js';

const STEPS_CHARS = 4000;

export function factsOf(result: Result, declared: ReadonlySet<string>, ran: readonly Call[]): RunFacts {
  const { runId, status, answer, output, usage, trace } = result;
  const { modelCalls, toolCalls, totalTokens: tokens, estimated, cost } = usage;
  const steps = formatTrace(trace);
  const { program } = trace.metadata;
  const writes = writesOf(result, declared);
  const calls = [...ran, ...(result.plan ?? [])].map(({ name, input }) => ({ name, input }));
  const half = STEPS_CHARS / 2;
  return {
    ...{ runId, status, answer, output, failure: failureOf(result) },
    ...(writes.length > 0 && { writes }),
    ...(calls.length > 0 && { calls }),
    ...(typeof program === 'string' && { program }),
    ...{ modelCalls, toolCalls, tokens, estimated, cost, latencyMs: Math.round(trace.durationMs) },
    steps: steps.length > STEPS_CHARS ? `${steps.slice(0, half)}\n…\n${steps.slice(-half)}` : steps,
  };
}

/** The names of the tools that are marked `readOnly: false`, those of peers included. */
export const declaredWrites = (tools?: readonly Tool[]) =>
  new Set([...reachableTools(tools)].flatMap(({ name, readOnly }) => (readOnly === false ? name : [])));

/** A tool that is not marked is among `changes` too, but it may be a calculator. */
function writesOf({ plan = [], changes }: Result, declared: ReadonlySet<string>): Call[] {
  const made = changes.filter(({ name, status }) => declared.has(name) && (status === 'done' || status === 'unknown'));
  return [...plan, ...made].map(({ name, input }) => ({ name, input }));
}

function failureOf({ answer, error, reason, status }: Result): RunError | undefined {
  if (error || answer !== undefined) return error;
  if (reason) return { code: `limit:${reason}`, message: `It met a limit (${reason}), and gave no answer.` };
  return { code: status, message: `It was ${status}, and gave no answer.` };
}
