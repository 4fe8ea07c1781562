import type { GenerateOptions, Json, ModelReply } from '@mull/core';
import type { Response, ResponseOutputItem, ResponseStreamEvent } from 'openai/resources/responses/responses';

const isCommentary = (item: ResponseOutputItem) => item.type === 'message' && item.phase === 'commentary';

/** Gathers a reply from one response, or from the events of a stream, whose text it passes on. */
export class ResponseReply {
  readonly #onDelta: GenerateOptions['onDelta'];
  readonly #done: ResponseOutputItem[] = [];
  readonly #comments = new Set<number>();
  #response?: Response;

  constructor(onDelta: GenerateOptions['onDelta']) {
    this.#onDelta = onDelta;
  }

  add(event: ResponseStreamEvent | (Response & { type?: undefined })): void {
    switch (event.type) {
      case undefined:
        if (event.status || event.error) this.#response = event;
        break;
      case 'response.output_item.added':
        if (isCommentary(event.item)) this.#comments.add(event.output_index);
        break;
      case 'response.output_text.delta':
        this.#onDelta?.(this.#comments.has(event.output_index) ? 'thinking' : 'text', event.delta);
        break;
      case 'response.reasoning_summary_part.added':
        if (event.summary_index > 0) this.#onDelta?.('thinking', '\n\n');
        break;
      case 'response.reasoning_summary_text.delta':
      case 'response.reasoning_text.delta':
        this.#onDelta?.('thinking', event.delta);
        break;
      case 'response.output_item.done':
        this.#done[event.output_index] = event.item;
        break;
      case 'response.completed':
      case 'response.incomplete':
      case 'response.failed':
        this.#response = event.response;
        break;
      case 'error':
        throw event;
    }
  }

  end(): ModelReply {
    const response = this.#response;
    if (!response) throw new Error('the stream ended early');
    // Only the `done` events are sure to carry the encrypted reasoning.
    return replyOf({ ...response, output: Object.assign([...(response.output ?? [])], this.#done).filter(Boolean) });
  }
}

/** Before a call, commentary is the usual preamble. Otherwise it is kept as thinking, or it would join the answer. */
function partsOf(item: ResponseOutputItem, calls: boolean): ModelReply['content'] {
  if (item.type === 'function_call') {
    return [{ type: 'call', id: item.call_id, name: item.name, input: item.arguments, opaque: { id: item.id } }];
  }
  if (item.type === 'message') {
    const text = item.content.map((part) => (part.type === 'refusal' ? part.refusal : part.text)).join('');
    const type = isCommentary(item) && !calls ? 'thinking' : 'text';
    return text ? [{ type, text, opaque: { id: item.id, ...(item.phase && { phase: item.phase }) } }] : [];
  }
  if (item.type !== 'reasoning') return [];
  const { type, id, summary = [], content, encrypted_content } = item;
  const text = (content?.length ? content : summary).map((part) => part.text).join('\n\n');
  // Nothing is stored on the server, so an item without its encrypted content cannot go back.
  if (!encrypted_content) return text ? [{ type: 'thinking', text }] : [];
  return [{ type: 'thinking', text, opaque: { type, id, summary: summary as unknown as Json, encrypted_content } }];
}

function replyOf({ status, error, output, incomplete_details, usage }: Response): ModelReply {
  if (error) throw { ...error, status: /image|invalid|policy|mismatch/.test(error.code) ? 400 : undefined };
  if (status !== 'completed' && status !== 'incomplete') throw new Error(`its status is "${status}"`);
  const refused =
    incomplete_details?.reason === 'content_filter' ||
    output.some((item) => item.type === 'message' && item.content.some((part) => part.type === 'refusal'));
  const calls = output.some(({ type }) => type === 'function_call');
  return {
    content: output.flatMap((item) => partsOf(item, calls)),
    finish: refused ? 'refusal' : status === 'incomplete' ? 'length' : 'stop',
    usage: usage
      ? {
          inputTokens: usage.input_tokens ?? 0,
          outputTokens: usage.output_tokens ?? 0,
          cachedTokens: usage.input_tokens_details?.cached_tokens,
          cacheWriteTokens: usage.input_tokens_details?.cache_write_tokens,
          thinkingTokens: usage.output_tokens_details?.reasoning_tokens,
        }
      : undefined,
  };
}
