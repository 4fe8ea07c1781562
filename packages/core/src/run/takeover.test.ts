import { memoryJournal, recordedResult, textOf } from '@mull/core';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { calls, failure, never, setUp, spyTool, strategyOf } from '../../test/kit.js';

const statuses = ({ changes }) => changes.map(({ name, status }) => `${name} ${status}`);

describe('a finished run', () => {
  it('is read, with all of its result, and the strategy does not run', async () => {
    const [journal, output] = [memoryJournal(), z.object({ day: z.string().transform((day) => new Date(day)) })];
    const script = [calls(['pay', { n: 1 }]), '{"day":"2020-01-02"}'];
    const history = [
      { role: 'user', content: 'Hi.' },
      { role: 'assistant', content: 'Hello.' },
    ];
    const result = await setUp(script, { journal, output, tools: [spyTool('pay').tool] }).agent.run('?', { history });
    const strategy = strategyOf(() => expect.unreachable(), { name: 'direct', version: '9.0.0' });
    const { agent, events } = setUp([], { journal, output, strategy });
    const read = { ...result, replayed: true, fromRecord: true };
    expect(await agent.resume(result.runId)).toEqual(read);
    expect(events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['tool.result', 'reasoning.step', 'text.delta']),
    );
    expect(await agent.replay(result.runId)).toEqual(read);
    expect(recordedResult(journal.read(result.runId))).toEqual({
      ...read,
      output: { day: '2020-01-02T00:00:00.000Z' },
    });
  });

  it('holds no long text twice', async () => {
    const [journal, long] = [memoryJournal(), 'row '.repeat(2000)];
    const { agent } = setUp([calls(['look']), 'Done.'], { journal, tools: [spyTool('look', () => long).tool] });
    const { runId } = await agent.run('?');
    expect(JSON.stringify(journal.read(runId)).split(long)).toHaveLength(2);
  });

  it('is read when only the strategy of a sub-run has changed', async () => {
    const journal = memoryJournal();
    const nested = (prompt, version) =>
      strategyOf((task, c) =>
        c.run(
          strategyOf(async (_, c) => (await c.model(prompt)).text, { version }),
          task,
        ),
      );
    const { runId } = await setUp(['Old.'], { journal, strategy: nested('a', '1.0.0') }).agent.run('?');
    const { agent, ofType } = setUp([], { journal, strategy: nested('b', '2.0.0') });
    expect(await agent.replay(runId)).toMatchObject({ answer: 'Old.', fromRecord: true });
    expect(ofType('reasoning.result')).toHaveLength(1);
  });
});

