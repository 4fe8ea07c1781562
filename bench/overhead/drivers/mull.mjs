import { createAgent, defineTool } from '../../../packages/core/dist/index.js';
import { openaiCompatible } from '../../../packages/provider-openai/dist/index.js';
import { react } from '../../../packages/strategy-react/dist/index.js';

/** Every default guard is on. Only the step and call limits are raised, so that the long runs fit. */
export function create({ baseURL, system, tools, maxSteps }, journal) {
  const agent = createAgent({
    model: openaiCompatible('mock-model', { baseURL, apiKey: 'mock' }),
    strategy: react(),
    instructions: system,
    tools: tools.map(({ schema, ...tool }) => defineTool({ ...tool, input: schema })),
    limits: { maxSteps, maxModelCalls: maxSteps + 1 },
    journal,
  });

  return async (prompt, onText) => {
    const onEvent = onText && ((event) => event.type === 'text.delta' && onText(event.text));
    return { text: (await agent.run(prompt, { onEvent })).answer };
  };
}
