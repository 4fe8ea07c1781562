import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { isStepCount, ToolLoopAgent, tool } from 'ai';

export function create({ baseURL, system, tools, maxSteps }) {
  const agent = new ToolLoopAgent({
    model: createOpenAICompatible({ name: 'mock', baseURL, apiKey: 'mock' }).chatModel('mock-model'),
    instructions: system,
    tools: Object.fromEntries(
      tools.map((t) => [t.name, tool({ description: t.description, inputSchema: t.schema, execute: t.execute })]),
    ),
    ...(maxSteps && { stopWhen: isStepCount(maxSteps) }),
  });

  return async (prompt, onText) => {
    if (!onText) {
      const result = await agent.generate({ prompt });
      return { text: result.text, finish: result.finishReason };
    }
    const result = await agent.stream({ prompt });
    let reported;
    for await (const part of result.fullStream) {
      if (part.type === 'text-delta') onText(part.text);
      else if (part.type === 'error') reported = part.error;
    }
    return { text: await result.text, finish: await result.finishReason, reported };
  };
}
