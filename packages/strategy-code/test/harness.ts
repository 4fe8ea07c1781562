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

/** What `save` does with these texts. It gives any other an id. */
const SAVED = {
  locked: () => Promise.reject(new Error('It is locked.')),
  rude: () => 'That text is not allowed.',
};

const READ = { readOnly: true };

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
      tool('add', { a: 'number', b: 'number' }, ({ a, b }) => a + b, READ),
      tool('shelf', {}, () => [1, 2], READ),
      tool('book', { id: 'integer' }, book, READ),
      tool('locked', {}, () => false, READ),
      tool('send', { text: 'string' }, () => 'sent'),
      tool('save', { text: 'string' }, ({ text }) => SAVED[text]?.() ?? { id: `n-${text}` }, { readOnly: false }),
      tool('pay', { sum: 'number' }, () => 'paid', { confirm: true }),
      ...tools,
    ],
    ...rest,
  });
  return { agent, model, log };
}
