import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { isStepCount, jsonSchema, ToolLoopAgent, tool } from 'ai';
import OpenAI from 'openai';
import { z } from 'zod';
import { createAgent, defineTool } from '../../packages/core/dist/index.js';
import { openaiCompatible } from '../../packages/provider-openai/dist/index.js';
import { hybridXml } from '../../packages/strategy-hybrid-xml/dist/index.js';
import { react } from '../../packages/strategy-react/dist/index.js';

const SAMPLING = { temperature: 0, maxOutputTokens: 256 };

const mull =
  (strategy) =>
  async ({ instructions, prompt, tools, maxSteps }, { baseURL, fetch, signal }) => {
    const agent = createAgent({
      model: openaiCompatible('model', { client: new OpenAI({ baseURL, apiKey: 'none', fetch }), ...SAMPLING }),
      strategy,
      instructions,
      tools: tools.map(({ schema, ...rest }) => defineTool({ ...rest, input: schema })),
      limits: { maxSteps, stepTimeoutMs: Infinity, totalTimeoutMs: Infinity },
    });
    const { answer, status, reason, error } = await agent.run(prompt, { signal });
    return { answer, ending: reason ?? error?.message ?? status };
  };

/** The AI SDK checks nothing against a bare JSON Schema, so it gets the validator that its users would have. */
function validated(schema) {
  const checker = z.fromJSONSchema(schema);
  const validate = (value) => {
    const { success, error } = checker.safeParse(value);
    return success ? { success, value } : { success, error };
  };
  return jsonSchema(schema, { validate });
}

async function aiSdk({ instructions, prompt, tools, maxSteps }, { baseURL, fetch, signal }) {
  const agent = new ToolLoopAgent({
    model: createOpenAICompatible({ name: 'llama', baseURL, fetch }).chatModel('model'),
    instructions,
    tools: Object.fromEntries(
      tools.map(({ name, schema, ...rest }) => [name, tool({ ...rest, inputSchema: validated(schema) })]),
    ),
    stopWhen: isStepCount(maxSteps),
    ...SAMPLING,
  });
  return agent.generate({ prompt, abortSignal: signal }).then(
    ({ text, finishReason }) => ({ answer: text, ending: finishReason }),
    (error) => ({ ending: error.message }),
  );
}

export const ARMS = { 'ai-sdk': aiSdk, react: mull(react()), 'hybrid-xml': mull(hybridXml()) };
