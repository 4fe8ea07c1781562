// pi always streams, takes JSON Schema rather than zod, and has no step-limit option.
import { Agent } from '@earendil-works/pi-agent-core';
import { createModels, createProvider } from '@earendil-works/pi-ai';
import { openAICompletionsApi } from '@earendil-works/pi-ai/api/openai-completions.lazy';
import { z } from 'zod';

export function create({ baseURL, system, tools }) {
  const model = {
    id: 'mock-model',
    name: 'mock-model',
    api: 'openai-completions',
    provider: 'mock',
    baseUrl: baseURL,
    reasoning: false,
    input: ['text'],
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: 128_000,
    maxTokens: 32_000,
  };
  const auth = { apiKey: { name: 'mock', resolve: async () => ({ auth: { apiKey: 'mock' } }) } };
  const models = createModels();
  models.setProvider(
    createProvider({ id: 'mock', name: 'mock', baseUrl: baseURL, auth, models: [model], api: openAICompletionsApi() }),
  );
  const piTools = tools.map((t) => ({
    name: t.name,
    label: t.name,
    description: t.description,
    parameters: z.toJSONSchema(t.schema),
    execute: async (_id, args) => ({ content: [{ type: 'text', text: await t.execute(args) }], details: {} }),
  }));

  return async (prompt, onText) => {
    // An Agent holds one conversation, so each run needs its own.
    const agent = new Agent({
      initialState: { systemPrompt: system, model, tools: piTools },
      streamFn: models.streamSimple.bind(models),
    });
    agent.subscribe((event) => {
      if (event.type === 'message_update' && event.assistantMessageEvent.type === 'text_delta')
        onText?.(event.assistantMessageEvent.delta);
    });
    await agent.prompt(prompt);
    const last = agent.state.messages.at(-1);
    const text = last.content
      .filter((part) => part.type === 'text')
      .map((part) => part.text)
      .join('');
    return { text, finish: last.stopReason, reported: last.errorMessage };
  };
}
