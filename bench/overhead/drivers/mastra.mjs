import { Agent } from '@mastra/core/agent';
import { createTool } from '@mastra/core/tools';

export function create({ baseURL, system, tools, maxSteps }) {
  const agent = new Agent({
    id: 'bench',
    name: 'bench',
    instructions: system,
    model: { id: 'mock/mock-model', url: baseURL, apiKey: 'mock', api: 'chat' },
    tools: Object.fromEntries(
      tools.map((t) => [
        t.name,
        createTool({ id: t.name, description: t.description, inputSchema: t.schema, execute: t.execute }),
      ]),
    ),
  });
  const options = maxSteps ? { maxSteps } : {};

  return async (prompt, onText) => {
    if (!onText) {
      const result = await agent.generate(prompt, { ...options });
      return { text: result.text, finish: result.finishReason, reported: result.error };
    }
    const result = await agent.stream(prompt, { ...options });
    let reported;
    for await (const chunk of result.fullStream) {
      if (chunk.type === 'text-delta') onText(chunk.payload.text);
      else if (chunk.type === 'error') reported = chunk.payload.error;
    }
    return { text: await result.text, finish: await result.finishReason, reported };
  };
}
