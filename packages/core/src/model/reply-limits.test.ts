import { createAgent } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { calls, observations, setUp, spyTool } from '../../test/kit.js';

test('a reply that never ends is cut off once, with the limit as its reason', async () => {
  let requests = 0;
  async function generate(_request, { signal, onDelta }) {
    requests++;
    while (!signal.aborted) onDelta('text', 'again and '.repeat(1000));
    throw signal.reason;
  }
  const { error } = await createAgent({ model: { ...scriptedModel([]), generate } }).run('Hi.', { onEvent() {} });
  expect([error.code, error.message, requests]).toEqual(['reply_too_long', expect.stringContaining('4000000'), 1]);
});

const deep = `${'{"a":'.repeat(150)}1${'}'.repeat(150)}`;
test.each([deep, JSON.parse(deep)])('arguments that are nested too deep are refused as that', async (input) => {
  const { tool, ran } = spyTool('save');
  const { messages } = await setUp([calls(['save', input]), 'Done.'], { tools: [tool] }).agent.run('Go.');
  expect([observations(messages)[0], ran]).toEqual([expect.stringContaining('nested over 100 deep'), []]);
});
