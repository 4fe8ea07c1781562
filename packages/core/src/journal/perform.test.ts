import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { createAgent, defineStrategy, defineTool, MullError, memoryJournal } from '../index.js';

const strategy = defineStrategy({
  name: 'three-calls',
  async reason(_task, context) {
    await context.effect('look', () => 1);
    await context.tool({ name: 'send' });
    await context.tool({ name: 'refused' });
    return (await context.model('Done?')).text;
  },
});
const tools = [
  defineTool({ name: 'send', execute: () => 'sent' }),
  defineTool({ name: 'refused', confirm: true, execute: () => 'ran' }),
];

test("a journal's executor gets each live call under the key of its entry, and none on a replay", async () => {
  const calls = [];
  const perform = (call, work) => calls.push(call) && work();
  const journal = { ...memoryJournal(), perform };
  const agent = createAgent({ model: scriptedModel(['Yes.']), strategy, tools, journal });
  const { runId } = await agent.run('Go.');
  expect((await agent.replay(runId)).answer).toBe('Yes.');

  expect(calls.map(({ kind, name }) => `${kind} ${name}`)).toEqual(['effect look', 'tool send', 'model scripted']);
  const keys = journal.read(runId).flatMap((entry) => (entry.type === 'effect' ? [entry.key] : []));
  expect(calls.map(({ key }) => key)).toEqual([keys[0], keys[1], keys[3]]);
});

test("the wait for an executor does not count against a call's deadline", async () => {
  const perform = (_call, work) => new Promise((resolve) => setTimeout(resolve, 30)).then(work);
  const journal = { ...memoryJournal(), perform };
  const agent = createAgent({ model: scriptedModel(['Yes.']), journal, limits: { stepTimeoutMs: 5 } });
  expect(await agent.run('Go.')).toMatchObject({ answer: 'Yes.', usage: { modelCalls: 1 } });
});

test('a journal that is full ends the run in its own words', async () => {
  const error = { code: 'run_too_long', message: 'No room.' };
  const append = (_id, index) => (index ? Promise.reject(new MullError(error.code, error.message)) : undefined);
  const agent = createAgent({ model: scriptedModel(['Yes.']), journal: { ...memoryJournal(), append } });
  expect(await agent.run('Go.')).toMatchObject({ status: 'failed', error });
});
