import { createAgent, defineStrategy, direct, memoryJournal, textOf } from '@mull/core';
import { scriptedModel, strategyConformance } from '@mull/testing';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { bestOf } from './index.js';

/** Stands for code(), which is another package. */
const program = defineStrategy({
  name: 'code',
  capabilities: ['code'],
  reason: (task, context) => direct.reason(task, context),
});
const said = ({ messages }) => textOf(messages.flatMap(({ content }) => content));

function setUp(script, options = {}, rest = {}) {
  const model = scriptedModel(script);
  const strategy = bestOf({ attempts: [direct, program], ...options });
  return { model, agent: createAgent({ model, strategy, journal: memoryJournal(), ...rest }) };
}

describe('agreement', () => {
  test('stops when two methods agree, and gives the prose', async () => {
    const result = await setUp(['It adds up.\nAnswer: $1,200', '1200']).agent.run('Q');
    expect(result).toMatchObject({ answer: 'It adds up.\nAnswer: $1,200', confident: true, usage: { modelCalls: 2 } });
    expect(result.trace.confidenceBasis).toBe('2 of 2 attempts gave this answer');
  });

  test('recomputes the prose where they differ, and keeps the program independent', async () => {
    const { agent, model } = setUp(['6 * 7 = 41\nAnswer: 41', '42', '42']);
    expect(await agent.run('Q')).toMatchObject({ answer: '42', trace: { confidence: 2 / 3 } });
    expect(model.requests.map((request) => said(request).includes('6 * 7 = 41'))).toEqual([false, false, true]);
  });

  test('samples further only while all differ, and does not trust one method twice', async () => {
    const { agent, model } = setUp(['1', '2', '3', '1', '4']);
    expect(await agent.run('Q')).toMatchObject({
      answer: '1',
      confident: false,
      trace: { metadata: { agreed: false } },
    });
    expect(model.requests.map(({ temperature }) => temperature)).toEqual([undefined, undefined, undefined, 0.7, 0.7]);
  });

  test('stops when a recomputation bears out its draft, but does not call that agreement', async () => {
    const result = await setUp(['Answer: 41', '7', '41']).agent.run('Q');
    expect(result).toMatchObject({ answer: 'Answer: 41', confident: false, usage: { modelCalls: 3 } });
    expect(result.trace.metadata.agreed).toBe(false);
  });

  test('does not recompute a draft that was cut off', async () => {
    const { agent, model } = setUp([{ text: 'Round and round', finish: 'length' }, '8', 'Answer: 8']);
    expect(await agent.run('Q')).toMatchObject({ answer: 'Answer: 8', confident: true });
    expect(model.requests.map(said)).toEqual(['Q', 'Q', 'Q']);
  });

  const choices = 'How many?\n(A) one\n(B) two';

  test('leaves the task to prose once a program has given none of the options', async () => {
    const { trace, ...result } = await setUp(['Answer: (A)', '7', 'Answer: (B)', 'two']).agent.run(choices);
    expect(result).toMatchObject({ answer: 'Answer: (B)', confident: false, usage: { modelCalls: 4 } });
    expect(trace.metadata.votes[0].by).toEqual(['direct', 'direct']);
  });

  test('names the option that programs agree on', async () => {
    const result = await setUp(['Answer: (A)', '2', '2']).agent.run(choices);
    expect(result).toMatchObject({ answer: '(B) two', confident: true });
  });

  test('compares typed output by its value', async () => {
    const { agent } = setUp(['{"a":1,"b":"X"}', '{"b":"x","a":1}']);
    const result = await agent.run('Q', { output: z.object({ a: z.number(), b: z.string() }) });
    expect(result).toMatchObject({ output: { a: 1, b: 'X' }, usage: { modelCalls: 2 } });
  });

  test('spends one attempt on an essay, and says so', async () => {
    const { trace, usage } = await setUp(['The sea is wide.\n\nIt is deep too.']).agent.run('Q');
    expect([usage.modelCalls, trace.confidence, trace.metadata.comparable]).toEqual([1, null, false]);
    expect(trace.steps.some(({ content }) => content.includes('one attempt stands'))).toBe(true);
  });

  test('goes on after an attempt that gave up on a tool', async () => {
    const { agent } = setUp(
      [{ calls: [{ name: 'sum' }] }, 'It failed.\n\nSorry.', '8', '8'],
      {},
      { tools: [{ name: 'sum', execute: () => Promise.reject(new Error('No.')) }] },
    );
    expect((await agent.run('Q')).answer).toBe('8');
  });

  test('gives the leader at a limit', async () => {
    const result = await setUp(['1', '2'], {}, { limits: { maxModelCalls: 3 } }).agent.run('Q');
    expect(result).toMatchObject({ status: 'limited', reason: 'calls', answer: '1' });
  });
});

