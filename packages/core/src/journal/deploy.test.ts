import { createAgent, memoryJournal, recordedCalls, textOf } from '@mull/core';
import { react } from '@mull/strategy-react';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { calls, failure, never, setUp, sleep, spyTool, strategyOf } from '../../test/kit.js';

const pause = () => 'pause';
const yesTo = ({ pending }) => ({ approvals: { [pending[0].id]: true } });

/** Asks, pays, and asks again. */
const paying = ({ prompt = 'Check the invoice.', input = { invoice: 1 }, version = '1.0.0' } = {}) =>
  strategyOf(
    async (_, c) => {
      const { text } = await c.model(prompt);
      const paid = await c.tool({ name: 'pay', input });
      return `${text} ${textOf(paid.content)} ${(await c.model(`${prompt} Done?`)).text}`;
    },
    { version },
  );

describe('after a deploy', () => {
  it('a resume takes the recorded reply for a changed prompt, and only a replay is strict', async () => {
    const options = {
      journal: memoryJournal(),
      approve: pause,
      tools: [spyTool('pay', undefined, { confirm: true }).tool],
    };
    const paused = await setUp(['old'], { ...options, strategy: paying() }).agent.run('?');
    const { agent, requests } = setUp(['new'], {
      ...options,
      strategy: paying({ prompt: 'Check the bill.', version: '2.0.0' }),
    });
    expect((await agent.replay(paused.runId, { strict: true })).error.message).toContain(
      'message 1 changed from "Check the invoice." to "Check the bill."; test went from 1.0.0 to 2.0.0',
    );
    const result = await agent.resume(paused.runId, yesTo(paused));
    expect([result.answer, requests.length]).toEqual(['old ok new', 1]);
    expect(await agent.replay(paused.runId)).toEqual({ ...result, replayed: true });
  });

  it.each([
    ['that was cut off', {}],
    ['that was cut off and is idempotent', { idempotent: true }],
    ['that waits for approval', { confirm: true }],
  ])('a call %s is not made with other arguments, and the old code can still go on', async (_which, traits) => {
    const journal = memoryJournal();
    await new Promise((stopped) => {
      const tools = [spyTool('pay', () => never(stopped()), traits).tool];
      setUp(['a'], { journal, tools, approve: pause, strategy: paying() }).agent.run('?', { runId: 'r' }).then(stopped);
    });
    const [before, pay] = [journal.read('r'), spyTool('pay', undefined, traits)];
    const resume = (strategy) =>
      setUp(['b'], { journal, tools: [pay.tool], approve: () => true, strategy }).agent.resume('r');
    const { error } = await resume(paying({ input: { invoice: 1, note: 'x' } }));
    expect(error.message).toMatch(
      /asked for tool "pay" with {"invoice":1,"note":"x"}.* holds tool "pay" with {"invoice":1}/,
    );
    expect([pay.ran, journal.read('r')]).toEqual([[], before]);
    expect((await resume(paying())).status).toBe('completed');
  });

  it('code that ends before the record does says so', async () => {
    const options = {
      journal: memoryJournal(),
      approve: pause,
      tools: [spyTool('pay', undefined, { confirm: true }).tool],
    };
    const paused = await setUp(['a'], { ...options, strategy: paying() }).agent.run('?');
    const strategy = strategyOf(async (_, c) => (await c.model('Check the invoice.')).text, { version: '1.0.0' });
    expect((await setUp([], { ...options, strategy }).agent.resume(paused.runId)).error.message).toContain(
      'holds tool "pay"',
    );
  });

  it('a peer keeps the instructions and tools that it began with, however slow the middleware round it', async () => {
    const [journal, pay] = [memoryJournal(), spyTool('pay', undefined, { confirm: true })];
    const build = (instructions, more, waitMs) => {
      const model = scriptedModel(({ messages }) => (messages.length > 1 ? 'Paid.' : calls(['pay'])));
      const tools = [
        createAgent({ name: 'clerk', model, instructions, tools: [pay.tool, ...more] }).asTool(),
        spyTool('slow', () => sleep(5)).tool,
      ];
      const middleware = [{ tool: (call, next) => sleep(call.name === 'clerk' ? waitMs : 0).then(() => next(call)) }];
      const script = ({ messages }) =>
        messages.length > 1 ? 'Done.' : calls(['clerk', { message: 'Pay.' }], ['slow']);
      return { ...setUp(script, { journal, tools, middleware, approve: pause }), model };
    };
    const paused = await build('old', [], 0).agent.run('?');
    const { agent, model } = build('new', [spyTool('extra').tool], 1200);
    expect((await agent.resume(paused.runId, yesTo(paused))).answer).toBe('Done.');
    expect(model.requests).toMatchObject([{ instructions: 'old', tools: [{ name: 'pay' }] }]);
  });

  it("a run's own output schema still holds", async () => {
    const tools = [spyTool('go', undefined, { confirm: true }).tool];
    for (const [journal, output] of [
      [memoryJournal(), ['a']],
      [undefined, ['A']],
    ]) {
      const { agent } = setUp([calls(['go']), '{"value":["a"]}'], {
        tools,
        approve: pause,
        journal,
        output: z.number(),
      });
      const paused = await agent.run('?', { output: z.array(z.string().toUpperCase()) });
      expect((await agent.resume(paused.runId, yesTo(paused))).output).toEqual(output);
    }
  });
});

