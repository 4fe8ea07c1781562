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

  test('keeps the first answer once a program has given none of the options', async () => {
    const result = await setUp(['Answer: (A)', '7', 'Answer: (B)', 'two']).agent.run(choices);
    expect(result).toMatchObject({ answer: 'Answer: (A)', confident: false, usage: { modelCalls: 2 } });
  });

  test.each([
    ['Who left?\n(A) the cook\n(B) the maid', 'Answer: (B)', 1],
    ['Is it sound?\n- valid\n- invalid', 'Answer: valid', 1],
    ['Is that plausible?', 'Answer: no', 1],
    ['Is 91 prime?', '7 * 13 = 91\nAnswer: no', 2],
    ['When?\n(A) 03/09/2022\n(B) 09/10/2021', 'Answer: (B)', 2],
  ])('writes a program only if there is something to compute: %j', async (task, answer, modelCalls) => {
    expect(await setUp(() => answer).agent.run(task)).toMatchObject({ answer, usage: { modelCalls } });
  });

  test('lets no later samples of the first method outvote its first answer', async () => {
    const cut = { text: 'Round and round', finish: 'length' };
    const { agent } = setUp(['1', cut, '2', cut, '2'], { attempts: [direct, { name: 'other' }], maxAttempts: 5 });
    expect(await agent.run('Q')).toMatchObject({ answer: '1', confident: false, usage: { modelCalls: 5 } });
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

describe('plans', () => {
  const mail = (to, body = 'Your order is on its way.') => ({ calls: [{ name: 'mail', input: { to, body } }] });
  /** Each attempt makes its call and then answers. An applied attempt answers again, from the real result. */
  function mailer(calls, options, rest) {
    const execute = vi.fn(() => 'sent');
    const script = ({ messages }) => (messages.at(-1).content[0].type === 'result' ? 'Sent.' : calls.shift());
    const tools = [{ name: 'mail', readOnly: false, input: { type: 'object' }, execute }];
    const sent = () => execute.mock.calls.map(([{ to }]) => to);
    return { sent, ...setUp(script, { attempts: [direct], ...options }, { tools, ...rest }) };
  }

  test('applies the plan that two attempts agree on, in any wording, and no other', async () => {
    const { agent, sent } = mailer([mail('Al'), mail('Bo'), mail('Bo', 'We have shipped your order.')]);
    const { confident, changes } = await agent.run('Tell the buyer.');
    expect([sent(), confident, changes.length]).toEqual([['Bo'], true, 1]);
  });

  test.each([
    ['nobody to ask', {}, {}],
    ['a refusal', {}, { approve: () => false }],
    ['a limit', {}, { limits: { maxModelCalls: 4 }, approve: () => true }],
    ['a verify that accepts none', { verify: () => false }, {}],
  ])('changes nothing, and says so, with no agreement and %s', async (_, options, rest) => {
    const { agent, sent } = mailer([mail('Al'), mail('Bo'), mail('Cy')], options, rest);
    const { answer, confident } = await agent.run('Q');
    expect([sent(), answer, confident]).toEqual([[], expect.stringMatching(/^Nothing was changed/), false]);
  });

  test('offers the leading plan to a person', async () => {
    const { agent, sent } = mailer([mail('Al'), mail('Bo'), mail('Cy')], {}, { approve: () => 'pause' });
    const { runId, pending } = await agent.run('Q');
    expect(pending).toMatchObject([{ input: { to: 'Al' }, why: expect.stringContaining('No two attempts') }]);
    const { answer } = await agent.resume(runId, { approvals: { [pending[0].id]: true } });
    expect([answer, sent()]).toEqual(['Sent.', ['Al']]);
  });

  test('makes no write of an attempt that was outvoted', async () => {
    const { agent, sent } = mailer([mail('Al'), 'Which buyer?', 'Which buyer?']);
    expect([(await agent.run('Q')).answer, sent()]).toEqual(['Which buyer?', []]);
  });

  test('shows verify the plan before anything is written', async () => {
    const verify = (_, { plan }) => plan[0].input.to === 'Bo' || 'Wrong buyer.';
    const { agent, sent } = mailer([mail('Al'), mail('Bo')], { verify });
    expect([(await agent.run('Q')).answer, sent()]).toEqual(['Sent.', ['Bo']]);
  });
});

describe('an unmarked tool', () => {
  const send = (input) => ({ calls: [{ name: 'send', input }] });
  const sender = (more) => ({ name: 'send', input: { type: 'object' }, execute: vi.fn(() => 'sent'), ...more });

  test('ends the attempts, and the one that used it answers', async () => {
    const tool = sender();
    const { agent } = setUp([send({ to: 'Jo' }), 'Sent.', 'None.', 'None.'], {}, { tools: [tool] });
    expect((await agent.run('Q')).answer).toBe('Sent.');
    expect(tool.execute).toHaveBeenCalledOnce();
  });

  test('is approved once, across a pause', async () => {
    const tool = sender({ confirm: true });
    const { agent } = setUp([send({}), 'Sent.', send({}), 'Sent.'], {}, { tools: [tool], approve: () => 'pause' });
    const { runId, pending } = await agent.run('Q');
    expect((await agent.resume(runId, { approvals: { [pending[0].id]: true } })).answer).toBe('Sent.');
    expect(tool.execute).toHaveBeenCalledOnce();
  });

  test.each([{ idempotent: true }, { name: 'get_price' }])('is taken for a read with %j', async (marks) => {
    const tool = sender(marks);
    const read = (q) => ({ calls: [{ name: tool.name, input: { q } }] });
    await setUp([read(1), '5', read(2), '5'], {}, { tools: [tool] }).agent.run('Q');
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
