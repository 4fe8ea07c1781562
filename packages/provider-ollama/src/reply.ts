import { finishOf, type GenerateOptions, type ModelReply, type RawCall } from '@mull/core';
import type { ChatResponse } from 'ollama/browser';

/** Reads the lines of a stream, or a whole response as one line. */
export async function replyOf(
  lines: AsyncIterable<ChatResponse> | ChatResponse[],
  onDelta: GenerateOptions['onDelta'],
): Promise<ModelReply> {
  let text = '';
  let thinking = '';
  const calls: RawCall[] = [];
  let last: (ChatResponse & { error?: string; prompt_eval_cached_count?: number }) | undefined;
  for await (last of lines) {
    const { message } = last;
    if (message?.thinking) {
      thinking += message.thinking;
      onDelta?.('thinking', message.thinking);
    }
    if (message?.content) {
      text += message.content;
      onDelta?.('text', message.content);
    }
    for (const call of message?.tool_calls ?? []) {
      const { id } = call as { id?: string };
      calls.push({ type: 'call', id, name: call.function.name, input: call.function.arguments ?? {} });
    }
  }
  if (!last?.done) throw new Error(last?.error ?? 'the reply ended early');

  const content: ModelReply['content'] = [];
  // The mark tells native thinking, which goes back to the model, from thinking that was read out of tags.
  if (thinking) content.push({ type: 'thinking', text: thinking, opaque: { native: true } });
  if (text) content.push({ type: 'text', text });
  const {
    prompt_eval_count: inputTokens = 0,
    eval_count: outputTokens = 0,
    prompt_eval_cached_count: cachedTokens,
  } = last;
  return {
    content: [...content, ...calls],
    finish: finishOf(last.done_reason || 'stop'),
    // A prompt that was all in the cache has no count. The runtime estimates a zero.
    usage: inputTokens || outputTokens ? { inputTokens, outputTokens, cachedTokens } : undefined,
  };
}
