import { createAgent, defineTool, memoryJournal } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { flow } from '../src/index.js';

/** Edges from each node to the next. */
export const chain = (...nodes) => ({
  nodes,
  edges: nodes.slice(1).map(({ id }, at) => ({ from: nodes[at].id, to: id })),
});

/** Each node's last state. */
export const states = ({ trace }) =>
  Object.fromEntries(trace.steps.flatMap(({ node }) => (node ? [[node.id, node.state]] : [])));

/** An agent with a few tools. `log` lists the calls that ran. */
export function harness(graph, script = [], { tools = [], ...rest } = {}) {
  const log = [];
  const tool = (name, execute, input = { type: 'object' }) =>
    defineTool({
      name,
      input,
      execute: (given) => {
        log.push({ name, ...given });
        return execute(given);
      },
    });
  const model = scriptedModel(script);
  const agent = createAgent({
    model,
    strategy: flow(graph),
    journal: memoryJournal(),
    tools: [
      tool('echo', ({ text }) => text, { type: 'object', properties: { text: { type: 'string' } } }),
      tool('add', ({ a, b }) => a + b, {
        type: 'object',
        properties: { a: { type: 'number' }, b: { type: 'number' } },
      }),
      tool('any', () => 'ok'),
      tool('fail', () => Promise.reject(new Error('out of order'))),
      tool('flaky', () => (log.length % 2 ? Promise.reject(new Error('busy')) : 'through')),
      tool('hang', () => new Promise(() => {})),
      ...tools,
    ],
    ...rest,
  });
  return { agent, model, log };
}
