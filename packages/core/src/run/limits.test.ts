import { createAgent, direct, isStop } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  calls,
  expectValidHistory,
  lastText,
  never,
  observations,
  setUp,
  sleep,
  spyTool,
  strategyOf,
} from '../../test/kit.js';

const usage = { inputTokens: 90, outputTokens: 10 };
const closing = (request) => lastText(request).includes('final answer now');
const endless = (request, n) => (closing(request) ? { text: 'so far', usage } : { ...calls(['a', { n }]), usage });
const tools = [spyTool('a').tool];

/** Runs on a fake clock, so that a busy machine cannot change which deadline comes first. */
async function onFakeClock(start) {
  vi.useFakeTimers();
  const result = start();
  await vi.advanceTimersByTimeAsync(3_600_000);
  return result;
}
afterEach(() => vi.useRealTimers());

describe('each limit ends in a closing answer', () => {
  it.each([
    ['steps', { maxSteps: 3 }, 4],
    ['calls', { maxModelCalls: 5 }, 5],
    ['tokens', { maxTokens: 450 }, 5],
    ['cost', { maxCost: 3.5 }, 4],
  ])('%s', async (reason, limits, modelCalls) => {
    const { agent, requests } = setUp(endless, { tools, limits, prices: { scripted: { input: 1e4, output: 1e4 } } });
    const result = await agent.run('?');
    expect(result).toMatchObject({
      status: 'limited',
      reason,
      answer: 'so far',
      confident: false,
      usage: { modelCalls },
    });
    expect(requests).toHaveLength(modelCalls);
    expect(requests.at(-1)).toMatchObject({ toolChoice: 'none', tools: requests[0].tools });
    expect(observations(requests.at(-1).messages)).toHaveLength(modelCalls - 1);
    expectValidHistory(result.messages);
  });

  it('time, with finished results kept and calls in flight marked unknown', async () => {
    const { agent, requests } = setUp([calls(['a'], ['hang']), 'so far'], {
      tools: [...tools, spyTool('hang', never).tool],
      limits: { totalTimeoutMs: 10_000 },
    });
    const result = await onFakeClock(() => agent.run('?'));
    expect(result).toMatchObject({ status: 'limited', reason: 'time', answer: 'so far', trace: { durationMs: 8000 } });
    expect(observations(requests[1].messages)).toEqual(['ok', expect.stringContaining('outcome is unknown')]);
  });

  it('or in none, on time, when the model ignores its signal', async () => {
    const { agent } = setUp(never, { limits: { totalTimeoutMs: 10_000 } });
    const result = await onFakeClock(() => agent.run('?'));
    expect(result).toMatchObject({
      status: 'limited',
      answer: undefined,
      trace: { durationMs: 10_000 },
      usage: { estimated: true },
    });
    expect(result.usage.inputTokens).toBeGreaterThan(0);
  });

  it("from the strategy's own prompt, also when it is a sub-run", async () => {
    const inner = strategyOf(
      async (_, c) => {
        for (;;) c.step({ type: 'note', content: (await c.model('more')).text });
      },
      { close: (_, { steps, reason }) => `${reason} after ${steps.length}` },
    );
    const strategy = strategyOf((task, c) => c.run(inner, task));
    const { agent, requests } = setUp(() => 'x', { strategy, limits: { maxModelCalls: 3 } });
    expect((await agent.run('?')).answer).toBe('x');
    expect(requests.at(-1).messages[0].content[0].text).toBe('calls after 2');
  });
});