describe('a side effect', () => {
  const send = (input) => ({ calls: [{ name: 'send', input }] });
  const sender = (more) => ({ name: 'send', input: { type: 'object' }, execute: vi.fn(() => 'sent'), ...more });

  test.each([{ to: 'Jo', n: '1' }, { to: 'Joe' }])('runs once when the next attempt asks for %j', async (again) => {
    const tool = sender();
    await setUp([send({ n: 1, to: 'Jo' }), 'Sent.', send(again), 'Sent.'], {}, { tools: [tool] }).agent.run('Q');
    expect(tool.execute).toHaveBeenCalledOnce();
  });

  test('is approved once, across a pause', async () => {
    const tool = sender({ confirm: true });
    const { agent } = setUp([send({}), 'Sent.', send({}), 'Sent.'], {}, { tools: [tool], approve: () => 'pause' });
    const { runId, pending } = await agent.run('Q');
    expect((await agent.resume(runId, { approvals: { [pending[0].id]: true } })).answer).toBe('Sent.');
    expect(tool.execute).toHaveBeenCalledOnce();
  });

  test('is not what an idempotent tool has', async () => {
    const tool = sender({ idempotent: true });
    await setUp([send({ q: 1 }), '5', send({ q: 2 }), '5'], {}, { tools: [tool] }).agent.run('Q');
    expect(tool.execute).toHaveBeenCalledTimes(2);
  });
});

describe('verify', () => {
  test.each([
    (answer) => answer === 'good' || 'Too short.',
    (answer) => void expect(answer, 'Too short.').toBe('good'),
  ])('sends its complaint to the next attempt, on a dearer model', async (check) => {
    const [dear, verify] = [scriptedModel(['good']), vi.fn(check)];
    const { agent } = setUp(['poor'], { attempts: [direct, { model: dear }], verify });
    const { runId, answer } = await agent.run('Q');
    expect([answer, (await agent.replay(runId)).answer, verify.mock.calls.length]).toEqual(['good', 'good', 2]);
    expect(said(dear.requests[0])).toContain('Too short.');
  });

  test('may be a model, on the budget of the run', async () => {
    const verify = scriptedModel(['It does not rhyme.\nAnswer: fail', 'Answer: pass']);
    const { agent, model } = setUp(['one', 'two'], { attempts: [direct], verify });
    expect(await agent.run('Q')).toMatchObject({ answer: 'two', usage: { modelCalls: 4 } });
    expect(said(model.requests[1])).toContain('does not rhyme');
  });

  test('never lets a rejected answer pass as completed', async () => {
    const result = await setUp(['1', '2'], { verify: () => false, maxAttempts: 2 }).agent.run('Q');
    expect(result).toMatchObject({ status: 'limited', reason: 'attempts', answer: '2', confident: false });
  });
});

test.each([
  [undefined, /attempts is empty/],
  [{ attempts: [() => direct] }, /attempts\[0\] is no strategy/],
  [{ attempts: [{ modle: 1 }] }, /did you mean "model"/],
])('refuses bad options %#', (options, message) => expect(() => bestOf(options)).toThrow(message));

describe.each([[{}], [{ verify: (answer) => answer.includes('42') }]])('the strategy kit, with %o', (options) => {
  for (const { name, run } of strategyConformance(bestOf({ attempts: [direct, program], ...options }))) test(name, run);
});
