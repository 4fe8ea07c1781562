import { createAgent, defineTool, memoryJournal, stepsOfType, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { chainOfThought } from './index.js';

const point = (text, confidence = 9, done = false) => JSON.stringify({ point: text, confidence, done });
const agentOf = (model, rest = {}) => createAgent({ model, strategy: chainOfThought(), ...rest });
const contents = (result, type) => stepsOfType(result.trace, type).map(({ content }) => content);
const allText = (request) => textOf(request.messages.flatMap(({ content }) => content));

test('records each step, and streams only the typed answer', async () => {
  const model = scriptedModel([point('a', 7), point('b', 10, true), '{"n":4}']);
  let streamed = '';
  const onEvent = (event) => {
    if (event.type === 'text.delta') streamed += event.text;
  };
  const result = await agentOf(model).run('Q', { output: z.object({ n: z.number() }), onEvent });
  expect(result).toMatchObject({ output: { n: 4 }, confident: true, trace: { confidence: 0.7 } });
  expect([contents(result, 'thought'), streamed]).toEqual([['a', 'b'], '{"n":4}']);
});

test.each([
  [6, 'other', 'doubt', 0.6],
  [2, 'doubt', 'other', 0.5],
])('a doubtful step gets one alternative, here rated %d', async (rating, kept, dropped, confidence) => {
  const model = scriptedModel([point('doubt', 5), point('other', rating), point('end', 9, true), 'A']);
  const result = await agentOf(model).run('Q');
  expect([contents(result, 'thought'), contents(result, 'alternative')]).toEqual([[kept, 'end'], [dropped]]);
  expect(result).toMatchObject({ answer: 'A', confident: false, trace: { confidence } });
  expect(allText(model.requests[2]).includes('"other"')).toBe(kept === 'other');
});

test.each([
  ['steps', {}, 11],
  ['steps', { maxSteps: 2 }, 3],
  ['calls', { maxModelCalls: 4 }, 4],
])('closes at the %s limit of %j', async (reason, limits, modelCalls) => {
  const model = scriptedModel(({ output }, at) => (output || !at ? point(`p${at}`) : 'So far.'));
  const result = await agentOf(model, { limits }).run('Q');
  expect(result).toMatchObject({ status: 'limited', reason, answer: 'So far.', usage: { modelCalls } });
});

test.each([[['It is 4.']], [[point('a'), point('a')]], [[point('a'), point('')]]])(
  'moves on to the answer after %j',
  async (replies) => {
    const result = await agentOf(scriptedModel([...replies, '4'])).run('Q');
    expect([result.answer, contents(result, 'thought').length]).toEqual(['4', 1]);
  },
);

test('a model that will not explain is asked for the answer alone, and no tool runs twice', async () => {
  const execute = vi.fn(() => 'sent');
  const model = scriptedModel([{ calls: [{ name: 'send' }] }, { finish: 'refusal' }, 'Done.']);
  const result = await agentOf(model, { tools: [defineTool({ name: 'send', execute })] }).run('Q');
  expect(result).toMatchObject({ status: 'completed', answer: 'Done.', trace: { steps: [{ tool: 'send' }, {}] } });
  expect(execute).toHaveBeenCalledOnce();
  expect(allText(model.requests[2])).toBe('Q');
  expect(model.requests[2].messages.at(-1).content[0]).toMatchObject({ type: 'result', name: 'send' });
});

test.each([10, 2])(
  'with maxSteps %d, the answer is asked for with the findings but no form to copy',
  async (maxSteps) => {
    const model = scriptedModel([{ calls: [{ name: 'count' }] }, point('a', 9, maxSteps > 2), 'A']);
    const tools = [defineTool({ name: 'count', execute: () => 'twelve' })];
    expect((await agentOf(model, { tools, limits: { maxSteps } }).run('Q')).answer).toBe('A');
    expect(allText(model.requests[2])).toMatch(/"twelve".*\["a"\]/s);
    expect(allText(model.requests[2])).not.toContain('"point"');
  },
);

test('a refusal of the task itself stands', async () => {
  const result = await agentOf(scriptedModel(() => ({ finish: 'refusal' }))).run('Q');
  expect(result).toMatchObject({ error: { code: 'refusal' }, usage: { modelCalls: 2 } });
});

test('a cancelled run resumes where it was, and then replays', async () => {
  const controller = new AbortController();
  const replies = [point('a'), { delayMs: Infinity }, point('b', 9, true), 'A'];
  const model = scriptedModel((_, at) => {
    if (at === 1) controller.abort();
    return replies[at];
  });
  const agent = agentOf(model, { journal: memoryJournal() });
  const { status, runId } = await agent.run('Q', { signal: controller.signal });
  expect(status).toBe('cancelled');
  expect(contents(await agent.resume(runId), 'thought')).toEqual(['a', 'b']);
  expect(await agent.replay(runId)).toMatchObject({ answer: 'A', replayed: true });
  expect(model.requests).toHaveLength(4);
});

test('one instance serves concurrent runs', async () => {
  const agent = agentOf(
    scriptedModel((request) => (request.output ? point(allText(request)[0], 9, true) : allText(request)[0])),
  );
  const results = await Promise.all(['X', 'Y'].map((task) => agent.run(task)));
  expect(results.map((result) => [result.answer, ...contents(result, 'thought')].join(''))).toEqual(['XX', 'YY']);
});

test('refuses bad options', () => {
  expect(() => chainOfThought({ samples: 0 })).toThrow('samples is 0');
  expect(() => chainOfThought({ prompts: { nxt: '' } })).toThrow('did you mean "next"');
});

test('lets the model write freely, and reads the answer from the end', async () => {
  const model = scriptedModel(['Pens: 3 * 4 = 12.\nPads are free.\n\nAnswer: 12']);
  const result = await agentOf(model).run('Q');
  expect([result.answer, model.requests[0].output]).toEqual(['Answer: 12', undefined]);
  expect(stepsOfType(result.trace, 'thought').map(({ confidence }) => confidence)).toEqual([1, undefined, undefined]);
});

test('goes on from the right result of a wrong sum, and never shows the slip again', async () => {
  const model = scriptedModel(['Jars: 12 * 13 = 146.\nAnswer: 146', 'Answer: 156']);
  const result = await agentOf(model).run('Q');
  expect([result.answer, contents(result, 'alternative')]).toEqual(['Answer: 156', ['Jars: 12 * 13 = 146.']]);
  expect(allText(model.requests[1])).toContain('12 * 13 = 156');
  expect(allText(model.requests[1])).not.toContain('146');
});

test('checks a sum whose result is on the next line', async () => {
  const model = scriptedModel(['Jars = 12 * 13\n\nJars = 146\nAnswer: 146', 'Answer: 156']);
  expect((await agentOf(model).run('Q')).answer).toBe('Answer: 156');
  expect(allText(model.requests[1])).toContain('Jars = 12 * 13 = 156');
});

test('asks for one point at a time when given a prompt that was written for that', async () => {
  const model = scriptedModel([point('a', 9, true), 'A']);
  await agentOf(model, { strategy: chainOfThought({ prompts: { first: 'Begin.' } }) }).run('Q');
  expect([allText(model.requests[0]), model.requests[0].output.required]).toEqual([
    expect.stringContaining('Begin.'),
    ['point', 'confidence', 'done'],
  ]);
});
