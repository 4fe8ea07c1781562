import type { Message } from '../contracts/message.js';
import type { Ending } from '../contracts/result.js';
import type { Outcome } from '../contracts/strategy.js';
import type { Schema } from '../contracts/tool.js';
import { PROMPTS } from '../conversation/prompts.js';
import { describe } from '../errors.js';
import { callModel } from '../model/call-model.js';
import { textOf, textPart, userMessage } from '../parts.js';
import { outputShape, readOutput } from './output.js';
import { continueIn, type StrategyRun } from './strategy-run.js';

export interface Finished {
  ending: Ending;
  messages: Message[];
  /** What the strategy returned, for its confidence and metadata. */
  outcome?: Outcome;
}

/** Takes a strategy's outcome to an ending: the closing call at a limit, then the typed output. */
export async function finish(current: StrategyRun, outcome: Outcome, mayClose = current.close): Promise<Finished> {
  const { conversation, scope, strategy, output: schema } = current;
  const { status = 'completed', reason = 'steps', error } = outcome;
  let answer = outcome.answer?.trim() || undefined;
  let messages = conversation.said(outcome.messages ?? (answer ? conversation.opening : undefined));
  const ended = (ending: Ending): Finished => ({ ending, messages, outcome });
  const failed = (code: string, message: string) => ended({ status: 'failed', error: { code, message } });
  if (status === 'failed') return failed(error?.code ?? 'strategy_failed', error?.message ?? 'The strategy gave up.');
  if (status === 'cancelled') return ended({ status });
  if (status !== 'limited' && !answer) {
    return failed(
      'empty_reply',
      `Strategy "${strategy.name}" ended without an answer: try again, or use another model.`,
    );
  }

  const closing = !answer && mayClose && !scope.parent?.stop;
  if (closing) ({ answer, messages = messages } = await closingCall(current, reason, outcome.messages));
  if (answer && messages.at(-1)?.role !== 'assistant')
    messages.push({ role: 'assistant', content: [textPart(answer)] });

  // The schema is the caller's code, and runs on replay too.
  const check = (text: string) => scope.run.inHook(() => readOutput(schema as Schema, text));
  let checked = answer && schema ? await check(answer) : undefined;
  if (schema && checked?.problem !== undefined && !closing) {
    // After a deploy, the schema may have changed since the strategy was told its shape.
    const shape = outputShape(schema);
    const repaired = await lastCall(current, messages, PROMPTS.repair(checked.problem), shape);
    checked = repaired.answer ? await check(repaired.answer) : { problem: repaired.problem ?? checked.problem };
    if (checked.problem === undefined) ({ answer, messages = messages } = repaired);
  }
  const output = checked?.problem === undefined ? checked?.value : undefined;
  if (status === 'limited') return ended({ status, reason, answer, output });
  if (checked?.problem === undefined) return ended({ status: 'completed', answer: answer ?? '', output });
  const fix = 'loosen the schema, or use a stronger model';
  return failed('invalid_output', `The answer does not fit the output schema (${checked.problem}): ${fix}.`);
}

/** Asks for the best answer so far. The caller gets its messages only if they continue the task's own conversation. */
async function closingCall(current: StrategyRun, reason: string, given: readonly Message[] | undefined) {
  const { conversation, scope } = current;
  const messages = conversation.said(given ?? conversation.last?.call.messages);
  const own = conversation.holdsTask(messages);
  const prompt = own ? PROMPTS.close : `${PROMPTS.task(textOf(conversation.task))}\n\n${PROMPTS.close}`;
  const closed = await lastCall(current, messages, prompt, current.shape);
  if (closed.problem) {
    scope.run.emit(scope.path, {
      type: 'warning',
      code: 'no_closing_answer',
      message: `Stopped by ${reason}. ${closed.problem}`,
    });
  }
  return own ? closed : { answer: closed.answer };
}

/** Spends what `open` held back. It keeps the latest call's instructions and tools, which keeps signed thinking valid. */
async function lastCall(
  current: StrategyRun,
  before: Message[],
  prompt: string,
  output: StrategyRun['shape'],
): Promise<{ answer?: string; messages?: Message[]; problem?: string }> {
  const { conversation, settings, startedElapsed } = current;
  const { last } = conversation;
  const continued = conversation.holdsTask(last?.call.messages) || !conversation.holdsTask(before) ? last : undefined;
  const { instructions, tools, nativeTools, classic, examples } = continued?.call ?? {};
  const { maxModelCalls, maxTokens, maxCost, totalTimeoutMs } = current.limits;
  const scope = continueIn(
    current,
    { ...(continued?.settings ?? settings), quiet: settings.quiet },
    {
      maxModelCalls,
      deadline: totalTimeoutMs && startedElapsed + totalTimeoutMs,
      maxTokens,
      maxCost,
      closing: 'spend',
    },
  );
  const messages = [...before, userMessage(output ? `${prompt}\n\n${PROMPTS.shape(output)}` : prompt)];
  try {
    const call = { instructions, tools, nativeTools, classic, examples, messages, toolChoice: 'none' as const, output };
    const { text, message } = await callModel(scope, conversation, call);
    return text
      ? { answer: text, messages: conversation.said([...messages, message]) }
      : { problem: 'The model gave no answer.' };
  } catch (error) {
    return { problem: describe(error) };
  } finally {
    scope.close();
  }
}
