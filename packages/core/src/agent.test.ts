import { cacheReplies, createAgent, defineTool } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { calls, failure, lastText, never, observations, setUp, shown, spyTool, strategyOf } from '../test/kit.js';

describe('a run', () => {
  it('makes one plain call when there is no strategy', async () => {
    const { agent, requests } = setUp([{ text: 'Paris', usage: { inputTokens: 9, outputTokens: 1 } }], {
      instructions: 'Be brief.',
    });
    const result = await agent.run('Capital of France?');
    expect(result).toMatchObject({ status: 'completed', answer: 'Paris', confident: true });
    expect(result.usage).toMatchObject({ totalTokens: 10, modelCalls: 1, estimated: false });
    expect(result.trace).toMatchObject({ strategy: 'direct', confidence: null });
    expect(requests).toMatchObject([{ instructions: 'Be brief.', tools: [] }]);
  });

  it('continues a conversation, and takes files and string shorthand', async () => {
    const { agent, requests } = setUp(['A cat.', 'Grey.']);
    const image = { type: 'file', mediaType: 'image/png', data: 'AAAA' };
    const first = await agent.run([{ type: 'text', text: 'What is this?' }, image], {
      history: [
        { role: 'user', content: 'Hi' },
        { role: 'assistant', content: 'Hello' },
      ],
    });
    const second = await agent.run('Its colour?', { history: JSON.parse(JSON.stringify(first.messages)) });
    expect(second.messages.map(({ content }) => content[0].text)).toEqual([
      'Hi',
      'Hello',
      'What is this?',
      'A cat.',
      'Its colour?',
      'Grey.',
    ]);
    expect(requests[1].messages[2].content[1]).toEqual(image);
  });

  it('hands the context to tools, strategies and instructions', async () => {
    const { tool } = spyTool('who', (_, { context }) => context.user);
    const strategy = strategyOf(
      async (_, c) => `${c.instructions} ${c.data.user} ${(await c.tool({ name: 'who' })).content[0].text}`,
    );
    const { agent } = setUp([], { tools: [tool], strategy, instructions: async ({ user }) => `for ${user}:` });
    expect((await agent.run('?', { context: { user: 'u1' } })).answer).toBe('for u1: u1 u1');
  });

  it('prices cached and fresh tokens apart', async () => {
    const usage = { inputTokens: 1000, cachedTokens: 600, cacheWriteTokens: 100, outputTokens: 50 };
    const prices = { scripted: { input: 2, cachedInput: 0.5, cacheWrite: 3, output: 10 } };
    const { agent } = setUp([{ text: 'a', usage }], { prices });
    expect((await agent.run('?')).usage.cost).toBeCloseTo(0.0017, 9);
  });

  it('turns what a strategy throws or misreturns into a failed result with an error step', async () => {
    for (const reason of [() => JSON.parse('{'), async () => undefined, async () => ({ answer: 7 }), async () => ' ']) {
      const { status, trace, error } = await setUp([], { strategy: strategyOf(reason) }).agent.run('?');
      expect(status).toBe('failed');
      expect(trace.steps.at(-1)).toMatchObject({ type: 'error', content: error.message });
    }
  });

  it('goes on when a listener throws', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const result = await setUp(['fine']).agent.run('?', { onEvent: () => JSON.parse('{') });
    expect([result.answer, log.mock.calls.length > 0]).toEqual(['fine', true]);
    log.mockRestore();
  });
});

describe('bad input', () => {
  const model = scriptedModel([]);
  const { tool } = spyTool('a');
  it.each([
    [{ model, tool: [] }, 'createAgent has no option "tool": did you mean "tools"?'],
    [{ model, limits: { max_steps: 3 } }, 'did you mean "maxSteps"?'],
    [{ model, limits: { maxSteps: 0 } }, 'maxSteps is 0, but must be a whole number from 1'],
    [{ model, limits: { stepTimeoutMs: '30s' } }, 'stepTimeoutMs is "30s"'],
    [{ model, tools: [tool, tool] }, 'Two tools are named "a"'],
    [{ model, limits: { maxCost: 1 } }, 'maxCost needs a price for "scripted"'],
    [{}, 'The model is missing'],
    [{ model, strategy: function react() {} }, 'call it, as in react()'],
    [{ model, strategy: { contract: 2, name: 'next' } }, 'contract 2, but this @mull/core speaks contract 1'],
  ])('is refused by createAgent: %#', (options, message) => {
    expect(() => createAgent(options)).toThrow(message);
  });

  it('fails an empty question without a request, and rejects a programming mistake', async () => {
    const { agent, requests } = setUp([]);
    expect((await agent.run(' \n')).error.code).toBe('empty_task');
    await expect(agent.run(42)).rejects.toThrow('The task must be a string');
    await expect(agent.run('?', { histroy: [] })).rejects.toThrow('did you mean "history"?');
    await expect(agent.run('?', { history: [{ role: 'system', content: 'x' }] })).rejects.toThrow('history[0]');
    expect(requests).toEqual([]);
    expect(() => defineTool({ name: 'a', input: z.string(), execute() {} })).toThrow('must be an object');
  });
});

