import type { Agent, Result, ResumeOptions } from '@mull/core';
import type { Prompter } from './prompter.js';

/** Puts a paused run's questions to the person at the terminal and resumes it, for as long as there are answers. */
export async function answerQuestions(
  running: Promise<Result>,
  agent: Agent<unknown, unknown>,
  prompter: Prompter,
  options: Pick<ResumeOptions, 'inbox'> & { signal: AbortSignal },
): Promise<Result> {
  const result = await running;
  const results: Record<string, string> = {};
  for (const call of result.replayed ? [] : (result.pending ?? [])) {
    const reply = call.external && (await prompter.answer(call, options.signal));
    if (reply) results[call.id] = reply;
  }
  if (!Object.keys(results).length) return result;
  return answerQuestions(agent.resume(result.runId, { ...options, results }), agent, prompter, options);
}
