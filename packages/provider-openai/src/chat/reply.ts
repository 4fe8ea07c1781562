import { finishOf, type GenerateOptions, type JsonObject, type ModelReply, type TokenUsage } from '@mull/core';
import type { ServerError } from '../exchange.js';
import { type CallPiece, ToolCalls } from './tool-calls.js';

/** Reasoning goes back in the form in which it came, as servers reject each other's. */
export type ReasoningEcho = { field?: 'reasoning' | 'reasoning_content'; details?: JsonObject[] };

/** A whole message or a piece of one, with the fields that compatible servers have added. */
interface Delta {
  content?: string | { text?: string; thinking?: { text?: string }[] }[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  reasoning_details?: JsonObject[] | null;
  tool_calls?: CallPiece[] | null;
  /** The protocol's first form of a call. */
  function_call?: CallPiece['function'] | null;
}

interface Usage {
  prompt_tokens?: number;
  completion_tokens?: number;
  input_tokens?: number;
  output_tokens?: number;
  total_tokens?: number;
  cached_tokens?: number;
  prompt_cache_hit_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number } | null;
  completion_tokens_details?: { reasoning_tokens?: number } | null;
}

type Choice = { message?: Delta; delta?: Delta; finish_reason?: string | null; error?: ServerError; usage?: Usage };

/** A completion, or one chunk of it. */
export interface Chunk {
  choices?: Choice[] | null;
  usage?: Usage | null;
  x_groq?: { usage?: Usage };
  error?: ServerError | string;
}

/** Gathers a reply from one completion, or from the chunks of a stream. */
export class ChatReply {
  readonly #onDelta: GenerateOptions['onDelta'];
  #text = '';
  #thinking = '';
  #echo?: ReasoningEcho;
  #calls?: ToolCalls;
  #refused = false;
  #finish?: string;
  #usage?: Usage;

  constructor(onDelta: GenerateOptions['onDelta']) {
    this.#onDelta = onDelta;
  }

  add(chunk: Chunk): void {
    this.#addChoice(chunk, chunk.choices?.[0]);
    // Some gateways put the text in one choice and each call in another. A second text is an alternative to the first.
    for (let at = 1; at < (chunk.choices?.length ?? 0); at++) {
      const choice = chunk.choices?.[at] as Choice;
      const said = choice.delta ?? choice.message;
      if (said?.tool_calls?.length) this.#addCalls(said.tool_calls, !choice.delta);
      else if (!this.#text && !this.#calls) this.#addChoice({}, choice);
    }
  }

  #addChoice(chunk: Chunk, choice: Choice | undefined): void {
    const error = chunk.error ?? choice?.error;
    if (error) throw typeof error === 'string' ? new Error(error) : error;
    const usage = chunk.usage ?? choice?.usage ?? chunk.x_groq?.usage;
    if (usage) this.#count(usage);
    // A whole message, or the closing usage chunk, ends the reply of a server that gives no reason.
    if (choice?.finish_reason) this.#finish = choice.finish_reason;
    else if (choice ? choice.message && !choice.delta : chunk.usage && (this.#text || this.#calls))
      this.#finish ??= 'stop';

    const delta = choice?.delta ?? choice?.message;
    // Some gateways end a stream with the whole message again.
    if (!delta || (!choice?.delta && this.#isRepeat(delta))) return;
    const { content, refusal, reasoning, reasoning_content, reasoning_details, function_call } = delta;
    const tool_calls = delta.tool_calls ?? (function_call && [{ function: function_call }]);
    if (reasoning_content) this.#think(reasoning_content, 'reasoning_content');
    else if (reasoning) this.#think(reasoning, 'reasoning');
    if (reasoning_details) for (const detail of reasoning_details) this.#addDetail(detail, !choice?.delta);
    if (typeof content === 'string') this.#say(content);
    else if (content) {
      for (const part of content) {
        for (const thought of part.thinking ?? []) this.#think(thought.text ?? '');
        this.#say(part.text ?? '');
      }
    }
    if (refusal) {
      this.#refused = true;
      this.#text += refusal;
    }
    if (tool_calls?.length) this.#addCalls(tool_calls, !choice?.delta);
  }

  #addCalls(pieces: CallPiece[], whole: boolean): void {
    this.#calls ??= new ToolCalls();
    for (const piece of pieces) this.#calls.add(piece, whole);
  }

  /** Throws unless the server finished: a stream that was cut short may end quietly. */
  end(): ModelReply {
    const reason = this.#finish;
    if (!reason) throw new Error('the stream ended early');
    const finish = this.#refused ? 'refusal' : finishOf(reason);
    const content: ModelReply['content'] = [];
    if (this.#echo) content.push({ type: 'thinking', text: this.#thinking, opaque: this.#echo });
    if (this.#text) content.push({ type: 'text', text: this.#text });
    if (this.#calls) content.push(...this.#calls.list());
    return { content, finish, usage: this.#usage && usageOf(this.#usage) };
  }

  #isRepeat({ content, tool_calls }: Delta): boolean {
    return Boolean(this.#text || this.#calls) && (content ?? '') === this.#text && !tool_calls?.length === !this.#calls;
  }

  /** Counts may come in different chunks, and a later chunk may hold only zeros. */
  #count(usage: Usage): void {
    const given = Object.entries(usage).filter(([key, count]) => count || !(key in (this.#usage ?? {})));
    this.#usage = { ...this.#usage, ...Object.fromEntries(given) };
  }

  #say(text: string): void {
    if (!text) return;
    this.#text += text;
    this.#onDelta?.('text', text);
  }

  #think(text: string, field?: ReasoningEcho['field']): void {
    this.#echo ??= {};
    if (field) this.#echo.field ??= field;
    this.#thinking += text;
    this.#onDelta?.('thinking', text);
  }

  /** OpenRouter streams each block in pieces that share an index and a type, and wants the block back whole. */
  #addDetail(piece: JsonObject, whole: boolean): void {
    this.#echo ??= {};
    this.#echo.details ??= [];
    const joins = !whole && piece.type !== 'reasoning.encrypted';
    const block = this.#echo.details.findLast((known) => known.index === piece.index);
    if (!joins || !block || block.type !== piece.type) return void this.#echo.details.push({ ...piece });
    for (const [key, value] of Object.entries(piece)) {
      if (value) block[key] = key === 'text' || key === 'summary' ? `${block[key] ?? ''}${value}` : value;
    }
  }
}

function usageOf(usage: Usage): TokenUsage | undefined {
  const total_tokens = usage.total_tokens ?? 0;
  const completion_tokens = usage.completion_tokens || usage.output_tokens || 0;
  const rest = completion_tokens && Math.max(0, total_tokens - completion_tokens);
  // The runtime estimates a count of zero.
  const inputTokens = usage.prompt_tokens || usage.input_tokens || rest;
  if (!inputTokens && !completion_tokens) return undefined;
  // Gemini counts thinking in the total only.
  const uncounted = Math.max(0, total_tokens - inputTokens - completion_tokens);
  return {
    inputTokens,
    outputTokens: completion_tokens + uncounted,
    cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cached_tokens,
    cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens ?? undefined,
    thinkingTokens:
      usage.completion_tokens_details?.reasoning_tokens ?? ((completion_tokens && uncounted) || undefined),
  };
}
