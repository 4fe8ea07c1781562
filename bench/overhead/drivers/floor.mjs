// The floor: the least a working loop can do. Deliberately has no error handling.
import OpenAI from 'openai';
import { z } from 'zod';

export function create({ baseURL, system, tools, maxSteps = 20 }) {
  const client = new OpenAI({ baseURL, apiKey: 'mock' });
  const byName = new Map(tools.map((t) => [t.name, t]));
  const specs = tools.map(({ name, description, schema }) => ({
    type: 'function',
    function: { name, description, parameters: z.toJSONSchema(schema) },
  }));

  async function ask(messages, onText) {
    const body = { model: 'mock-model', messages, tools: specs };
    if (!onText) return (await client.chat.completions.create(body)).choices[0].message;
    const message = { role: 'assistant', content: '' };
    for await (const chunk of await client.chat.completions.create({ ...body, stream: true })) {
      const delta = chunk.choices[0]?.delta ?? {};
      if (delta.content) {
        message.content += delta.content;
        onText(delta.content);
      }
      for (const { index, id, function: fn } of delta.tool_calls ?? []) {
        message.tool_calls ??= [];
        message.tool_calls[index] ??= { id, type: 'function', function: { name: fn.name, arguments: '' } };
        message.tool_calls[index].function.arguments += fn.arguments ?? '';
      }
    }
    return message;
  }

  return async (prompt, onText) => {
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: prompt },
    ];
    let steps = 0;
    while (steps++ < maxSteps) {
      const message = await ask(messages, onText);
      if (!message.tool_calls?.length) return { text: message.content };
      messages.push(message);
      for (const { id, function: fn } of message.tool_calls) {
        const tool = byName.get(fn.name);
        const content = await tool.execute(tool.schema.parse(JSON.parse(fn.arguments)));
        messages.push({ role: 'tool', tool_call_id: id, content });
      }
    }
    throw new Error('step limit');
  };
}
