import { Agent, OpenAIProvider, Runner, setTracingDisabled, tool } from '@openai/agents';

setTracingDisabled(true);

export function create({ baseURL, system, tools, maxSteps }) {
  const runner = new Runner({
    modelProvider: new OpenAIProvider({ baseURL, apiKey: 'mock', useResponses: false }),
    tracingDisabled: true,
  });
  const agent = new Agent({
    name: 'bench',
    model: 'mock-model',
    instructions: system,
    tools: tools.map((t) =>
      tool({ name: t.name, description: t.description, parameters: t.schema, execute: t.execute }),
    ),
  });
  const options = maxSteps ? { maxTurns: maxSteps } : {};

  return async (prompt, onText) => {
    if (!onText) return { text: (await runner.run(agent, prompt, options)).finalOutput };
    const result = await runner.run(agent, prompt, { ...options, stream: true });
    for await (const event of result) {
      if (event.type === 'raw_model_stream_event' && event.data.type === 'output_text_delta') onText(event.data.delta);
    }
    await result.completed;
    return { text: result.finalOutput };
  };
}
