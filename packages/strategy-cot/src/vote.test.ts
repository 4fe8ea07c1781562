import { createAgent, defineTool, MullError, memoryJournal, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { chainOfThought } from './index.js';

const ballot = (answer) => JSON.stringify({ explanation: 'Because.', answer });
const voters = (answers) => scriptedModel([...answers].map(ballot));
const promptOf = (request) => textOf(request.messages.at(-1).content);
const agentOf = (model, options = {}, rest = {}) =>
  createAgent({ model, strategy: chainOfThought({ samples: 9, ...options }), ...rest });

test('stops at a lead of three, with the vote share as its confidence', async () => {
  const result = await agentOf(voters(['$1,000', '7', '1000.0', 1000, '**1000**'])).run('Q');
  expect(result).toMatchObject({ answer: '$1,000', confident: true, usage: { modelCalls: 5 } });
  expect(result.trace).toMatchObject({
    confidence: 0.8,
    metadata: { votes: [{ votes: 4 }, { answer: '7', votes: 1 }] },
  });
});

test('concurrent rounds draw exactly the samples that drawing one by one would', async () => {
  const answers = fc.array(fc.constantFrom('a', 'b', 'c', ''), { minLength: 2, maxLength: 15 });
  const property = fc.asyncProperty(answers, fc.integer({ min: 1, max: 9 }), async (given, lead) => {
    const margin = (count) => {
      const votes = [...'abc'].map((answer) => given.slice(0, count).filter((one) => one === answer).length);
      const [first, second] = votes.sort((a, b) => b - a);
      return first - second;
    };
    let drawn = 1;
    while (drawn < given.length && margin(drawn) < lead && margin(drawn) <= given.length - drawn) drawn++;
    const agent = agentOf(voters(given), { samples: given.length, lead }, { limits: { maxSteps: 15 } });
    expect((await agent.run('Q')).usage.modelCalls).toBe(drawn);
  });
  await fc.assert(property, { seed: 3 });
});

test('a tie is not confident', async () => {
  const result = await agentOf(voters('ab'), { samples: 2 }).run('Q');
  expect(result).toMatchObject({ status: 'completed', answer: 'a', confident: false });
});

test.each([
  ['steps', { maxSteps: 1 }],
  ['calls', { maxModelCalls: 5 }],
])('gives the leader at the %s limit', async (reason, limits) => {
  const result = await agentOf(voters('baab'), {}, { limits }).run('Q');
  expect(result).toMatchObject({ status: 'limited', reason, answer: 'a' });
});

test('failed, cut and empty samples cast no vote, and prose does', async () => {
  const cut = { text: 'The answer is 9', finish: 'length' };
  const bad = [new MullError('model_failed', 'Lost.'), cut, '{"explanation": "x"}', ballot('')];
  const model = scriptedModel(['So \\boxed{4}.', ...bad, 'Sum [2, 2].\n**Answer:** 4', 'The answer is 4.']);
  const result = await agentOf(model).run('Q');
  expect([result.answer, result.trace.confidenceBasis]).toEqual(['4', '3 of 7 samples gave this answer']);
});

test('fails after one round when no sample gets through', async () => {
  const result = await agentOf(scriptedModel(() => new MullError('auth', 'Wrong key.'))).run('Q');
  expect(result).toMatchObject({ error: { code: 'auth' }, usage: { modelCalls: 3 } });
});

test('votes on answers alone when the model will not explain', async () => {
  const model = scriptedModel((request) => (/explanation/.test(promptOf(request)) ? { finish: 'refusal' } : ballot(4)));
  const warnings = [];
  const result = await agentOf(model).run('Q', {
    onEvent: (event) => event.type === 'warning' && warnings.push(event),
  });
  expect([result.answer, warnings.map(({ code }) => code)]).toEqual(['4', ['refusal']]);
});

test('votes on typed output whatever the order of its keys', async () => {
  const output = z.object({ city: z.string(), near: z.array(z.lazy(() => output)) });
  const model = scriptedModel([
    'Of [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], one.\nAnswer: {"city": "Oslo", "near": []}',
    '{"near": [], "city": "oslo"}',
  ]);
  const result = await agentOf(model, { lead: 2 }).run('Q', { output });
  expect(result).toMatchObject({ output: { city: 'Oslo' }, usage: { modelCalls: 2 } });
  expect(model.requests[0].output).toBeUndefined();
});

test('uses tools once, and shows their results to every sample', async () => {
  const execute = vi.fn(() => 'rain');
  const model = scriptedModel([{ calls: [{ name: 'weather' }] }, 'Seen.', ...[...'aaa'].map(ballot)]);
  const result = await agentOf(model, {}, { tools: [defineTool({ name: 'weather', execute })] }).run('Q');
  expect([result.answer, execute.mock.calls.length]).toEqual(['a', 1]);
  for (const request of model.requests.slice(2)) expect(promptOf(request)).toContain('"result":"rain"');
});

test('samples run at once, and cancelling ends them all', async () => {
  const controller = new AbortController();
  const model = scriptedModel((_, at) => {
    if (at === 2) controller.abort();
    return { delayMs: Infinity };
  });
  expect((await agentOf(model).run('Q', { signal: controller.signal })).status).toBe('cancelled');
  expect(model.requests).toHaveLength(3);
});

test('a replay breaks a tie as the live run did', async () => {
  const model = scriptedModel([{ text: ballot('slow'), delayMs: 30 }, ballot('quick')]);
  const agent = agentOf(model, { samples: 2 }, { journal: memoryJournal() });
  const live = await agent.run('Q');
  expect([live.answer, (await agent.replay(live.runId)).answer]).toEqual(['quick', 'quick']);
});

test('one instance serves concurrent runs', async () => {
  const agent = agentOf(scriptedModel((request) => ballot(promptOf(request)[0])));
  const results = await Promise.all(['X', 'Y'].map((task) => agent.run(task)));
  expect(results.map(({ trace }) => trace.metadata.votes)).toEqual([...'XY'].map((answer) => [{ answer, votes: 3 }]));
});

test.each([
  ['\\frac{\\sqrt{3}}{2}', ['So $\\boxed{\\frac{\\sqrt{3}}{2}}$.', 'Thus \\boxed{\\dfrac{\\sqrt{3}}{2}}']],
  ['\\text{B}', ['So \\boxed{\\text{B}}', 'It fits.\nAnswer: Rome']],
  ['25 minutes', ['It fits.\nAnswer: 25 minutes', '所以。\n答案：２５']],
])('counts the spellings of %s as one vote', async (answer, samples) => {
  const model = scriptedModel(['Answer: 1', ...samples]);
  expect((await agentOf(model, { samples: 3 }).run('Which?\n(A) Oslo\n(B) Rome')).answer).toBe(answer);
});