describe('after an outage', () => {
  it('a retry goes on from the last good step, counts every request, and replays', async () => {
    const pay = spyTool('pay');
    const down = Array(6).fill(failure('server_error'));
    const { agent, requests } = setUp([calls(['pay']), ...down, 'Paid.'], {
      tools: [pay.tool],
      journal: memoryJournal(),
    });
    const { runId, status } = await agent.run('?');
    expect([status, (await agent.resume(runId)).replayed]).toEqual(['failed', true]);
    expect((await agent.resume(runId, { retry: true })).status).toBe('failed');
    const result = await agent.resume(runId, { retry: true });
    expect([result.answer, pay.ran.length, result.usage.modelCalls]).toEqual(['Paid.', 1, requests.length]);
    expect(await agent.replay(runId)).toEqual({ ...result, replayed: true });
  });

  it('a failure that the strategy got over stays, and a branch that ended later is kept', async () => {
    let down = true;
    const strategy = strategyOf(async (_, c) => {
      const first = await c.model('optional').catch(() => ({ text: 'skipped' }));
      const slow = c.model('slow').then(() => c.model('slow again'));
      const [needed, other] = await Promise.allSettled([c.model('needed'), slow]);
      if (needed.reason) throw needed.reason;
      return [first, needed.value, other.value].map(({ text }) => text).join();
    });
    const script = ({ messages }) => {
      const text = textOf(messages[0].content);
      return text.startsWith('slow') ? { text, delayMs: 5 } : down ? failure('auth') : text;
    };
    const { agent, requests } = setUp(script, { strategy, journal: memoryJournal() });
    const { runId } = await agent.run('?');
    down = false;
    expect([(await agent.resume(runId, { retry: true })).answer, requests.length]).toEqual([
      'skipped,needed,slow again',
      5,
    ]);
  });

  it.each([
    ['an effect', strategyOf((_, c) => c.effect('load', () => (c.data.up ? '{"n":1}' : null.x)))],
    ['an answer that did not fit', undefined],
  ])('a retry tries again %s', async (_what, strategy) => {
    const { agent } = setUp(['no', 'no', '{"n":1}'], {
      strategy,
      journal: memoryJournal(),
      output: z.object({ n: z.number() }),
    });
    const { runId, status } = await agent.run('?', { context: {} });
    expect([status, (await agent.resume(runId, { retry: true, context: { up: true } })).output]).toEqual([
      'failed',
      { n: 1 },
    ]);
  });

  it('a resume that the journal refuses writes nothing, and one that it allows lets go', async () => {
    const inner = memoryJournal();
    let [busy, released] = [true, 0];
    const claim = () => (busy ? Promise.reject(new Error('it is running')) : () => released++);
    const tools = [spyTool('pay', undefined, { confirm: true }).tool];
    const { agent } = setUp([calls(['pay']), 'Paid.'], { journal: { ...inner, claim }, tools, approve: pause });
    const paused = await agent.run('?');
    const before = inner.read(paused.runId);
    expect([(await agent.resume(paused.runId, yesTo(paused))).error.message, inner.read(paused.runId)]).toEqual([
      expect.stringContaining('it is running'),
      before,
    ]);
    busy = false;
    await expect(agent.resume(paused.runId, { approvals: { nope: true } })).rejects.toThrow();
    expect([(await agent.resume(paused.runId, yesTo(paused))).answer, released]).toEqual(['Paid.', 2]);
  });
});

describe('the current format', () => {
  it('replays from a journal that sorts keys, where a prompt quotes a schema and arguments', async () => {
    const inner = memoryJournal();
    const sorted = (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    const append = (id, at, entry) => inner.append(id, at, JSON.parse(JSON.stringify(entry, sorted)));
    const tools = [spyTool('pay', undefined, { input: z.object({ to: z.string(), amount: z.number() }) }).tool];
    const script = ['Action: pay\nAction Input: {"to":"x","amount":1}', 'Final Answer: Paid.'];
    const { agent } = setUp(script, { tools, strategy: react({ protocol: 'text' }), journal: { ...inner, append } });
    const result = await agent.run('?');
    expect(await agent.replay(result.runId)).toEqual({ ...result, replayed: true });
  });

  it('holds each request, and each long text once, across a resume', async () => {
    const journal = memoryJournal();
    const texts = ['instructions', 'history', 'task', 'description', 'result', 'reply'].map((name) =>
      `The ${name}, `.repeat(9),
    );
    const [instructions, history, task, description, result, reply] = texts;
    const tools = [spyTool('a', ({ n }) => (n ? 'ok' : result), { description, confirm: ({ n }) => n === 1 }).tool];
    const script = [
      { text: reply, ...calls(['a']) },
      failure('timeout'),
      calls(['a', { n: 1 }]),
      calls(['a', { n: 2 }]),
      'Done.',
    ];
    const { agent, requests } = setUp(script, { journal, tools, instructions, approve: pause });
    const paused = await agent.run(task, { history: [{ role: 'user', content: history }] });
    await agent.resume(paused.runId, yesTo(paused));
    const entries = journal.read(paused.runId);
    expect(recordedCalls(entries).map(({ request }) => request)).toEqual(JSON.parse(JSON.stringify(requests)));
    expect(texts.map((text) => JSON.stringify(entries).split(text).length - 1)).toEqual([1, 1, 1, 1, 1, 1]);
  });
});
