// How often a model picks the right tool, or none, and then answers rightly. Usage: node tool-use.mjs [model] [think]
import { createAgent, defineTool } from '@mull/core';
import { react } from '@mull/strategy-react';
import { local } from '../dist/index.js';

const OPERATIONS = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => a / b };

const tool = (name, description, field, run) =>
  defineTool({
    name,
    description,
    input: { type: 'object', properties: { [field]: { type: 'string' } }, required: [field] },
    execute: (input) => run(input[field]),
  });

const tools = [
  tool('calculator', 'Evaluates an arithmetic expression.', 'expression', (expression) => {
    const [, a, operator, b] = /^(\d+) *([-+*/]) *(\d+)$/.exec(expression) ?? [];
    if (!operator) throw new Error('Write two whole numbers with one of + - * / between them.');
    return OPERATIONS[operator](Number(a), Number(b));
  }),
  tool('weather', 'Current weather in a city.', 'city', () => 'sleet, 2 °C'),
];

const CASES = [
  ['What is 48271 * 377?', 'calculator', '18198167'],
  ['Divide 98765 by 5.', 'calculator', '19753'],
  ['How much is 1234 plus 98761?', 'calculator', '99995'],
  ['What is the weather in Oslo?', 'weather', 'sleet'],
  ['What is the capital of France?', '', 'Paris'],
  ['Who wrote Hamlet?', '', 'Shakespeare'],
];

const model = local(process.argv[2] || undefined, { thinking: process.argv[3] === 'think' });
const seconds = (since) => `${((performance.now() - since) / 1000).toFixed(1)} s`;
await model.prepare(new AbortController().signal);
console.log(`ready in ${seconds(0)}`);

let right = 0;
const agent = createAgent({ model, tools, strategy: react(), limits: { maxSteps: 3 } });
for (const [question, wantedTool, wantedAnswer] of CASES) {
  const start = performance.now();
  const { answer = '', messages, status } = await agent.run(question);
  const calls = messages.flatMap(({ content }) => content).filter(({ type }) => type === 'call');
  const used = calls.map(({ name }) => name).join();
  const ok = used === wantedTool && answer.replaceAll(',', '').includes(wantedAnswer);
  right += Number(ok);
  console.log(ok ? 'right' : 'wrong', seconds(start), status, `[${used}]`, JSON.stringify(answer.slice(0, 100)));
}
console.log(`${right} of ${CASES.length}`);
