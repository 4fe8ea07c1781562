import { cacheReplies, createAgent, memoryJournal } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { calls, failure, observations, setUp, sleep, spyTool, strategyOf } from '../../test/kit.js';

afterEach(() => vi.useRealTimers());
const usage = { inputTokens: 100, outputTokens: 900 };

describe('prepareStep', () => {
  it('picks the model and the tools, a hidden tool cannot run, and a replay needs no hook', async () => {
    const [look, pay, journal] = [spyTool('look'), spyTool('pay'), memoryJournal()];
    const cheap = scriptedModel([calls(['look'], ['pay'])], { id: 'cheap' });
    const prepareStep = ({ number }) => (number === 1 ? { model: cheap, tools: ['look'] } : undefined);
    const options = { tools: [look.tool, pay.tool], journal };
    const { agent, requests, ofType } = setUp([calls(['pay']), 'Done.'], { ...options, prepareStep });
    const result = await agent.run('?');
    expect([...cheap.requests, ...requests].map(({ tools }) => tools.length)).toEqual([1, 2, 2]);
    expect(observations(result.messages)).toEqual(['ok', expect.stringContaining('no tool "pay" in this step'), 'ok']);
    expect([pay.ran.length, ofType('model.call').map(({ model }) => model)]).toEqual([
      1,
      ['cheap', 'scripted', 'scripted'],
    ]);
    expect(await setUp([], options).agent.replay(result.runId)).toEqual({ ...result, replayed: true });
  });

  it('also hides a tool from a strategy that calls it in code, in a sub-run', async () => {
    const pay = spyTool('pay');
    const payer = strategyOf(async (_, c) => (await c.tool({ name: 'pay' })).errorCode);
    const strategy = strategyOf(async (task, c) => (await c.model('Plan.')) && c.run(payer, task));
    const { agent } = setUp(['Pay.'], { strategy, tools: [pay.tool], prepareStep: () => ({ tools: [] }) });
    expect([(await agent.run('?')).answer, pay.ran]).toEqual(['unknown_tool', []]);
  });

  it('falls back from the model it chose, and tries that again at the next step', async () => {
    const cheap = scriptedModel([failure('auth'), 'Done.'], { id: 'cheap' });
    const fallbackModels = [scriptedModel([calls(['a'])], { id: 'spare' })];
    const { agent } = setUp([], { fallbackModels, tools: [spyTool('a').tool], prepareStep: () => ({ model: cheap }) });
    expect((await agent.run('?')).answer).toBe('Done.');
  });

  it.each([
    [() => ({ tools: ['lok'] }), 'did you mean "look"'],
    [() => ({ model: 'gpt' }), 'not a model'],
    [() => null.x, 'prepareStep failed'],
  ])('fails the run for a mistake, before any request: %#', async (prepareStep, message) => {
    const { agent, requests } = setUp([], { tools: [spyTool('look').tool], prepareStep });
    expect([(await agent.run('?')).error.message, requests]).toEqual([expect.stringContaining(message), []]);
  });
});

describe('every request is counted', () => {
  const thrice = {
    model: (request, next) =>
      next(request)
        .then(() => next(request))
        .then(() => next(request)),
  };

  it("middleware's too, and budgeted", async () => {
    const free = setUp(() => ({ text: 'ok', usage }), { middleware: [thrice] });
    expect((await free.agent.run('?')).usage).toMatchObject({ modelCalls: 3, totalTokens: 3000 });
    for (const [limits, reason, most] of [
      [{ maxModelCalls: 3 }, 'calls', 3],
      [{ maxTokens: 1500 }, 'tokens', 4],
    ]) {
      const { agent, requests } = setUp(() => ({ text: 'ok', usage }), { middleware: [thrice], limits });
      expect(await agent.run('?')).toMatchObject({ reason, usage: { modelCalls: requests.length } });
      expect(requests.length).toBeLessThanOrEqual(most);
    }
  });

  it('and a closing call is not retried past the budget', async () => {
    const { agent, requests } = setUp(() => ({ text: '', usage }), { limits: { maxTokens: 1500 } });
    expect([(await agent.run('?')).reason, requests.length]).toEqual(['tokens', 2]);
  });

  it('and a count of zero is estimated and marked', async () => {
    const { agent } = setUp([{ text: 'Four words or so.', usage: { inputTokens: 7, outputTokens: 0 } }]);
    expect((await agent.run('?')).usage).toMatchObject({ inputTokens: 7, outputTokens: 5, estimated: true });
  });
});

it('gives runs at the same time the same cached samples, cold or warm', async () => {
  const strategy = strategyOf(async (_, c) => `${(await c.model('q')).text} ${(await c.model('q')).text}`);
  const { agent, requests } = setUp((_, n) => ({ text: `s${n}`, delayMs: 1 }), {
    strategy,
    middleware: [cacheReplies()],
  });
  for (let round = 0; round < 2; round++) {
    const results = await Promise.all([agent.run('?'), agent.run('?')]);
    expect(results.map(({ answer }) => answer)).toEqual(['s0 s1', 's0 s1']);
  }
  expect(requests).toHaveLength(2);
});

it('spreads out runs that were all told to wait the same time, and none comes back early', async () => {
  vi.useFakeTimers({ now: 0 });
  const times = [];
  const { agent } = setUp((_, n) => (n < 30 ? failure('rate_limited', 1000) : `${times.push(Date.now())}`));
  const runs = Promise.all(Array.from({ length: 30 }, () => agent.run('?')));
  await vi.advanceTimersByTimeAsync(2001);
  await runs;
  expect([new Set(times).size > 10, Math.min(...times) >= 1000]).toEqual([true, true]);
});

it('sends again at once without a refused feature, but not for ever', async () => {
  const once = setUp([failure('feature_refused'), 'ok']);
  expect([(await once.agent.run('?')).answer, once.ofType('warning')[0].code]).toEqual(['ok', 'feature_refused']);
  const always = setUp(() => failure('feature_refused'));
  expect([(await always.agent.run('?')).error.code, always.requests.length]).toEqual(['feature_refused', 6]);
});

it("takes a slow model's limits in place of the defaults, and does not count its queue", async () => {
  vi.useFakeTimers();
  const inner = scriptedModel(() => ({ text: 'ok', delayMs: 200_000 }));
  const generate = (request, options) => options.queued(sleep(900_000)).then(() => inner.generate(request, options));
  const model = { ...inner, generate, limits: { stepTimeoutMs: 300_000 } };
  const results = Promise.all([
    createAgent({ model }).run('?'),
    createAgent({ model, limits: { stepTimeoutMs: 9 } }).run('?'),
  ]);
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect((await results).map(({ status }) => status)).toEqual(['completed', 'failed']);
});
