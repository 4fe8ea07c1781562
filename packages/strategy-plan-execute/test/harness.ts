import { createAgent, defineTool, memoryJournal, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { planExecute } from '../src/index.js';

export const plan = (...steps) => JSON.stringify({ steps });

export const call = (id, tool, input = {}, ...needs) => ({
  id,
  description: `Do ${id}`,
  tool,
  arguments: input,
  depends_on: needs,
});

export const said = ({ messages }) => textOf(messages.flatMap(({ content }) => content));

/** Each node's last state. */
export const states = ({ trace }) =>
  Object.fromEntries(trace.steps.flatMap(({ node }) => (node ? [[node.id, node.state]] : [])));

/** An agent with a few tools. `gate` waits until the test opens it, and `log` lists the calls that ran. */
export function harness(script, options = {}, { tools = [], ...rest } = {}) {
  const log = [];
  const gates = new Map();
  const tool = (name, execute, more = {}) =>
    defineTool({
      name,
      input: { type: 'object' },
      execute: (input) => {
        log.push({ name, ...input });
        return execute(input);
      },
      ...more,
    });
  const model = scriptedModel(script);
  const agent = createAgent({
    model,
    strategy: planExecute(options),
    journal: memoryJournal(),
    tools: [
      tool('echo', ({ text }) => text),
      tool('fail', () => Promise.reject(new Error('out of order')), { readOnly: true }),
      tool('gate', ({ key }) => new Promise((resolve) => gates.set(key, () => resolve(`opened ${key}`)))),
      tool('double', ({ n }) => n * 2, {
        input: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] },
      }),
      tool('pay', () => 'paid', { confirm: true }),
      ...tools,
    ],
    ...rest,
  });
  return { agent, model, log, gates };
}
