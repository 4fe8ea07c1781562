import { createAgent } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { strategies } from './plugin.mjs';
import { key, verify } from './rules.mjs';

test('solves a puzzle from proposed moves, and rates none that is illegal', async () => {
  const model = scriptedModel([
    '["8 * 9 = 72 (left: 3 3 72)", "8 / 3 = 2.67 (left: 2.67 3 8)"]',
    '{"option1": 1}',
    '["3 - 2.67 = 0.33 (left: 0.33 8)"]',
    '{"option1": 10}',
    '["8 / 0.33 = 24 (left: 24)"]',
  ]);
  const result = await createAgent({ model, strategy: strategies.game_of_24() }).run('Make 24 from 3, 3, 8 and 8.');
  expect(result).toMatchObject({ status: 'completed', answer: '8 / (3 - (8 / 3)) = 24' });
});

test.each(['2 + 2 = 4 (left: 4 7 8)', '2 + 3 = 6 (left: 6 7 8)', '2 + 3 = 5 (left: 5 7)', 'Add 2 and 3.'])(
  '%s is a dead end',
  (move) => expect(verify({ task: '2 3 7 8', path: [move] })).toBe('dead-end'),
);

test('two ways to the same numbers have one key', () => {
  const after = (move) => key({ task: '2 2 7 8', path: [move] });
  expect(after('2 + 2 = 4 (left: 4 7 8)')).toBe(after('2 * 2 = 4 (left: 8 7 4)'));
  expect(after('2 + 2 = 4 (left: 4 7 8)')).not.toBe(after('2 / 2 = 1 (left: 1 7 8)'));
});

test('a task without four numbers fails before any request', async () => {
  const result = await createAgent({ model: scriptedModel([]), strategy: strategies.game_of_24() }).run('1 2 3');
  expect(result).toMatchObject({ error: { message: expect.stringContaining('give four') }, usage: { modelCalls: 0 } });
});
