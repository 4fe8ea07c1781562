import type Anthropic from '@anthropic-ai/sdk';
import { finishOf, type GenerateOptions, type JsonObject, type ModelReply, MullError } from '@mull/core';
import type { ThinkingEcho } from './messages.js';

/** Puts a streamed message together. A call's input stays text, so that one that was cut short is not completed. */
export async function finalMessage(
  events: AsyncIterable<Anthropic.RawMessageStreamEvent>,
  onDelta: GenerateOptions['onDelta'],
): Promise<Anthropic.Message> {
  let message: Anthropic.Message | undefined;
  let ended = false;
  for await (const event of events) {
    if (event.type === 'message_start') message = event.message;
    else if (event.type === 'message_stop') ended = true;
    else if (!message) continue;
    else if (event.type === 'content_block_start') message.content[event.index] = event.content_block;
    else if (event.type === 'content_block_delta') extend(message.content[event.index], event.delta, onDelta);
    else if (event.type === 'message_delta') {
      message.stop_reason = event.delta.stop_reason;
      // Gateways count in either event, and write zero in the other.
      const counted = Object.entries(event.usage ?? {}).filter(([, count]) => count);
      if (counted.length) message.usage = { ...message.usage, ...Object.fromEntries(counted) };
    }
  }
  if (!message || !ended) throw new Error('the stream ended early');
  return message;
}

function extend(
  block: Anthropic.ContentBlock | undefined,
  delta: Anthropic.RawContentBlockDelta,
  onDelta: GenerateOptions['onDelta'],
) {
  if (block?.type === 'text' && delta.type === 'text_delta') {
    block.text += delta.text;
    onDelta?.('text', delta.text);
  } else if (block?.type === 'thinking' && delta.type === 'thinking_delta') {
    block.thinking += delta.thinking;
    if (delta.thinking) onDelta?.('thinking', delta.thinking);
  } else if (block?.type === 'thinking' && delta.type === 'signature_delta') {
    block.signature = delta.signature;
  } else if (block?.type === 'tool_use' && delta.type === 'input_json_delta' && delta.partial_json) {
    block.input = (typeof block.input === 'string' ? block.input : '') + delta.partial_json;
  }
}

function partsOf(block: Anthropic.ContentBlock, extra: ThinkingEcho): ModelReply['content'] {
  switch (block.type) {
    case 'text':
      return block.text ? [{ type: 'text', text: block.text }] : [];
    case 'thinking':
      return [{ type: 'thinking', text: block.thinking, opaque: { signature: block.signature, ...extra } }];
    case 'redacted_thinking':
      return [{ type: 'thinking', text: '', opaque: { redacted: block.data, ...extra } }];
    case 'tool_use':
      return [{ type: 'call', id: block.id, name: block.name, input: block.input as string | JsonObject }];
    default:
      return [];
  }
}

export function replyOf(message: Anthropic.Message, asked: string | undefined): ModelReply {
  const { content, stop_reason, usage } = message;
  if (!Array.isArray(content)) throw new Error('the reply holds no message');
  if (stop_reason === 'schema_enforcement_failed') {
    throw new MullError('server_error', 'Claude could not keep to the schema: try again, or simplify the schema.');
  }
  const cachedTokens = usage?.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = usage?.cache_creation_input_tokens ?? 0;
  return {
    content: content.flatMap((block) => partsOf(block, asked ? { asked } : {})),
    finish: finishOf(stop_reason || 'stop'),
    usage: usage && {
      inputTokens: (usage.input_tokens ?? 0) + cachedTokens + cacheWriteTokens,
      outputTokens: usage.output_tokens ?? 0,
      cachedTokens,
      cacheWriteTokens,
      thinkingTokens: usage.output_tokens_details?.thinking_tokens,
    },
  };
}
