import { createAgent, defineStrategy, defineTool, direct, MullError, memoryJournal, ReActLoop } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { ComplexityClassifier, route } from './index.js';

const HARD = 'Derive the optimal refund.';
const DOWN = new MullError('auth', 'Bad key.');
const pay = (input = { to: 'shop', amount: 5 }) => ({ calls: [{ name: 'pay', input }] });
const sent = (model) => JSON.stringify(model.requests.at(-1).messages);

function setUp(fastScript, slowScript, options = {}, { tool, ...rest } = {}) {
  const fast = scriptedModel(fastScript, { id: 'fast' });
  const slow = scriptedModel(slowScript, { id: 'slow' });
  const execute = vi.fn(tool?.execute ?? (() => 'receipt 71'));
  const input = z.object({ to: z.string(), amount: z.number(), currency: z.string().default('EUR') });
  const tools = [defineTool({ name: 'pay', input, ...tool, execute })];
  const strategy = route({ reasoningModel: slow, ...options });
  return {
    fast,
    slow,
    execute,
    agent: createAgent({ model: fast, strategy, tools, journal: memoryJournal(), ...rest }),
  };
}

describe('routing', () => {
  it('sends each query down its path, with the history, and the budget only to the reasoning model', async () => {
    const { agent, fast, slow } = setUp(['quick'], ['deep']);
    const first = await agent.run('Hello');
    const second = await agent.run(HARD, { history: first.messages });
    expect([first.answer, second.answer, second.messages.length]).toEqual(['quick', 'deep', 4]);
    expect([fast.requests[0].thinking, slow.requests[0].thinking]).toEqual([undefined, { budgetTokens: 15_000 }]);
    expect(second.trace.steps[0]).toMatchObject({ type: 'route', metadata: { decision: { complexity: 'complex' } } });
    expect(second.trace.metadata).toMatchObject({ decision: { score: 2 }, reasoningUsage: { modelCalls: 1 } });
  });

  it('does not turn thinking on when it only routes between strategies', async () => {
    const { agent, fast } = setUp(['ok'], [], { reasoningModel: undefined, reasoningStrategy: direct });
    await agent.run(HARD);
    expect(fast.requests[0].thinking).toBeUndefined();
  });

  it('gives typed output', async () => {
    const { agent } = setUp([], ['{"n": 3}']);
    expect((await agent.run(HARD, { output: z.object({ n: z.number() }) })).output).toEqual({ n: 3 });
  });

  it('journals, budgets and mutes a model classifier', async () => {
    const llm = scriptedModel(['complex']);
    const { agent } = setUp(
      [],
      ['deep'],
      { classifier: new ComplexityClassifier({ llm }) },
      { instructions: 'Rhyme.' },
    );
    const deltas = [];
    const result = await agent.run('Hello', {
      onEvent: (event) => event.type === 'text.delta' && deltas.push(event.text),
    });
    expect([result.usage.modelCalls, deltas, llm.requests[0].instructions]).toEqual([2, ['deep'], '']);
    expect((await agent.replay(result.runId)).answer).toBe('deep');
    expect(llm.requests).toHaveLength(1);
  });

  it.each([() => Promise.reject(new Error('offline')), () => ({ complexity: 'hard' })])(
    'survives a broken classifier, and does not ask it on replay',
    async (broken) => {
      const classify = vi.fn(broken);
      const { agent } = setUp([], ['deep'], { classifier: { classify } });
      const { runId, trace } = await agent.run(HARD);
      expect(trace.metadata.decision.reason).toMatch(/classifier failed/);
      expect([(await agent.replay(runId)).answer, classify.mock.calls.length]).toEqual(['deep', 1]);
    },
  );

  it.each([{ maxSteps: 1 }, { maxModelCalls: 2 }])('closes at %j with no fallback', async (limits) => {
    const { agent, slow } = setUp([], [pay(), 'so far'], {}, { limits });
    const { status, answer, trace } = await agent.run(HARD);
    expect([status, answer, trace.metadata.decision.complexity]).toEqual(['limited', 'so far', 'complex']);
    expect(sent(slow)).toContain('receipt 71');
  });

  it.each([
    [{ timeout: 5 }, /did you mean "timeoutMs"/],
    [{ reasoningModel: 'big' }, /reasoningModel is not a model/],
    [{ fastStrategy: () => direct }, /fastStrategy is a function/],
    [{ thinkingBudgetTokens: -1 }, /thinkingBudgetTokens is -1/],
  ])('refuses %j', (options, message) => expect(() => route(options)).toThrow(message));
});

