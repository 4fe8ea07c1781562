import { flatSchema, type ModelRequest, type ToolChoice, type ToolSpec } from '@mull/core';
import type { Body } from './features.js';
import { toTurns } from './messages.js';
import type { AnthropicOptions } from './model.js';
import { enforceable } from './output-schema.js';
import { askForJson } from './prompts.js';
import { planThinking, traitsOf } from './thinking.js';

const knownTools = new WeakMap<readonly ToolSpec[], object[]>();

function toolsOf(tools: readonly ToolSpec[]): object[] {
  const sent =
    knownTools.get(tools) ??
    tools.map(({ name, description, input }) => ({ name, description, input_schema: flatSchema(input) }));
  knownTools.set(tools, sent);
  return sent;
}

const choiceOf = (choice: ToolChoice) =>
  typeof choice === 'string' ? { type: choice === 'required' ? 'any' : choice } : { type: 'tool', name: choice.name };

/** The request's body, and any text that it adds to the conversation. The API takes no sampling options. */
export function messagesRequest(model: string, options: AnthropicOptions, request: ModelRequest) {
  const {
    instructions,
    tools,
    output,
    thinking = options.thinking,
    maxOutputTokens = options.maxOutputTokens,
  } = request;
  const { config, effort, maxTokens } = planThinking(traitsOf(model), thinking, maxOutputTokens);
  const { cache = '5m' } = options;
  const cache_control = cache ? { type: 'ephemeral', ttl: cache } : undefined;
  const schema = output && enforceable(output);
  const asked = output && !schema ? askForJson(output) : undefined;
  const stops = request.stop?.filter((stop) => stop.trim());
  const body = {
    model,
    max_tokens: maxTokens,
    // One mark lets conversations share the tools and instructions. The other follows this conversation as it grows.
    system: instructions?.trim() ? [{ type: 'text', text: instructions, cache_control }] : undefined,
    cache_control,
    messages: toTurns(request.messages, asked),
    ...(tools.length > 0 && { tools: toolsOf(tools), tool_choice: choiceOf(request.toolChoice) }),
    thinking: config,
    output_config: effort || schema ? { effort, format: schema && { type: 'json_schema', schema } } : undefined,
    stop_sequences: stops?.length ? stops : undefined,
    ...options.extraBody,
  };
  return { ...body, asked } as Body;
}