describe('a run that cannot be followed', () => {
  /** The new version asks the model before it acts, and the old one does not. */
  const paying = (version, asksFirst) =>
    strategyOf(
      async (_, c) => {
        const said = asksFirst ? (await c.model({ messages: c.messages })).text : '';
        await c.tool({ name: 'mail', input: { to: 'ann' } });
        return `${said} ${textOf((await c.tool({ name: 'pay', input: { n: 1 } })).content)}`;
      },
      { version },
    );

  async function paused(traits = { confirm: true }, execute = () => 'paid') {
    const [journal, mail, pay] = [memoryJournal(), spyTool('mail', () => 'MSG-1'), spyTool('pay', execute, traits)];
    const options = { journal, tools: [mail.tool, pay.tool], approve: () => 'pause' };
    const running = setUp([], { ...options, strategy: paying('1.0.0') }).agent.run('Go.', { runId: 'r' });
    if (traits.confirm) await running;
    else await expect.poll(() => pay.ran).toHaveLength(1);
    const later = (version) => setUp(['Now.'], { ...options, strategy: paying(version, true) });
    return { mail, pay, later, journal, approvals: traits.confirm && { [(await running).pending[0].id]: true } };
  }

  it.each([
    ['2.0.0', {}],
    ['1.0.0', { takeOver: true }],
  ])('is taken over by version %s with %j, and no write is repeated', async (version, options) => {
    const { mail, pay, later, approvals } = await paused();
    const { agent, requests, ofType } = later(version);
    const result = await agent.resume('r', { approvals, ...options });
    expect([result.answer, mail.ran.length, pay.ran.length]).toEqual(['Now. paid', 1, 1]);
    expect(statuses(result)).toEqual(['mail done', 'pay done']);
    expect(textOf(requests[0].messages[0].content)).toMatch(/MSG-1.*\n.*paid/);
    expect([ofType('reasoning.result').length, ofType('warning')[0].code]).toEqual([1, 'taken_over']);
    expect(await agent.replay('r')).toEqual({ ...result, replayed: true });
  });

  it('is left as it was under the same version', async () => {
    const { pay, later, approvals, journal } = await paused();
    const before = journal.read('r');
    expect((await later('1.0.0').agent.resume('r', { approvals })).error.message).toContain('takeOver');
    expect([pay.ran, journal.read('r')]).toEqual([[], before]);
  });

  it('still waits for a call that nobody has decided', async () => {
    const { pay, later, approvals } = await paused();
    const { agent } = later('2.0.0');
    expect((await agent.resume('r')).pending.map(({ id }) => id)).toEqual(Object.keys(approvals));
    expect([(await agent.resume('r', { approvals })).answer, pay.ran.length]).toEqual(['Now. paid', 1]);
  });

  it('does not repeat a call that a crash cut off', async () => {
    const { pay, later } = await paused({}, never);
    const result = await later('2.0.0').agent.resume('r');
    expect([statuses(result), pay.ran.length, result.confident]).toEqual([['mail done', 'pay unknown'], 1, false]);
  });

  it('can be cancelled', async () => {
    const { pay, later, approvals } = await paused();
    const { agent, ofType } = later('2.0.0');
    const result = await agent.cancel('r');
    expect([result.status, statuses(result), ofType('tool.result')[0].errorCode]).toEqual([
      'cancelled',
      ['mail done'],
      'not_run',
    ]);
    await expect(agent.resume('r', { approvals })).rejects.toThrow('withdrawn');
    expect(pay.ran).toEqual([]);
  });
});

describe('a retry goes on after', () => {
  async function retried(broken, options) {
    let mended = false;
    const pay = spyTool('pay');
    const look = spyTool('look', () =>
      mended || !options?.strategy ? 'a row '.repeat(400) : Promise.reject(new Error('down')),
    );
    const script = ({ messages }) => (messages.length < 2 ? calls(['pay'], ['look']) : mended ? 'Found.' : broken);
    const { agent } = setUp(script, { tools: [pay.tool, look.tool], journal: memoryJournal(), ...options });
    const { runId, answer } = await agent.run('?');
    mended = true;
    const result = await agent.resume(runId, { retry: true });
    expect([answer, result.answer, pay.ran.length]).toEqual([undefined, 'Found.', 1]);
    expect(await agent.replay(runId)).toEqual({ ...result, replayed: true });
    return result;
  }

  it('an overflow', () => retried(failure('context_overflow')));
  it('a model that hung until the time was up', () =>
    retried({ delayMs: Infinity }, { limits: { totalTimeoutMs: 1000 } }));
  it('a closing call that failed', () => retried(failure('auth'), { limits: { maxSteps: 1 } }));

  it('a tool whose failure ended the run', async () => {
    const strategy = strategyOf(async (_, c) => {
      await c.tool({ name: 'pay' });
      if ((await c.tool({ name: 'look' })).isError) throw new Error('No rows.');
      return 'Found.';
    });
    expect(statuses(await retried(undefined, { strategy })).sort()).toEqual(['look done', 'look failed', 'pay done']);
  });
});

it('a cancel keeps a reply that has come but is not yet written', async () => {
  const [stop, kept] = [new AbortController(), memoryJournal()];
  const append = async (...entry) => {
    if (entry[2].type === 'effect') stop.abort();
    await new Promise((resolve) => setTimeout(resolve));
    kept.append(...entry);
  };
  const pay = spyTool('pay');
  const { agent, ofType } = setUp([calls(['pay'])], { journal: { ...kept, append }, tools: [pay.tool] });
  const { status } = await agent.run('?', { signal: stop.signal });
  expect([status, ofType('model.result')[0].error, pay.ran]).toEqual(['cancelled', undefined, []]);
});
