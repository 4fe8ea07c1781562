import { createAgent, memoryJournal, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { code } from '../src/index.js';

export const js = (source) => `\`\`\`js\n${source}\n\`\`\``;

export const said = ({ messages }) => textOf(messages.flatMap(({ content }) => content));

const fields = (types) => ({
  type: 'object',
  properties: Object.fromEntries(Object.entries(types).map(([key, type]) => [key, { type }])),
  required: Object.keys(types).slice(0, 1),
});

/** An agent with a few tools. `log` lists the calls that ran. */
export function harness(script, options = {}, { tools = [], ...rest } = {}) {
  const log = [];
  const tool = (name, types, execute, more = {}) => ({
    name,
    input: fields(types),
    execute(input) {
      log.push([name, ...Object.values(input)].join(' '));
      return execute(input);
    },
    ...more,
  });
  const book = ({ id }) =>
    id < 10 ? { pages: id * 100, author: { name: 'Ng' } } : Promise.reject(new Error('No such book.'));
  const model = scriptedModel(script);
  const agent = createAgent({
    model,
    strategy: code(options),
    journal: memoryJournal(),
    tools: [
      tool('add', { a: 'number', b: 'number' }, ({ a, b }) => a + b),
      tool('shelf', {}, () => [1, 2]),
      tool('book', { id: 'integer' }, book),
      tool('locked', {}, () => false),
      tool('send', { text: 'string' }, () => 'sent'),
      tool('pay', { sum: 'number' }, () => 'paid', { confirm: true }),
      ...tools,
    ],
    ...rest,
  });
  return { agent, model, log };
}
