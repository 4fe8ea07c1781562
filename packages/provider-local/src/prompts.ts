import type { JsonSchema, ToolSpec } from '@mull/core';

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

/** A sentence, as a small model copies any markup round a result. Quoting keeps the result apart from the user's words. */
export const resultPrompt = (name: string, text: string) => `The ${name} tool returned: ${JSON.stringify(text)}`;

export const afterResultsPrompt = (failed: boolean) =>
  failed ? 'Correct the call, or tell me what went wrong.' : 'Now tell me the answer in a plain sentence.';

export const outputPrompt = ({ $schema, ...schema }: JsonSchema) =>
  `Reply with JSON that fits this schema: ${JSON.stringify(schema)}`;
