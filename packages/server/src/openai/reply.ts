import type { AgentOptions, Result, RunEvent } from '@mull/core';
import type { ApiError } from '../api.js';
import { callIdOf } from './client-tools.js';

/** What the client is told of a run that has stopped: its answer, the calls that are the client's to make, or an error. */
export function replyOf(id: string, result: Result | undefined, clientTools: readonly string[], parallel: boolean) {
  if (!result) return { error: { code: 'interrupted', message: `Run ${id} stopped before its end: ask again.` } };
  const { status, answer, output, pending, usage, changes } = result;
  if (pending?.every(({ external, name }) => external && clientTools.includes(name))) {
    const tool_calls = pending.slice(0, parallel ? undefined : 1).map((call) => ({
      id: callIdOf(call),
      type: 'function',
      function: { name: call.name, arguments: JSON.stringify(call.input) },
    }));
    return { answer: undefined, tool_calls, finish_reason: 'tool_calls', usage, changes };
  }
  // OpenAI answers so when a model has used up its tokens before it said anything.
  const spent = result.error?.code === 'empty_reply' && /maxOutputTokens/.test(result.error.message);
  if (spent) return { answer: '', tool_calls: undefined, finish_reason: 'length', usage, changes };
  if (answer === undefined) return errorOf(result);
  // A typed answer may have come in a code fence, and the client will parse it.
  const content = output === undefined ? answer : JSON.stringify(output);
  return {
    answer: content,
    tool_calls: undefined,
    finish_reason: status === 'limited' ? 'length' : 'stop',
    usage,
    changes,
  };
}

function errorOf({ runId, status, error, pending, trace }: Result): ApiError {
  if (!pending) return { error: error ?? { code: status, message: trace.conclusion } };
  const approvals = pending.filter(({ external }) => !external);
  const calls = (approvals.length ? approvals : pending).map(({ name, id }) => `${name} (${id})`).join(', ');
  const until = approvals.length
    ? 'is approved: decide in the studio, or at /api/v1/chat/confirm'
    : `has a result: give it at /api/v1/runs/${runId}/resume`;
  const code = approvals.length ? 'approval_required' : 'result_required';
  return { error: { code, message: `Run ${runId} is paused until ${calls} ${until}.` } };
}

/** `before` is the usage that an earlier reply of the same run reported. */
export function usageOf(usage: Result['usage'], before: Result['usage'] | undefined) {
  const since = (key: `${'input' | 'output' | 'total' | 'cached' | 'thinking'}Tokens`) =>
    usage[key] - (before?.[key] ?? 0);
  return {
    prompt_tokens: since('inputTokens'),
    completion_tokens: since('outputTokens'),
    total_tokens: since('totalTokens'),
    prompt_tokens_details: { cached_tokens: since('cachedTokens') },
    completion_tokens_details: { reasoning_tokens: since('thinkingTokens') },
  };
}

/**
 * This protocol cannot take text back. It is final as it comes where one model call writes the answer, and no tool
 * of the agent's own can turn it into a preamble. Before a call of the client's, a preamble is what the client expects.
 */
export const textIsFinal = ({ strategy, tools = [], output }: AgentOptions, clientTools: readonly string[]) =>
  /^(direct|react)$/.test(strategy?.name ?? 'direct') &&
  !output &&
  tools.every(({ name }) => clientTools.includes(name));

export type Delta = { content: string } | { reasoning_content: string };

/** Turns a run's events into deltas, and keeps track of how much of the answer they have given. */
export class Deltas {
  /** The text has met a stop sequence. */
  stopped = false;
  /** What was sent before a call, and what has been sent since. */
  private preamble = '';
  private sent = '';
  /** Text that waits, as it may be the start of a stop sequence, or space at the end of the answer. */
  private held = '';
  private reasoning = '';

  constructor(
    private streamsText: boolean,
    private readonly stops: readonly string[],
  ) {}

  of(event: RunEvent): Delta | undefined {
    if (event.type === 'thinking.delta') return this.think(event.text);
    if (event.type === 'reasoning.step' && !/^(answer|error)$/.test(event.step.type))
      return this.think(`${event.thought}\n`);
    if (event.type === 'text.discard') return this.discard(event.reason === 'preamble');
    if (event.type !== 'text.delta' || !this.streamsText || this.stopped) return undefined;
    const text = this.cut(this.sent ? this.held + event.text : (this.held + event.text).trimStart());
    const undecided = this.stopped ? 0 : Math.max(0, ...this.stops.map(({ length }) => length - 1));
    const content = text
      .slice(0, Math.max(0, text.length - undecided))
      .replace(/[\ud800-\udbff]$/, '')
      .trimEnd();
    this.held = text.slice(content.length);
    this.sent += content;
    return content ? { content } : undefined;
  }

  /** What is left to send of the answer. Nothing if a second attempt has said something other than was sent. */
  rest(answer: string | undefined): string | undefined {
    if (answer === undefined) return '';
    const text = this.cut(answer);
    return text.startsWith(this.sent) ? text.slice(this.sent.length) : undefined;
  }

  whole(answer: string | undefined) {
    const content = this.preamble + (answer === undefined ? this.sent : this.cut(answer));
    return { content: content || (answer === undefined ? null : ''), reasoning_content: this.reasoning || undefined };
  }

  private think(reasoning_content: string): Delta {
    this.reasoning += reasoning_content;
    return { reasoning_content };
  }

  /** What follows a preamble is new text, and what follows a failed attempt is the same text again. */
  private discard(isPreamble: boolean): Delta | undefined {
    const content = isPreamble && this.streamsText ? this.held.trimEnd() : '';
    if (this.sent || content) this.streamsText = false;
    if (isPreamble) [this.preamble, this.sent] = [this.preamble + this.sent + content, ''];
    [this.held, this.stopped] = ['', false];
    return content ? { content } : undefined;
  }

  private cut(text: string): string {
    const end = Math.min(...this.stops.map((stop) => text.indexOf(stop)).filter((at) => at >= 0));
    this.stopped ||= end < Infinity;
    return text.slice(0, end);
  }
}
