import { flatSchema, type ModelRequest, type ProviderOptions, type ToolSpec } from '@mull/core';
import { outputFormat } from '../output-format.js';
import { cached } from '../wire-forms.js';
import { toInputItems } from './input.js';
import { reasoningOf } from './reasoning.js';

const LEAST_OUTPUT_TOKENS = 16;

// Left out, `strict` is on, and the model then fills in every optional field.
const toFunctionTools = cached((tools: readonly ToolSpec[]) =>
  tools.map(({ name, description, input }) => ({
    type: 'function',
    name,
    description,
    parameters: flatSchema(input),
    strict: false,
  })),
);

export function responsesBody(model: string, options: ProviderOptions<unknown>, request: ModelRequest): object {
  const { tools, toolChoice, output, maxOutputTokens = options.maxOutputTokens } = request;
  const { on, effort } = reasoningOf(model, request.thinking ?? options.thinking);
  return {
    model,
    instructions: request.instructions || undefined,
    input: request.messages.flatMap((message) => toInputItems(message)),
    // The conversation is the caller's: reasoning comes back encrypted, in place of staying on the server.
    store: false,
    ...(tools.length > 0 && {
      tools: toFunctionTools(tools),
      tool_choice: typeof toolChoice === 'string' ? toolChoice : { type: 'function', name: toolChoice.name },
    }),
    text: output && { format: { type: 'json_schema', ...outputFormat(output, false) } },
    max_output_tokens: maxOutputTokens && Math.max(maxOutputTokens, LEAST_OUTPUT_TOKENS),
    reasoning: effort && { effort, summary: on ? 'auto' : undefined },
    ...(on
      ? { include: ['reasoning.encrypted_content'] }
      : { temperature: request.temperature ?? options.temperature, top_p: options.topP }),
    ...options.extraBody,
  };
}
