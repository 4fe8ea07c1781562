import { createMcpHandler } from '@modelcontextprotocol/server';
import { createAgent, memoryJournal, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { booking } from '../test/booking.mjs';
import { connect, here, node, serve } from '../test/harness.js';
import { responseTo } from './elicitation.js';

const servers = {
  'an older server': async () => node(here('booking.mjs'), 'serve'),
  'a stateless server on stdio': async () => node(here('booking.mjs'), 'reject'),
  'a stateless server on HTTP': async () => ({
    url: await serve(createMcpHandler(booking, { legacy: 'reject' }).fetch),
  }),
};

async function agentOn(desk, journal?) {
  const { tools, close } = await connect({ desk });
  const model = scriptedModel(({ messages }) => {
    const [last] = messages.at(-1).content;
    return last.type === 'result'
      ? textOf(last.content)
      : { calls: [{ id: 'a', name: tools[0].name, input: { city: 'Oslo' } }] };
  });
  return { agent: createAgent({ model, tools, journal }), close };
}

test.each(Object.entries(servers))('a question from %s pauses the run', async (_name, start) => {
  const { agent } = await agentOn(await start());
  const [first, second] = [await agent.run('Book.'), await agent.run('Book.')];
  const input = { question: 'desk asks: Which day?', schema: { required: ['day'] } };
  expect(first.pending).toMatchObject([{ external: true, input }]);
  const declined = await agent.resume(second.runId, { results: { a: new Error('No.') } });
  expect(declined.answer).toBe('["Oslo","asked","decline",null]');
  const { answer, changes } = await agent.resume(first.runId, { results: { a: '7' } });
  expect(answer).toBe('["Oslo","asked","accept",{"day":7}]');
  expect(changes).toMatchObject([{ input: { city: 'Oslo' }, status: 'done' }]);
});

test.each([
  ['a stateless server on stdio', 'done'],
  ['an older server', 'unknown'],
])('after a restart, the call of %s is %s', async (name, status) => {
  const [desk, journal] = [await servers[name](), memoryJournal()];
  const before = await agentOn(desk, journal);
  const { runId } = await before.agent.run('Book.');
  await before.close();
  const { agent } = await agentOn(desk, journal);
  expect((await agent.resume(runId, { results: { a: { day: 7 } } })).changes).toMatchObject([{ status }]);
});

test.each([
  [{}, 'yes', { action: 'accept', content: {} }],
  [{}, 'no', { action: 'decline' }],
  [{ sure: { type: 'boolean' } }, 'No', { action: 'accept', content: { sure: false } }],
  [{ code: { type: 'string' } }, '12', { action: 'accept', content: { code: '12' } }],
  [{ a: {}, b: { default: 2 } }, '{"a":1}', { action: 'accept', content: { a: 1, b: 2 } }],
  [{ a: {}, b: {} }, 'Monday', { action: 'cancel' }],
])('a form of %j takes the reply %j', (properties, reply, response) =>
  expect(responseTo({ message: '', requestedSchema: { properties } }, reply)).toEqual(response),
);