describe('events', () => {
  it('are numbered, scoped and end with the result', async () => {
    const { agent } = setUp([{ text: 'Checking.', ...calls(['a']) }, 'It is done.'], {
      tools: [spyTool('a', () => 'x'.repeat(900)).tool],
    });
    const events = [];
    for await (const event of agent.stream('?')) events.push(event);
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, at) => at + 1));
    expect(events.map(({ type }) => type).filter((type) => !/^(model|text.delta)/.test(type))).toEqual([
      'reasoning.start',
      'text.discard',
      'tool.call',
      'tool.result',
      'reasoning.step',
      'reasoning.step',
      'reasoning.result',
    ]);
    const step = events.find(({ type }) => type === 'reasoning.step');
    expect([step.index, step.thought, step.tool, step.observation.length]).toEqual([1, 'Checking.', 'a', 400]);
    expect(shown(events)).toBe('It is done.');
    expect(events.at(-1).result.answer).toBe('It is done.');
  });

  it('stream exactly the answer when calls overlap and the strategy writes its own', async () => {
    const strategy = strategyOf(async (_, c) =>
      (await Promise.all([c.model('a'), c.model('b')])).map((r) => r.text).join('+'),
    );
    const { agent, events } = setUp(['first reply', 'second reply'], { strategy });
    await agent.run('?');
    expect(shown(events)).toBe('first reply+second reply');
  });

  it('cancel the run when the reader leaves', async () => {
    let signal;
    const { tool } = spyTool('hang', (_, context) => {
      signal = context.signal;
      return never();
    });
    const { agent, events } = setUp([calls(['hang'])], { tools: [tool] });
    for await (const event of agent.stream('?')) {
      if (event.type === 'tool.call' && (await vi.waitUntil(() => signal))) break;
    }
    expect(signal.aborted).toBe(true);
    expect(events.at(-1).result.status).toBe('cancelled');
  });
});

describe('structured output', () => {
  const output = z.object({ total: z.number() });

  it('comes with tools, at no extra request', async () => {
    const { agent, requests } = setUp([calls(['a']), 'Here:\n```json\n{"total": "3",}\n```'], {
      tools: [spyTool('a').tool],
      output,
    });
    expect((await agent.run('?')).output).toEqual({ total: 3 });
    expect(requests.map((request) => request.output.required)).toEqual([['total'], ['total']]);
  });

  it('is kept off the wire while a model that cannot do both may call tools', async () => {
    const options = { tools: [spyTool('a').tool], output, capabilities: { outputWithTools: false } };
    const { agent, requests } = setUp(['Three.', '{"total":3}'], options);
    expect((await agent.run('?')).output).toEqual({ total: 3 });
    expect(requests.map(({ output, toolChoice, tools }) => [!!output, toolChoice, tools.length])).toEqual([
      [false, 'auto', 1],
      [true, 'none', 1],
    ]);
  });

  it('follows any strategy, with one repair call', async () => {
    const strategy = strategyOf(async () => 'three');
    const good = setUp(['{"total":3}'], { strategy });
    expect(await good.agent.run('?', { output })).toMatchObject({ output: { total: 3 }, answer: '{"total":3}' });
    const bad = setUp(() => '{"sum":3}', { strategy, output });
    expect((await bad.agent.run('?')).error.code).toBe('invalid_output');
    expect(bad.requests).toHaveLength(1);
  });

  it.each([
    [z.array(z.string()), '{"value":["a"]}', ['a']],
    [z.array(z.string()), '["a"]', ['a']],
    [z.number(), '42', 42],
    [z.boolean(), '{"value":false}', false],
    [z.enum(['yes', 'no']), 'yes', 'yes'],
    [{ type: 'object', properties: { n: { type: 'integer' } } }, '{"n":1}', { n: 1 }],
  ])('takes any root shape: %#', async (schema, reply, value) => {
    expect((await setUp([reply]).agent.run('?', { output: schema })).output).toEqual(value);
  });
});

