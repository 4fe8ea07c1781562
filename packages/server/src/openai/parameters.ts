import type { Middleware, ModelRequest } from '@mull/core';
import { refuse } from '../http-error.js';
import type { CompletionRequest } from './request.js';

export const stopsOf = ({ stop }: CompletionRequest) => [stop ?? []].flat().filter(Boolean);

/**
 * Passes one request's parameters on to the model calls that are made for it. `direct` is true where the model's own
 * text is the answer: a stop sequence could otherwise cut a plan or a program short, so only the answer is cut.
 */
export function parameters(request: CompletionRequest, clientTools: readonly string[], direct: boolean): Middleware {
  const { tool_choice: choice, temperature, reasoning_effort: effort } = request;
  const most = request.max_completion_tokens ?? request.max_tokens;
  const forces = choice === 'required' || (!!choice && typeof choice === 'object');
  let forced = forces ? clientTools.filter((name) => choice === 'required' || name === choice.function.name) : [];
  if (forces && !forced.length)
    throw refuse('bad_request', 'tool_choice: it asks for a tool that is not in tools.', 'tool_choice');
  const stops = direct ? stopsOf(request) : [];

  return {
    async model(given, next, { model }) {
      const sent: ModelRequest = { ...given };
      // A strategy that sets these for a call of its own, as to draw varied samples, has the last word.
      if (typeof temperature === 'number') sent.temperature ??= temperature;
      if (effort) sent.thinking ??= effort !== 'none' && { effort };
      if (most) sent.maxOutputTokens = Math.min(most, given.maxOutputTokens ?? most);
      if (stops.length) sent.stop = [...(given.stop ?? []), ...stops];
      const tools = given.toolChoice === 'auto' ? given.tools.filter(({ name }) => forced.includes(name)) : [];
      if (tools.length)
        Object.assign(sent, { tools, toolChoice: model.capabilities.forcedToolChoice ? 'required' : 'auto' });
      const reply = await next(sent);
      // Only once it has worked, so that a retry is forced too.
      if (tools.length) forced = [];
      if (request.parallel_tool_calls !== false) return reply;
      const first = reply.content.find(({ type }) => type === 'call');
      return { ...reply, content: reply.content.filter((part) => part.type !== 'call' || part === first) };
    },
  };
}
