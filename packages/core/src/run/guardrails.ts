import type { Guardrail } from '../contracts/agent.js';
import type { Message, Part } from '../contracts/message.js';
import type { ReasoningStep } from '../contracts/result.js';
import { PROMPTS } from '../conversation/prompts.js';
import { describe, MullError, type RunError } from '../errors.js';
import { textOf, textPart } from '../parts.js';
import { fileText } from '../provider/file-as-text.js';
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

/** What a model will read of a user's message. */
export const wordsIn = (parts: readonly Part[]): string =>
  textOf(parts.map((part) => (part.type === 'file' ? textPart(fileText(part) ?? '') : part)));

const CHECKS_AT_ONCE = 8;

/**
 * The indexes of the user's turns, from `from` on, that a guardrail refuses. A chat client keeps a refused message, and
 * sends it again with the next. Throws if the guardrail cannot decide, as leaving a good turn out would lose it.
 */
export async function refusedTurns(
  history: readonly Message[],
  from: number,
  check: (text: string) => Promise<RunError | undefined>,
) {
  const refused: number[] = [];
  let next = from;
  async function work() {
    for (let at = next++; at < history.length; at = next++) {
      const { role, content } = history[at] as Message;
      const text = role === 'user' && wordsIn(content);
      const refusal = text && text !== PROMPTS.refused && (await check(text));
      if (!refusal) continue;
      if (refusal.message.startsWith(UNDECIDED)) throw new MullError(refusal.code, refusal.message);
      refused.push(at);
    }
  }
  await Promise.all(Array.from({ length: CHECKS_AT_ONCE }, work));
  return refused;
}

export function withoutTurns(history: readonly Message[], refused: readonly number[]): Message[] {
  const kept = [...history];
  for (const at of refused) {
    const message = kept[at] as Message;
    kept[at] = {
      ...message,
      content: [...message.content.filter(({ type }) => type === 'result'), textPart(PROMPTS.refused)],
    };
  }
  return kept;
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
