import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { createAgent, defineStrategy, defineTool } from '../index.js';

test('a paused call has no result event until it is decided', async () => {
  const results = [];
  const agent = createAgent({
    model: scriptedModel([{ calls: [{ name: 'pay', id: 'a' }] }, 'Paid.']),
    tools: [defineTool({ name: 'pay', confirm: true, execute: () => 'done' })],
    approve: () => 'pause',
    onEvent: (event) => event.type === 'tool.result' && results.push(event.text),
  });
  const { runId } = await agent.run('Pay.');
  expect(results).toEqual([]);
  await agent.resume(runId, { approvals: { a: true } });
  expect(results).toEqual(['done']);
});

test.each([
  [true, 'completed'],
  [undefined, 'limited'],
])('with beforeLimit %s, a limit met after the answer leaves the run %s', async (beforeLimit, status) => {
  const strategy = defineStrategy({
    name: 'follow-up',
    async reason(_task, context) {
      const { text } = await context.model('Answer.');
      await context.model('Follow up.').catch(() => {});
      return { answer: text, beforeLimit };
    },
  });
  const agent = createAgent({ model: scriptedModel(['42']), strategy, limits: { maxModelCalls: 2 } });
  expect(await agent.run('?')).toMatchObject({ status, answer: '42' });
});
