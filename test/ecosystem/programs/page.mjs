import { createAgent, defineTool, react } from './mull.js';

const multiply = defineTool({
  name: 'multiply',
  input: { type: 'object', properties: { a: { type: 'number' }, b: { type: 'number' } }, required: ['a', 'b'] },
  execute: ({ a, b }) => a * b,
});

// The arguments need repair and validation, so both of core's dependencies run.
const model = {
  contract: 1,
  provider: 'page',
  id: 'scripted',
  capabilities: { tools: true, forcedToolChoice: true, thinking: false, outputWithTools: true },
  async generate({ messages }) {
    const result = messages.flatMap(({ content }) => content).find(({ type }) => type === 'result');
    const call = { type: 'call', name: 'multiply', input: "{a: 17, 'b': 23,}" };
    return { content: [result ? { type: 'text', text: `It is ${result.content[0].text}.` } : call], finish: 'stop' };
  },
};

for await (const event of createAgent({ model, strategy: react(), tools: [multiply] }).stream('What is 17 * 23?')) {
  if (event.type === 'text.delta') document.body.append(event.text);
  if (event.type === 'reasoning.result') document.title = event.result.status;
}
