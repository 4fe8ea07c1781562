import type { AgentOptions, Result, RunEvent } from '@mull/core';
import type { ApiError } from '../api.js';
import { callIdOf } from './client-tools.js';

/** What the client is told of a run that has stopped: its answer, the calls that are the client's to make, or an error. */
export function replyOf(result: Result, clientTools: readonly string[]) {
  const { status, answer, output, pending } = result;
  if (pending?.every(({ external, name }) => external && clientTools.includes(name))) {
    const tool_calls = pending.map((call) => ({
      id: callIdOf(call),
      type: 'function',
      function: { name: call.name, arguments: JSON.stringify(call.input) },
    }));
    return { content: null, tool_calls, finish_reason: 'tool_calls' };
  }
  if (answer === undefined) return errorOf(result);
  // A typed answer may have come in a code fence, and the client will parse it.
  const content = output === undefined ? answer : JSON.stringify(output);
  return { content, tool_calls: undefined, finish_reason: status === 'limited' ? 'length' : 'stop' };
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
export function usageOf({ usage }: Result, before: Result['usage'] | undefined) {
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

/** Turns a run's events into deltas, and keeps track of how much of the answer they have given. */
export class Deltas {
  private sent = '';

  constructor(private streamsText: boolean) {}

  of(event: RunEvent): object | undefined {
    if (event.type === 'thinking.delta') return { reasoning_content: event.text };
    if (event.type === 'reasoning.step' && event.step.type !== 'answer')
      return { reasoning_content: `${event.thought}\n` };
    if (event.type === 'text.discard' && this.sent) {
      this.streamsText = false;
      // What follows a preamble is new text, and what follows a failed attempt is the same text again.
      if (event.reason === 'preamble') this.sent = '';
    }
    if (event.type !== 'text.delta' || !this.streamsText) return undefined;
    const content = this.sent ? event.text : event.text.trimStart();
    this.sent += content;
    return { content };
  }

  /** What is left to send of the answer. Nothing if a second attempt has said something other than was sent. */
  rest(answer: string): string | undefined {
    if (this.sent.trimEnd() === answer) return '';
    return answer.startsWith(this.sent) ? answer.slice(this.sent.length) : undefined;
  }
}
