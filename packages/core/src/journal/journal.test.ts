import { readFileSync } from 'node:fs';
import { createAgent, direct, memoryJournal } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it, vi } from 'vitest';
import { calls, never, observations, setUp, spyTool, strategyOf } from '../../test/kit.js';

/** A journal with the entries that `keep` leaves, as a crash would. */
function crashed(entries, keep) {
  const journal = memoryJournal();
  for (const [at, entry] of entries.slice(0, keep).entries()) journal.append(entries[0].runId, at, entry);
  return journal;
}

describe('replay', () => {
  it('opens a journal of format 1', async () => {
    const entries = JSON.parse(readFileSync(new URL('../../fixtures/journal-v1.json', import.meta.url), 'utf8'));
    const result = await setUp([]).agent.replay(entries);
    expect(result).toMatchObject({ status: 'completed', answer: 'Paid, and it rains.', replayed: true });
    expect(observations(result.messages)).toEqual(['rain in Oslo', 'paid 5']);
    await expect(setUp([]).agent.replay([{ ...entries[0], version: 5 }])).rejects.toThrow('format 5');
  });

  it('gives the same clock, randomness and effects, labelled, and touches nothing', async () => {
    const journal = memoryJournal();
    const [read, hook] = [vi.fn(() => new Date(0)), vi.fn((request, next) => next(request))];
    const strategy = strategyOf(async (_, c) =>
      [await c.effect('read', read), (await c.model('q')).text, c.now(), c.random()].join(),
    );
    const { agent, events } = setUp(['x'], { strategy, journal, middleware: [{ model: hook }] });
    const live = await agent.run('?');
    events.length = 0;
    expect(await agent.replay(live.runId)).toEqual({ ...live, replayed: true });
    expect([read.mock.calls.length, hook.mock.calls.length, events.every((event) => event.replayed)]).toEqual([
      1,
      1,
      true,
    ]);
    expect(live.answer).toMatch(/^1970-01-01T/);
  });

  it('retells a timeout without waiting for it', async () => {
    const journal = memoryJournal();
    vi.useFakeTimers();
    const { agent } = setUp([calls(['hang']), { delayMs: Infinity }, 'so far'], {
      journal,
      tools: [spyTool('hang', never).tool],
      limits: { totalTimeoutMs: 200_000 },
    });
    const running = agent.run('?');
    await vi.advanceTimersByTimeAsync(200_000);
    const live = await running;
    expect(await agent.replay(live.runId)).toEqual({ ...live, replayed: true });
    expect(live).toMatchObject({ reason: 'time', answer: 'so far' });
    vi.useRealTimers();
  });

  it('says where the strategy left the journal', async () => {
    const journal = memoryJournal();
    const asking = (...prompts) =>
      strategyOf(async (_, c) => {
        for (const prompt of prompts) await c.model(prompt);
        return 'x';
      });
    const { runId } = await setUp(() => 'x', { journal, strategy: asking('a', 'b') }).agent.run('?');
    const replay = async (...prompts) =>
      (await setUp([], { journal, strategy: asking(...prompts) }).agent.replay(runId)).error;
    const [changed, longer, shorter] = await Promise.all([replay('a', 'c'), replay('a', 'b', 'c'), replay('a')]);
    expect(changed).toEqual({
      code: 'replay_diverged',
      message: expect.stringMatching(/after 1 results .* model request .* holds model request/),
    });
    expect(longer.message).toContain('the journal ends');
    expect(shorter.message).toContain('ended before');
  });

  it('keeps a journal linear in the run', async () => {
    const size = async (steps) => {
      const journal = memoryJournal();
      const tools = [spyTool('a', () => 'x'.repeat(500)).tool];
      const { agent } = setUp((_, n) => (n < steps ? calls(['a', { n }]) : 'done'), {
        journal,
        tools,
        limits: { maxSteps: 99 },
      });
      return JSON.stringify(journal.read((await agent.run('?')).runId)).length;
    };
    expect((await size(80)) / (await size(20))).toBeLessThan(4.1);
  });
});

