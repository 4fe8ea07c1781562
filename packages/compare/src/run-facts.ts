import { formatTrace, type Result, type RunError } from '@mull/core';
import type { RunFacts } from './comparison.js';

const STEPS_CHARS = 4000;

export function factsOf(result: Result): RunFacts {
  const { runId, status, answer, output, usage, trace } = result;
  const { modelCalls, toolCalls, totalTokens: tokens, estimated, cost } = usage;
  const steps = formatTrace(trace);
  const half = STEPS_CHARS / 2;
  return {
    ...{ runId, status, answer, output, failure: failureOf(result) },
    ...{ modelCalls, toolCalls, tokens, estimated, cost, latencyMs: Math.round(trace.durationMs) },
    steps: steps.length > STEPS_CHARS ? `${steps.slice(0, half)}\n…\n${steps.slice(-half)}` : steps,
  };
}

function failureOf({ answer, error, reason, status }: Result): RunError | undefined {
  if (error || answer !== undefined) return error;
  if (reason) return { code: `limit:${reason}`, message: `It met a limit (${reason}), and gave no answer.` };
  return { code: status, message: `It was ${status}, and gave no answer.` };
}
