import { createAgent, defineStrategy, direct, textOf } from '@mull/core';
import { react } from '@mull/strategy-react';
import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { askUser, toolSearch } from './index.js';

const call = (name, input = {}) => ({ calls: [{ name, input }] });
const offered = ({ tools }) => tools.map(({ name }) => name);
const pool = (extra = {}) => [
  { name: 'getWeather', description: 'Tells the forecast for a city.', execute: () => 'rain', ...extra },
  ...Array.from({ length: 50 }, (_, n) => ({ name: `ledger_${n}`, description: 'Books a sum.', execute: () => 'ok' })),
];
const script = [call('search_tools', { query: 'the weather in Oslo' }), call('getWeather'), 'Rain.', 'Still rain.'];

test('the model is shown the search and what it has found, in this turn and the next', async () => {
  const model = scriptedModel(script);
  const agent = createAgent({ model, tools: [toolSearch(pool())] });
  const { messages } = await agent.run('Will it rain?');
  await agent.run('And now?', { history: messages });
  const both = ['search_tools', 'getWeather'];
  expect(model.requests.map(offered)).toEqual([['search_tools'], both, both, both]);
  expect(textOf(messages[4].content[0].content)).toBe('rain');
});

test('a found tool can be called in the text protocol, and still needs its approval', async () => {
  const model = scriptedModel([
    'Action: search_tools\nAction Input: {"query":"forecast"}',
    'Action: getWeather\nAction Input: {}',
  ]);
  const tools = [toolSearch(pool({ confirm: true }))];
  const agent = createAgent({ model, tools, strategy: react({ protocol: 'text' }), approve: () => 'pause' });
  expect((await agent.run('Will it rain?')).pending).toMatchObject([{ name: 'getWeather' }]);
});

test('a sub-run or a step that is not allowed the search cannot reach its tools', async () => {
  const strategy = defineStrategy({
    name: 'narrow',
    reason: (task, context) => context.run(direct, task, { tools: ['ask_user'] }),
  });
  for (const options of [{ strategy }, { prepareStep: () => ({ tools: ['ask_user'] }) }]) {
    const model = scriptedModel(script.slice(1));
    const { messages } = await createAgent({ model, tools: [toolSearch(pool()), askUser()], ...options }).run('?');
    expect(messages[2].content[0].errorCode).toBe('unknown_tool');
  }
});

test('askUser pauses for the reply', async () => {
  const question = { question: 'Which size?', choices: ['small', 'large'] };
  const agent = createAgent({ model: scriptedModel([call('ask_user', question), 'Ordered.']), tools: [askUser()] });
  const { runId, pending } = await agent.run('Order one.');
  const { messages } = await agent.resume(runId, { results: { [pending[0].id]: 'large' } });
  expect([pending[0].input, textOf(messages[2].content[0].content)]).toEqual([question, 'large']);
});

test('a step can name a tool that has been found', async () => {
  const model = scriptedModel(script);
  const prepareStep = ({ number }) => (number === 2 ? { tools: ['getWeather'] } : undefined);
  const { confident } = await createAgent({ model, tools: [toolSearch(pool())], prepareStep }).run('?');
  expect([offered(model.requests[1]), confident]).toEqual([['getWeather'], true]);
});
