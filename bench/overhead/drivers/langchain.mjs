import { ChatOpenAI } from '@langchain/openai';
import { createAgent, tool } from 'langchain';

export function create({ baseURL, system, tools, maxSteps }) {
  const agent = createAgent({
    model: new ChatOpenAI({ model: 'mock-model', apiKey: 'mock', useResponsesApi: false, configuration: { baseURL } }),
    systemPrompt: system,
    tools: tools.map((t) => tool(t.execute, { name: t.name, description: t.description, schema: t.schema })),
  });
  // recursionLimit counts graph nodes: one model node and one tools node per step.
  const config = maxSteps ? { recursionLimit: 2 * maxSteps } : {};
  const outcome = ({ messages }) => ({
    text: messages.at(-1).text,
    finish: messages.at(-1).response_metadata?.finish_reason,
  });

  return async (prompt, onText) => {
    const input = { messages: [{ role: 'user', content: prompt }] };
    if (!onText) return outcome(await agent.invoke(input, config));
    let state;
    for await (const [mode, data] of await agent.stream(input, { ...config, streamMode: ['messages', 'values'] })) {
      if (mode === 'values') state = data;
      else if (data[0].type === 'ai' && data[0].content) onText(data[0].content);
    }
    return outcome(state);
  };
}
