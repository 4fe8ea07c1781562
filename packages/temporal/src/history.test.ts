import { readFileSync } from 'node:fs';
import { historyFromJSON } from '@temporalio/common/lib/proto-utils';
import { expect, test } from 'vitest';
import { collect, historyOf } from '../test/fake-workflow.js';
import { readRecord } from './history.js';
import { storyOf } from './story.js';

const batch = (...texts) =>
  JSON.stringify({ entries: [], asks: [], events: texts.map((text) => ({ type: 'text.delta', text })) });
const story = (...reports) =>
  collect(storyOf(readRecord(historyOf(reports.map((report) => ({ version: 1, ...report }))))));

test('reads a history in format 1', async () => {
  const { events } = historyFromJSON(
    JSON.parse(readFileSync(new URL('../fixtures/history-1.json', import.meta.url), 'utf8')),
  );
  const asked = [];
  const told = await collect(storyOf(readRecord(events), (call) => asked.push(call)));
  expect(asked).toMatchObject([{ name: 'deploy', input: { item: 'web' } }]);
  expect(told.at(-1).result).toMatchObject({
    status: 'completed',
    answer: 'Deployed.',
    changes: [{ name: 'deploy', input: { item: 'web' }, status: 'done' }],
    usage: { modelCalls: 2, toolCalls: 1 },
  });
});

test('a new pass takes back half-told text, and shuts out a half-sent batch and late reports', async () => {
  const cut = batch('lost');
  const events = await story(
    { pass: 1, text: batch('Hal') },
    { pass: 1, text: cut.slice(0, 9), more: true },
    { pass: 2, text: batch() },
    { pass: 1, text: cut.slice(9) },
    { pass: 2, text: batch('Whole') },
  );
  expect(events.map(({ seq, type, text }) => [seq, text ?? type])).toEqual([
    [1, 'Hal'],
    [2, 'text.discard'],
    [3, 'Whole'],
  ]);
});

test('a newer format is refused', async () => {
  await expect(story({ version: 2 })).rejects.toThrow(/format 2.*reads format 1: upgrade/);
});