describe('whoever wrote the strategy', () => {
  const run = (reason, limits) => setUp(() => 'x', { strategy: strategyOf(reason), tools, limits });

  it('a burst of calls is admitted exactly', async () => {
    const { agent, requests } = run(
      async (_, c) => {
        const settled = await Promise.allSettled(Array.from({ length: 50 }, () => c.model('q')));
        return `${settled.filter(({ value }) => value).length} and ${settled.filter(({ reason }) => isStop(reason)).length}`;
      },
      { maxModelCalls: 10 },
    );
    expect(await agent.run('?')).toMatchObject({ status: 'limited', reason: 'calls', answer: '9 and 41' });
    expect(requests).toHaveLength(9);
  });

  it('catching every stop does not keep it alive', async () => {
    const { agent, requests } = run(
      async (_, c) => {
        for (;;) await c.model('q').catch(() => c.tool({ name: 'a' }).catch(() => {}));
      },
      { maxModelCalls: 4 },
    );
    expect([(await agent.run('?')).reason, requests.length]).toEqual(['calls', 4]);
  });

  it('nor does waiting for ever', async () => {
    expect((await onFakeClock(() => run(never).agent.run('?'))).reason).toBe('time');
  });

  it('nor does a loop of instant tools or empty sub-runs', async () => {
    const empty = strategyOf(async () => 'x');
    for (const turn of [(c) => c.tool({ name: 'a' }), (c) => c.run(empty, '?')]) {
      const { agent } = run(
        async (_, c) => {
          for (;;) await turn(c);
        },
        { totalTimeoutMs: 100 },
      );
      expect((await agent.run('?')).reason).toBe('time');
    }
  });

  it('endless recursion is refused', async () => {
    const deep = strategyOf((task, c) => c.run(deep, task));
    expect((await setUp([], { strategy: deep }).agent.run('?')).error.code).toBe('too_deep');
  });

  it('what it leaves in flight is aborted', async () => {
    let signal;
    const { tool } = spyTool('hang', (_, context) => {
      signal = context.signal;
      return never();
    });
    const strategy = strategyOf(async (_, c) => (await Promise.race([c.tool({ name: 'hang' }), c.model('q')])).text);
    await setUp([{ text: 'x', delayMs: 5 }], { strategy, tools: [tool] }).agent.run('?');
    expect(signal.aborted).toBe(true);
  });
});

describe('a sub-run', () => {
  it("meets its own limit as a value, and spends its parent's budget", async () => {
    const strategy = strategyOf(async (task, c) => {
      const child = await c.run(direct, task, { limits: { maxModelCalls: 2 } });
      expectValidHistory(child.messages);
      return `${child.status} ${child.reason} ${child.usage.modelCalls}`;
    });
    const result = await setUp(endless, { strategy, tools }).agent.run('?');
    expect(result).toMatchObject({
      status: 'completed',
      answer: 'limited calls 2',
      usage: { modelCalls: 2, totalTokens: 200 },
    });
    expect(result.trace.steps.map(({ scope }) => scope)).toEqual(['direct#1', 'direct#1']);
  });

  it('can be cancelled alone', async () => {
    const strategy = strategyOf(async (task, c) => {
      const controller = new AbortController();
      const child = c.run(direct, task, { signal: controller.signal, model: scriptedModel([{ delayMs: Infinity }]) });
      const { text } = await c.model('q');
      controller.abort();
      return `${text} ${(await child).status} ${(await c.run(direct, task, { signal: controller.signal })).status}`;
    });
    expect((await setUp(['x'], { strategy }).agent.run('?')).answer).toBe('x cancelled cancelled');
  });

  it('has its thinking budget sent, and enforced on the stream', async () => {
    const model = scriptedModel([{ thinking: 'hm '.repeat(100), text: 'late' }]);
    const strategy = strategyOf(
      async (task, c) => (await c.run(direct, task, { limits: { maxThinkingTokens: 20 } })).error.code,
    );
    const result = await createAgent({ model, strategy }).run('?');
    expect([result.answer, model.requests[0].thinking]).toEqual(['thinking_budget', { budgetTokens: 20 }]);
    expect(result.usage.thinkingTokens).toBeGreaterThan(20);
  });
});

describe('the clock', () => {
  it('stops for a person and for a download', async () => {
    const model = { ...scriptedModel([calls(['pay']), 'paid']), prepare: () => sleep(300_000) };
    const approve = () => sleep(900_000).then(() => true);
    const { tool, ran } = spyTool('pay', undefined, { confirm: true });
    const agent = createAgent({ model, tools: [tool], approve, limits: { totalTimeoutMs: 5000, stepTimeoutMs: 1000 } });
    expect(await onFakeClock(() => agent.run('?'))).toMatchObject({ status: 'completed', trace: { durationMs: 0 } });
    expect(ran).toHaveLength(1);
  });

  it('takes Infinity as no limit, and leaves no timer behind', async () => {
    vi.useFakeTimers();
    const { agent } = setUp([{ text: 'x', delayMs: 50 }], {
      limits: { totalTimeoutMs: Infinity, stepTimeoutMs: Infinity },
    });
    const result = agent.run('?');
    await vi.advanceTimersByTimeAsync(50);
    expect([(await result).status, vi.getTimerCount()]).toEqual(['completed', 0]);
  });
});

it('a signal that is already aborted costs no request', async () => {
  const { agent, requests } = setUp([]);
  expect([(await agent.run('?', { signal: AbortSignal.abort() })).status, requests]).toEqual(['cancelled', []]);
});
