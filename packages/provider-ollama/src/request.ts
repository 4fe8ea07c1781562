import { effortOf, flatSchema, type ModelRequest, type Thinking, type ToolSpec } from '@mull/core';
import type { ChatRequest } from 'ollama/browser';
import { toChatMessages } from './messages.js';
import type { OllamaOptions } from './model.js';

const CONTEXT_SIZE = 16_384;
const LEVELS: Record<string, string> = { minimal: 'low', xhigh: 'high' };

/** The `think` field for a setting. Ollama takes no budget, and gpt-oss cannot stop thinking. */
export function thinkOf(model: string, thinking: Thinking | undefined): boolean | string | undefined {
  if (thinking === undefined || thinking === true) return thinking;
  const effort = effortOf(thinking);
  if (effort === 'none') return model.includes('gpt-oss') && 'low';
  return LEVELS[effort] ?? effort;
}

const knownTools = new WeakMap<readonly ToolSpec[], object[]>();

function toolsOf(tools: readonly ToolSpec[]): object[] {
  const sent =
    knownTools.get(tools) ??
    tools.map(({ name, description, input }) => ({
      type: 'function',
      function: { name, description, parameters: flatSchema(input, { inline: true }) },
    }));
  knownTools.set(tools, sent);
  return sent;
}

export function chatRequest(
  model: string,
  options: OllamaOptions,
  request: ModelRequest,
  think: boolean | string | undefined,
) {
  const { tools, toolChoice, output } = request;
  const { options: extraOptions, ...extraBody } = options.extraBody ?? {};
  return {
    model,
    messages: toChatMessages(request.instructions, request.messages),
    // There is no tool choice: the only way to forbid tools is to leave them out.
    tools: tools.length && toolChoice !== 'none' ? toolsOf(tools) : undefined,
    format: output && flatSchema(output),
    think,
    keep_alive: options.keepAlive,
    // Otherwise a full context silently loses its oldest messages, the task among them.
    truncate: false,
    shift: false,
    options: {
      num_ctx: options.contextSize ?? CONTEXT_SIZE,
      num_predict: request.maxOutputTokens ?? options.maxOutputTokens,
      temperature: request.temperature ?? options.temperature,
      top_p: options.topP,
      stop: request.stop?.length ? request.stop : undefined,
      ...(extraOptions as object),
    },
    ...extraBody,
  } as ChatRequest;
}
