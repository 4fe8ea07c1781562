import { createAgent, defineTool, memoryJournal } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, it } from 'vitest';
import { z } from 'zod';

function booking(options = {}, onBook = () => {}) {
  const booked = [];
  const book = defineTool({
    name: 'book',
    input: z.object({ city: z.string() }),
    readOnly: false,
    asks: true,
    execute({ city }, { ask, reply }) {
      const answers = reply ? [...reply.state, reply.value] : [];
      if (answers.length < 2) return ask({ question: ['Day?', 'Hour?'][answers.length] }, answers);
      booked.push([city, ...answers]);
      return onBook() ?? 'Booked.';
    },
  });
  const model = scriptedModel((_request, turn) =>
    turn ? 'Done.' : { calls: [{ id: 'a', name: 'book', input: { city: 'Oslo' } }] },
  );
  return { booked, agent: createAgent({ model, tools: [book], ...options }) };
}

it.each([{}, { review: true, approve: () => true }])('a tool asks twice, and is one change (%j)', async (options) => {
  const { agent, booked } = booking(options);
  const { runId, pending } = await agent.run('Book.');
  expect(pending).toMatchObject([{ name: 'book', external: true, input: { question: 'Day?' } }]);
  const reply = (value) => agent.resume(runId, { results: { [pending[0].id]: value } });
  expect((await agent.resume(runId)).pending).toEqual(pending);
  expect((await reply('Monday')).pending).toMatchObject([{ input: { question: 'Hour?' } }]);
  expect((await reply(9)).changes).toEqual([{ name: 'book', input: { city: 'Oslo' }, status: 'done' }]);
  expect(booked).toEqual([['Oslo', 'Monday', 9]]);
});

it('a write that had its answer is not asked about or run again after a crash', async () => {
  const [journal, crashed] = [memoryJournal(), memoryJournal()];
  const { agent } = booking({ journal }, () => {
    for (const [at, entry] of journal.read('r').entries()) crashed.append('r', at, entry);
  });
  await agent.run('Book.', { runId: 'r' });
  for (const a of ['Monday', 9]) await agent.resume('r', { results: { a } });
  expect((await agent.replay('r', { strict: true })).answer).toBe('Done.');

  const after = booking({ journal: crashed, model: scriptedModel(['Unsure.']) });
  expect((await after.agent.resume('r')).changes).toMatchObject([{ status: 'unknown' }]);
  expect(after.booked).toEqual([]);
});