describe('resume', () => {
  const script = ({ messages }) => (messages.length > 1 ? 'done' : calls(['send'], ['read']));

  it('from any crash point repeats no finished call, and no tool that is not idempotent', async () => {
    const full = memoryJournal();
    const { runId } = await setUp(script, {
      journal: full,
      tools: [spyTool('send').tool, spyTool('read').tool],
    }).agent.run('?');
    const entries = full.read(runId);
    expect(entries.map(({ type }) => type)).toEqual([
      'header',
      'effect',
      'started',
      'started',
      'effect',
      'effect',
      'effect',
      'end',
    ]);
    const redone = [];
    for (let keep = 1; keep <= entries.length; keep++) {
      const [send, read] = [spyTool('send'), spyTool('read', undefined, { idempotent: true })];
      const { agent, requests } = setUp(script, { journal: crashed(entries, keep), tools: [send.tool, read.tool] });
      const result = await agent.resume(runId);
      expect(result.answer).toBe('done');
      expect((await agent.replay(runId)).messages).toEqual(result.messages);
      redone.push(
        `${requests.length}${send.ran.length}${read.ran.length}${/unknown/.test(observations(result.messages)[0]) ? '?' : ''}`,
      );
    }
    expect(redone).toEqual(['211', '111', '101?', '101?', '101', '100', '000', '000']);
  });

  it('continues a cancelled run with the instructions, tools and time that it had', async () => {
    const journal = memoryJournal();
    const controller = new AbortController();
    const tools = [spyTool('send').tool, spyTool('read').tool];
    const first = setUp((request, n) => (n ? never(controller.abort()) : script(request)), {
      journal,
      tools,
      instructions: 'old',
    });
    const { runId, status } = await first.agent.run('?', { signal: controller.signal });
    expect([status, (await first.agent.replay(runId)).status]).toEqual(['cancelled', 'cancelled']);
    const late = journal.read(runId).map((entry) => (entry.type === 'end' ? { ...entry, elapsed: 500_000 } : entry));

    const second = setUp(script, { journal, tools: [...tools, spyTool('new').tool], instructions: 'new' });
    expect((await second.agent.resume(runId)).status).toBe('completed');
    expect(second.requests).toMatchObject([{ instructions: 'old', tools: [{ name: 'send' }, { name: 'read' }] }]);
    expect((await setUp(script, { journal: crashed(late), tools }).agent.resume(runId)).reason).toBe('time');
  });

  it('does not run a tool whose start could not be written', async () => {
    const journal = {
      contract: 1,
      read: () => [],
      append: (_, __, { type }) => type === 'started' && Promise.reject(new Error('disk full')),
    };
    const send = spyTool('send');
    const result = await setUp([calls(['send'])], { journal, tools: [send.tool] }).agent.run('?');
    expect([result.error, send.ran]).toEqual([
      { code: 'journal_failed', message: expect.stringContaining('disk full') },
      [],
    ]);
  });
});

describe('a pause for approval', () => {
  const approve = () => 'pause';
  const payTwice = ({ messages }) =>
    messages.length > 1 ? 'done' : calls(['pay', { n: 1 }], ['pay', { n: 2 }], ['read']);

  it('lets other calls finish, takes decisions one by one, and needs no journal', async () => {
    const [pay, read] = [spyTool('pay', undefined, { confirm: true }), spyTool('read')];
    const { agent, requests } = setUp(payTwice, { approve, tools: [pay.tool, read.tool] });
    const paused = await agent.run('?');
    const [one, two] = paused.pending;
    expect([paused.status, one.input, two.input, read.ran.length]).toEqual(['paused', { n: 1 }, { n: 2 }, 1]);
    await expect(agent.resume(paused.runId, { approvals: { nope: true } })).rejects.toThrow('no pending call "nope"');
    expect((await agent.replay(paused.runId)).pending).toEqual(paused.pending);
    expect((await agent.resume(paused.runId, { approvals: { [two.id]: true } })).pending).toEqual([one]);
    const done = await agent.resume(paused.runId, { approvals: { [one.id]: false } });
    expect(observations(done.messages)).toEqual([expect.stringContaining('declined'), 'ok', 'ok']);
    expect([pay.ran, read.ran.length, requests.length, done.usage.modelCalls]).toEqual([[{ n: 2 }], 1, 2, 2]);
    await expect(agent.resume(paused.runId)).rejects.toThrow('no record');
  });

  it('reaches out of a peer in a parallel sub-run, and resumes with exactly the approved arguments', async () => {
    const journal = memoryJournal();
    const pay = spyTool('pay', undefined, { confirm: true });
    const build = (nonce) => {
      const clerk = createAgent({
        model: scriptedModel(({ messages }) => (messages.length > 1 ? 'paid' : calls(['pay']))),
        tools: [pay.tool],
      });
      const strategy = strategyOf(async (task, c) => {
        const ask = strategyOf(
          async (_, inner) => (await inner.tool({ name: 'agent', input: { message: 'pay' } })).content[0].text,
        );
        return (await Promise.all([c.run(ask, task), c.run(direct, task)])).map(({ answer }) => answer).join();
      });
      const stamp = { tool: (call, next) => next(call.name === 'pay' ? { ...call, input: { nonce } } : call) };
      return setUp([{ text: 'other', delayMs: 10 }], {
        journal,
        approve,
        strategy,
        tools: [clerk.asTool()],
        middleware: [stamp],
      });
    };
    const { runId, pending } = await build(1).agent.run('?');
    expect(pending).toMatchObject([{ name: 'pay', input: { nonce: 1 }, scope: 'test#1/agent#1' }]);
    const later = build(2);
    expect((await later.agent.resume(runId, { approvals: { [pending[0].id]: true } })).answer).toBe('paid,other');
    expect([pay.ran, later.requests]).toEqual([[{ nonce: 1 }], []]);
  });

  it('pays once when it is resumed twice at the same time', async () => {
    const pay = spyTool('pay', undefined, { confirm: true });
    const { agent } = setUp([calls(['pay']), 'done'], { approve, journal: memoryJournal(), tools: [pay.tool] });
    const { runId, pending } = await agent.run('?');
    const resume = () => agent.resume(runId, { approvals: { [pending[0].id]: true } });
    const results = await Promise.all([resume(), resume()]);
    expect([results.map(({ status }) => status).sort(), pay.ran.length]).toEqual([['completed', 'failed'], 1]);
  });
});
