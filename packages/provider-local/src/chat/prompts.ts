import type { JsonSchema, ToolSpec } from '@mull/core';
import type { CallSyntax } from '../grammar.js';

export const toolDefinition = ({ name, description, input: { $schema, ...parameters } }: ToolSpec) => ({
  type: 'function',
  function: { name, description, parameters },
});

/** For a model whose chat template says nothing of tools. The markup is the one that SmolLM2 was trained on. */
export const toolsPrompt = (tools: readonly ToolSpec[]) => `You have access to the following tools:
<tools>${JSON.stringify(tools.map(toolDefinition))}</tools>

When a tool can help with the question, call it, in this format and with no other text:
<tool_call>[
{"name": "tool_name", "arguments": {"argument": "value"}}
]</tool_call>
When no tool is needed, answer in plain words.`;

/** For a template that lists the tools, but says how to call them only when there is no system message. */
export const callsPrompt = ({ open, close }: CallSyntax) =>
  `You are a helpful assistant with access to the following tools. When a tool is required to answer the user's query, respond only with ${open}{"name": "tool_name", "arguments": {...}}${close}`;

/** Granite's template asks for thinking only when there are neither tools nor a system message. */
export const thinkingPrompt =
  'Think before you respond. Write your thoughts between <think></think> and write your response between <response></response> for each user query.';

/** A sentence, as a small model copies any markup round a result. Quoting keeps the result apart from the user's words. */
export const resultPrompt = (name: string, text: string) => `The ${name} tool returned: ${JSON.stringify(text)}`;

export const afterResultsPrompt = (failed: boolean) =>
  failed ? 'Correct the call, or tell me what went wrong.' : 'Now tell me the answer in a plain sentence.';

export const outputPrompt = ({ $schema, ...schema }: JsonSchema) =>
  `Reply with JSON that fits this schema: ${JSON.stringify(schema)}`;
