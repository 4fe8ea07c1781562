import type { Guardrail } from '../contracts/agent.js';
import type { Message } from '../contracts/message.js';
import type { ReasoningStep } from '../contracts/result.js';
import { describe, type RunError } from '../errors.js';
import { callHook } from '../scope/pending-effect.js';
import type { Finished } from './ending.js';
import type { StrategyRun } from './strategy-run.js';

export const UNDECIDED = 'A guardrail could not check the text';

/** Why a guardrail refuses a text, or nothing. It refuses when it cannot decide. */
export async function refusalOf(
  guardrail: Guardrail | undefined,
  text: string,
  call: { data: unknown; ms: number; signal?: AbortSignal },
): Promise<RunError | undefined> {
  const why = await callHook(call.ms, call.signal, (signal) => guardrail?.(text, call.data, { signal })).catch(
    (error) => `${UNDECIDED}: ${describe(error)}`,
  );
  return why
    ? { code: 'guardrail', message: why === true ? 'A guardrail refused the text.' : describe(why) }
    : undefined;
}

/** An ending with no answer, or a refused one, under an output guardrail: it keeps nothing that the model wrote. */
export function withoutUnchecked(
  { conversation }: StrategyRun,
  { ending, messages }: Finished,
  refusal?: RunError,
): Finished {
  // A conversation about something else, such as polishing a draft, may quote the answer in its prompts.
  const kept = (
    conversation.holdsTask(messages) || messages.at(-1) === conversation.history.at(-1)
      ? messages
      : conversation.opening
  ).flatMap((message): Message[] => {
    if (message.role === 'user' || conversation.history.includes(message)) return [message];
    const content = message.content.filter(({ type }) => type === 'call');
    return content.length ? [{ ...message, content }] : [];
  });
  return { ending: refusal ? { status: 'failed', error: refusal } : ending, messages: kept };
}

/** What a trace may show of a step that no guardrail has let through. */
export function blank({ number, type, tool, scope, timestamp, durationMs }: ReasoningStep): ReasoningStep {
  return {
    number,
    type,
    content: '',
    description: '',
    metadata: {},
    ...(tool && { tool }),
    scope,
    timestamp,
    durationMs,
  };
}