describe('models', () => {
  it('fall back in order, stay fallen back, and never see opaque data of another', async () => {
    const first = scriptedModel([], { id: 'first' });
    const thought = [
      { type: 'thinking', text: 'hm', opaque: 'SIG' },
      { type: 'call', id: 'c', name: 'a', input: {}, opaque: 'SIG' },
    ];
    first.generate = vi
      .fn()
      .mockResolvedValueOnce({ content: thought, finish: 'stop' })
      .mockRejectedValue(failure('server_error'));
    const second = scriptedModel([calls(['a', { again: true }]), 'done'], { id: 'second' });
    const result = await createAgent({ model: first, fallbackModels: [second], tools: [spyTool('a').tool] }).run('?');
    expect(result).toMatchObject({ answer: 'done', usage: { modelCalls: 6 } });
    expect(JSON.stringify(first.generate.mock.calls[1][0])).toContain('SIG');
    expect(JSON.stringify(second.requests)).not.toContain('SIG');
  });

  it.each([
    ['timeout', 3],
    ['rate_limited', 3],
    ['interrupted', 3],
    ['auth', 1],
    ['bad_request', 1],
  ])('try %s %i times', async (code, tries) => {
    const { agent, requests } = setUp(() => failure(code));
    expect((await agent.run('?')).error.code).toBe(code);
    expect(requests).toHaveLength(tries);
  });

  it('do not wait out a retry-after that is longer than a call may take', async () => {
    const { agent, requests } = setUp(() => failure('rate_limited', 3_600_000));
    expect([(await agent.run('?')).error.code, requests.length]).toEqual(['rate_limited', 1]);
  });

  it('are asked in words once they reject a forced choice', async () => {
    const strategy = strategyOf(
      async (_, c) => (await c.model({ messages: c.messages, tools: c.tools, toolChoice: 'required' })).text,
    );
    const { agent, requests } = setUp([failure('forced_choice'), 'ok'], { strategy, tools: [spyTool('a').tool] });
    await agent.run('?');
    expect(requests.map(({ toolChoice }) => toolChoice)).toEqual(['required', 'auto']);
    expect(lastText(requests[1])).toContain('Reply with a call');
  });

  it('get a shorter history after an overflow, with the task and the newest exchange whole', async () => {
    const { tool } = spyTool('page', ({ n }) => `${n}`.repeat(5000));
    let page = 0;
    const task = 'T'.repeat(3000);
    const { agent, requests } = setUp(
      (request) =>
        JSON.stringify(request).length > 16_000
          ? failure('context_overflow')
          : ++page > 3
            ? 'done'
            : { thinking: 'hm', ...calls(['page', { n: page }]) },
      { tools: [tool] },
    );
    const result = await agent.run(task);
    const { messages } = requests.at(-1);
    expect(observations(messages).map(({ length }) => length > 1100)).toEqual([false, false, true]);
    expect(messages[0].content[0].text).toBe(task);
    expect(JSON.stringify(messages)).not.toContain('"thinking"');
    expect(observations(result.messages).map(({ length }) => length)).toEqual([5000, 5000, 5000]);
  });

  it('fail on an overflow that nothing can mend', async () => {
    const { agent, requests } = setUp(() => failure('context_overflow'));
    expect([(await agent.run('long '.repeat(9000))).error.code, requests.length]).toEqual(['context_overflow', 1]);
  });
});

describe('middleware', () => {
  it('wraps in order, and its rewritten input is what is validated and approved', async () => {
    const order = [];
    const mark = (name) => ({
      model: (request, next) => next({ ...request, instructions: `${request.instructions ?? ''}${name}` }),
    });
    const cap = { tool: (call, next) => next({ ...call, input: { amount: call.input.amount > 50 ? 'lots' : 5 } }) };
    const { tool, ran } = spyTool('pay', undefined, { input: z.object({ amount: z.number() }), confirm: true });
    const approve = ({ input }) => order.push(input) > 0;
    const { agent, requests } = setUp([calls(['pay', { amount: 9 }], ['pay', { amount: 99 }]), 'ok'], {
      tools: [tool],
      middleware: [mark('a'), mark('b'), cap],
      approve,
    });
    await agent.run('?');
    expect([requests[0].instructions, order, ran]).toEqual(['ab', [{ amount: 5 }], [{ amount: 5 }]]);
  });

  it('can cache replies across runs without making the samples of one run alike', async () => {
    const strategy = strategyOf(async (_, c) => (await c.model('q')).text + (await c.model('q')).text);
    const { agent, requests } = setUp(['x', 'y'], { strategy, middleware: [cacheReplies()] });
    const [first, second] = [await agent.run('?'), await agent.run('?')];
    expect([first.answer, second.answer, requests.length, second.usage.totalTokens]).toEqual(['xy', 'xy', 2, 0]);
  });
});
