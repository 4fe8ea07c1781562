import { createAgent, isStop, memoryJournal, textOf } from '@mull/core';
import { hybridXml } from '@mull/strategy-hybrid-xml';
import { react } from '@mull/strategy-react';
import { scriptedModel } from '@mull/testing';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { expectValidHistory, failure, never, setUp, shown, sleep, spyTool, strategyOf } from '../test/kit.js';

const SEEDED = { seed: 20261225, numRuns: Number(process.env.PROPERTY_RUNS ?? 200) };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Fails if the run has not ended once the clock is past its limit. */
async function ended(running, ms) {
  const late = vi.advanceTimersByTimeAsync(ms + 1).then(() => 'still running');
  const result = await Promise.race([running, late]);
  await late;
  expect(result).not.toBe('still running');
  return result;
}

const call = fc.record({
  name: fc.constantFrom('ok', 'throws', 'hangs', 'a.b', 'missing', 'agent_stop', 'think_and_reason'),
  input: fc.constantFrom({ n: 1 }, { n: 2 }, '{"n":', '', 'prose', { n: 'x' }),
  id: fc.constantFrom(undefined, '', 'same', 'other'),
});
const text = fc.constantFrom(
  '',
  ' ',
  'An answer.',
  '<think>hm',
  '<tool_call>{"name":"ok","arguments":{"n":3}}</tool_call>',
  '<tool_call>{"na',
  'Thought: hm',
);
const reply = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      text,
      thinking: fc.constantFrom('', 'hm'),
      calls: fc.array(call, { maxLength: 3 }),
      finish: fc.constantFrom('stop', 'stop', 'stop', 'length'),
      delayMs: fc.constantFrom(0, 30, 30, Infinity),
    }),
  },
  fc
    .constantFrom('server_error', 'interrupted', 'context_overflow', 'forced_choice', 'auth')
    .map((code) => failure(code)),
);
const strategy = fc.constantFrom(
  undefined,
  react({ requireTools: true, reasoning: 'always' }),
  react({ protocol: 'text' }),
  react({ reflection: true }),
  hybridXml(),
);

it('any replies, failures and aborts leave a valid history and a run that ends', async () => {
  const input = z.object({ n: z.number() });
  const tools = [
    ['ok', () => 'x'.repeat(2000)],
    ['throws', () => null.x],
    ['hangs', never],
    ['a.b', () => sleep(20)],
  ].map(([name, execute]) => spyTool(name, execute, { input }).tool);
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.array(reply, { minLength: 1, maxLength: 8 }),
      strategy,
      fc.option(fc.nat(400), { freq: 2 }),
      fc.integer({ min: 1, max: 9 }),
      async (replies, strategy, abortAt, maxModelCalls) => {
        const limits = { maxSteps: 6, stepTimeoutMs: 100, totalTimeoutMs: 1000, maxModelCalls };
        const { agent, requests, events } = setUp((_, n) => replies[n % replies.length], { strategy, tools, limits });
        const controller = new AbortController();
        if (abortAt !== null) setTimeout(() => controller.abort(), abortAt);
        const result = await ended(agent.run('Do it.', { signal: controller.signal }), 1000);
        statuses.add(result.status);
        for (const { messages } of [result, ...requests]) expectValidHistory(messages);
        expect(result.error?.code).not.toBe('strategy_failed');
        expect(requests.length).toBeLessThanOrEqual(maxModelCalls);
        expect(shown(events).trim()).toBe(result.answer ?? '');
        expect(events.at(-1).result).toBe(result);
        const count = (type) => events.filter((event) => event.type === type).length;
        expect([count('tool.call'), count('model.call'), vi.getTimerCount()]).toEqual([
          count('tool.result'),
          count('model.result'),
          0,
        ]);
      },
    ),
    SEEDED,
  );
  expect([...statuses].sort()).toEqual(['cancelled', 'completed', 'failed', 'limited']);
});

const { program } = fc.letrec((tie) => ({
  program: fc.oneof(
    { maxDepth: 4, depthSize: 'large' },
    fc.record({ op: fc.constantFrom('model', 'tool', 'effect'), tag: fc.constantFrom('a', 'b') }),
    fc.record({
      op: fc.constantFrom('all', 'race', 'chain'),
      of: fc.array(tie('program'), { minLength: 2, maxLength: 3 }),
    }),
    fc.record({
      op: fc.constantFrom('all', 'race', 'chain'),
      of: fc.array(tie('program'), { minLength: 2, maxLength: 3 }),
    }),
    fc.record({
      op: fc.constant('run'),
      body: tie('program'),
      limits: fc.constantFrom({}, { totalTimeoutMs: 25 }, { maxModelCalls: 1 }),
    }),
  ),
}));

/** The log is shared by all branches and goes into each request, so any change of order shows. */
async function interpret(node, c, log, world) {
  const each = () => node.of.map((inner) => interpret(inner, c, log, world));
  const ops = {
    model: async () => (await c.model(`${node.tag} ${node.tag === 'a' ? log.length : ''}`)).text,
    tool: async () => textOf((await c.tool({ name: 'draw', input: { tag: node.tag } })).content),
    effect: () => c.effect(node.tag, world),
    all: async () => (await Promise.all(each())).join('&'),
    race: () => Promise.race(each()),
    chain: () =>
      node.of.reduce((before, inner) => before.then(() => interpret(inner, c, log, world)), Promise.resolve()),
    run: async () => {
      const child = await c.run(
        strategyOf((_, inner) => interpret(node.body, inner, log, world)),
        'part',
        { limits: node.limits },
      );
      return `${child.status}:${child.answer}`;
    },
  };
  const value = await ops[node.op]().catch((error) => (isStop(error) ? 'stop' : error.code));
  log.push(value);
  c.step({ type: node.op, content: `${value} ${c.now()} ${c.random()}` });
  return `${value}`;
}

it('a run with parallel and racing calls replays to the same result, and resumes from any point', async () => {
  const delays = fc.array(fc.constantFrom(0, 0, 10, 20, 30, 500), { minLength: 1, maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(
      program,
      delays,
      fc.integer({ min: 2, max: 12 }),
      fc.nat(),
      async (root, waits, maxModelCalls, cut) => {
        let draws = 0;
        const world = async () => {
          const draw = draws++;
          if (waits[draw % waits.length]) await sleep(waits[draw % waits.length]);
          return `v${draw}`;
        };
        const strategy = strategyOf(async (_, c) => {
          const log = [];
          return `${await interpret(root, c, log, world)} ${log}`;
        });
        const limits = { maxModelCalls, stepTimeoutMs: 60, totalTimeoutMs: 200 };
        const build = (journal) =>
          createAgent({ model: scriptedModel(world), strategy, tools: [spyTool('draw', world).tool], limits, journal });
        const journal = memoryJournal();
        const live = await ended(build(journal).run('?'), 1000);
        const drawn = draws;
        expect(await build(journal).replay(live.runId)).toEqual({ ...live, replayed: true });
        expect(draws).toBe(drawn);

        const entries = journal.read(live.runId);
        const partial = memoryJournal();
        for (const [at, entry] of entries.slice(0, 1 + (cut % (entries.length - 1))).entries())
          partial.append(live.runId, at, entry);
        const resumed = await ended(build(partial).resume(live.runId), 1000);
        expect(resumed.error).toBeUndefined();
        expect(await build(partial).replay(live.runId)).toEqual({ ...resumed, replayed: true });
      },
    ),
    SEEDED,
  );
});