describe('fallback', () => {
  const FAILURES = [
    ['timeout', { delayMs: Infinity }],
    ['thinking_budget', { thinking: 'hmm '.repeat(200), text: 'late' }],
    ['auth', DOWN],
  ];
  const tight = { timeoutMs: 300, thinkingBudgetTokens: 20 };

  it.each(FAILURES)('on %s keeps results, repeats no call, and replays', async (code, failure) => {
    const again = pay({ currency: 'EUR', amount: '5', to: 'shop' });
    const { agent, fast, execute } = setUp([again, 'paid'], [pay(), failure], tight);
    const result = await agent.run(HARD);
    expect(result).toMatchObject({ status: 'completed', answer: 'paid' });
    expect(result.trace.metadata.fallbackReason).toMatch(new RegExp(`^${code}: `));
    expect(result.trace.steps.find(({ type }) => type === 'fallback').metadata.code).toBe(code);
    expect(JSON.stringify(fast.requests[0].messages)).toContain('receipt 71');
    expect(sent(fast)).toContain('not run again');
    expect((await agent.replay(result.runId)).messages).toEqual(result.messages);
    expect(execute).toHaveBeenCalledOnce();
  });

  it.each(FAILURES)('fails on %s when it is off', async (code, failure) => {
    const { agent, fast } = setUp([], [failure], { ...tight, fallbackOnError: false });
    expect(await agent.run(HARD)).toMatchObject({ status: 'failed', error: { code } });
    expect(fast.requests).toEqual([]);
  });

  it('does not repeat a call that was in flight', async () => {
    const tool = { execute: () => new Promise(() => {}) };
    const { agent, fast, execute } = setUp([pay(), 'unsure'], [pay()], tight, { tool });
    expect((await agent.run(HARD)).answer).toBe('unsure');
    expect(execute).toHaveBeenCalledOnce();
    expect(sent(fast)).toMatch(/outcome is unknown.*outcome is unknown.*not run again/);
  });

  it('does not pay the same shop another amount unasked', async () => {
    const { agent, execute } = setUp([pay({ to: 'shop', amount: 6 }), 'ok'], [pay(), DOWN]);
    expect((await agent.run(HARD)).changes.map(({ status }) => status)).toEqual(['done', 'denied']);
    expect(execute).toHaveBeenCalledOnce();
  });

  it('runs calls that have nothing in common, and polls again', async () => {
    const other = setUp([pay({ to: 'bank', amount: 6, currency: 'USD' }), 'ok'], [pay(), DOWN]);
    const polled = setUp([pay(), 'ok'], [pay(), DOWN], {}, { tool: { pollable: true } });
    for (const { agent, execute } of [other, polled]) {
      await agent.run(HARD);
      expect(execute).toHaveBeenCalledTimes(2);
    }
  });

  it('covers the calls of sub-runs, on both paths', async () => {
    const nested = defineStrategy({
      name: 'nested',
      async reason(task, context) {
        const { status, answer, error } = await context.run(direct, task);
        return { status, answer, error, messages: context.messages };
      },
    });
    const options = { fastStrategy: nested, reasoningStrategy: nested };
    const { agent, fast, execute } = setUp([pay(), 'paid'], [pay(), DOWN], options);
    expect((await agent.run(HARD)).answer).toBe('paid');
    expect(JSON.stringify(fast.requests[0].messages)).toMatch(/receipt 71.*optimal refund/);
    expect(execute).toHaveBeenCalledOnce();
  });

  it('holds in the text protocol', async () => {
    const loop = new ReActLoop('react', { protocol: 'text' });
    const action = 'Action: pay\nAction Input: {"to": "shop", "amount": 5}';
    const options = { fastStrategy: loop, reasoningStrategy: loop };
    const { agent, fast, execute } = setUp([action, 'Final Answer: paid'], [action, DOWN], options);
    expect((await agent.run(HARD)).answer).toBe('paid');
    expect(JSON.stringify(fast.requests[0].messages)).toContain('Observation: receipt 71');
    expect(execute).toHaveBeenCalledOnce();
  });

  it('holds across a pause', async () => {
    const rest = { tool: { confirm: true }, approve: () => 'pause' };
    const { agent, execute } = setUp([pay(), 'paid'], [pay(), DOWN], {}, rest);
    const { runId, pending } = await agent.run(HARD);
    expect((await agent.resume(runId, { approvals: { [pending[0].id]: true } })).answer).toBe('paid');
    expect(execute).toHaveBeenCalledOnce();
  });

  it('takes back what the reasoning model had streamed', async () => {
    const { agent, slow } = setUp(['quick'], []);
    slow.generate = async (_request, { onDelta }) => {
      onDelta('text', 'Half an answer');
      throw DOWN;
    };
    const texts = [];
    for await (const { type, text } of agent.stream(HARD)) if (type.startsWith('text.')) texts.push(text ?? type);
    expect(texts).toEqual(['Half an answer', 'text.discard', 'quick']);
  });

  it('is not taken when the caller cancels', async () => {
    const controller = new AbortController();
    const { agent, fast } = setUp(['quick'], () => {
      controller.abort();
      return { delayMs: Infinity };
    });
    expect((await agent.run(HARD, { signal: controller.signal })).status).toBe('cancelled');
    expect(fast.requests).toEqual([]);
  });
});
