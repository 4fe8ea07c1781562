import { createAgent, textOf } from '@mull/core';
import { scriptedModel, strategyConformance } from '@mull/testing';
import { expect, test } from 'vitest';
import { reflexion } from './index.js';

for (const { name, run } of strategyConformance(reflexion())) test(name, run);

const verdict = (correct, lesson = 'Carry the two.') => JSON.stringify({ lesson, correct });

test('retries with the lesson, and streams the try that passes', async () => {
  const model = scriptedModel(['371', verdict(false), '391', verdict(true)]);
  let shown = '';
  const onEvent = (event) => {
    if (event.type === 'text.discard') shown = '';
    if (event.type === 'text.delta') shown += event.text;
  };
  const result = await createAgent({ model, strategy: reflexion() }).run('17 * 23?', { onEvent });
  expect([result.status, result.answer, shown]).toEqual(['completed', '391', '391']);
  expect(textOf(model.requests[2].messages.at(-1).content)).toMatch(/17 \* 23.*Carry the two/s);
  expect(result.trace.steps.flatMap(({ node }) => node ?? [])).toEqual([
    { id: 'try 1', parents: [], state: 'failed' },
    { id: 'try 2', parents: ['try 1'], state: 'chosen' },
  ]);
});

test.each([
  [{ tries: 2 }, {}, 'steps'],
  [{}, { maxSteps: 2 }, 'steps'],
  [{}, { maxModelCalls: 4 }, 'calls'],
])('gives its latest try when none passes (%j, %j)', async (options, limits, reason) => {
  const model = scriptedModel(['371', verdict(false), '381', 'Not JSON.']);
  const result = await createAgent({ model, strategy: reflexion(options), limits }).run('17 * 23?');
  expect(result).toMatchObject({ status: 'limited', reason, answer: '381', confident: false });
});
