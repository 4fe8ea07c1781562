import { createAgent, defineTool, memoryJournal, react } from './mull.js';

const input = { type: 'object', properties: { a: { type: 'number' }, b: { type: 'number' } }, required: ['a', 'b'] };
const selfChecking = { '~standard': { version: 1, vendor: 'page', validate: (value) => ({ value }) } };

/** With `plain`, the model leaks no markup and the tool's schema checks values itself. */
function agentFor({ plain, output }) {
  const schemas = plain ? { input: selfChecking, jsonSchema: input } : { input };
  const multiply = defineTool({ name: 'multiply', ...schemas, execute: ({ a, b }) => a * b });
  const call = plain
    ? { type: 'call', name: 'multiply', input: "{a: 17, 'b': 23,}" }
    : { type: 'text', text: '<tool_call>{"name":"multiply","arguments":{"a":17,"b":23}}</tool_call>' };
  const model = {
    contract: 1,
    provider: 'page',
    id: 'scripted',
    capabilities: { tools: true, forcedToolChoice: true, thinking: false, outputWithTools: true, markup: !plain },
    async generate({ messages }) {
      const result = messages.flatMap(({ content }) => content).find(({ type }) => type === 'result');
      return { content: [result ? { type: 'text', text: `It is ${result.content[0].text}.` } : call], finish: 'stop' };
    },
  };
  const journal = memoryJournal();
  return { journal, agent: createAgent({ model, strategy: react(), tools: [multiply], journal, output }) };
}

globalThis.ask = async (options) => {
  const { agent, journal } = agentFor(options);
  let shown = '';
  for await (const event of agent.stream('What is 17 * 23?')) {
    if (event.type === 'text.delta') shown += event.text;
    if (event.type !== 'reasoning.result') continue;
    return { status: event.result.status, error: event.result.error, shown, entries: await journal.read(event.runId) };
  }
};

globalThis.replay = async ([options, entries]) => {
  const { status, output } = await agentFor(options).agent.replay(entries, { strict: true });
  return { status, output };
};
