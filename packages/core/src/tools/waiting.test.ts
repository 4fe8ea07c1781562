import { createAgent, defineTool, memoryJournal, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { calls, never, observations, setUp, sleep, spyTool, strategyOf } from '../../test/kit.js';

describe('an approval', () => {
  function refunds(approve, wrap = (tool) => tool) {
    const refund = spyTool('refund', undefined, {
      input: z.object({ sum: z.number() }),
      confirm: ({ sum }) => sum > 100,
    });
    const journal = memoryJournal();
    const script = [
      calls(['refund', { sum: 5 }, 'a'], ['refund', { sum: '500' }, 'b'], ['refund', { sum: 900 }, 'c']),
      'Done.',
    ];
    return { ...setUp(script, { tools: [wrap(refund.tool)], approve, journal }), ran: refund.ran, journal };
  }
  const approvals = { b: { approved: true, input: { sum: 50 } }, c: { approved: false, reason: 'Too much.' } };

  it.each(['the hook', 'a resume'])('can edit the arguments or give a reason, from %s', async (from) => {
    const { agent, ran, ofType } = refunds(({ id }) => (from === 'the hook' ? approvals[id] : 'pause'));
    let result = await agent.run('Refund.');
    if (result.pending) result = await agent.resume(result.runId, { approvals });
    expect(ran).toEqual([{ sum: 5 }, { sum: 50 }]);
    expect(observations(result.messages)).toEqual([
      'ok',
      expect.stringContaining('to {"sum":50}'),
      expect.stringContaining('"Too much."'),
    ]);
    const audit = Object.fromEntries(ofType('tool.result').map((event) => [event.id, event]));
    expect(audit.b).toMatchObject({ approved: true, input: { sum: 50 }, originalInput: { sum: 500 } });
    expect(audit.c).toMatchObject({ approved: false, reason: 'Too much.', errorCode: 'not_approved' });
  });

  it.each([
    [{ approvals: { b: { approved: true, input: { sum: 'all' } } } }, 'approvals["b"]: Invalid arguments'],
    [{ approvals: { b: { input: { sum: 1 } } } }, 'must be true or false'],
    [{ approvals: { b: { approved: false, reson: 'x' } } }, 'did you mean "reason"'],
    [{ approvals: { b: true }, results: { c: 1 } }, 'waits for approval'],
    [{ approvals: { b: true }, results: { zz: 1 } }, 'no pending call "zz"'],
  ])('that is malformed leaves the run as it was: %j', async (given, message) => {
    const { agent, ran, journal } = refunds(() => 'pause');
    const { runId } = await agent.run('Refund.');
    const before = journal.read(runId);
    await expect(agent.resume(runId, given)).rejects.toThrow(message);
    expect([journal.read(runId), ran]).toEqual([before, [{ sum: 5 }]]);
  });

  it("validates an edit against a peer's own tool", async () => {
    const pay = spyTool('pay', undefined, { confirm: true, input: z.object({ sum: z.number() }) });
    const clerk = createAgent({
      name: 'clerk',
      model: scriptedModel([calls(['pay', { sum: 1 }, 'p'])]),
      tools: [pay.tool],
    });
    const tools = [clerk.asTool(), spyTool('pay').tool];
    const { agent } = setUp([calls(['clerk', { message: 'Pay.' }])], { tools, approve: () => 'pause' });
    const { runId } = await agent.run('Pay.');
    await expect(agent.resume(runId, { approvals: { p: { approved: true, input: {} } } })).rejects.toThrow('sum');
  });
});

describe('an external tool', () => {
  const locate = defineTool({ name: 'locate', input: z.object({ who: z.string() }), external: true });

  it('pauses with no journal and no approve, and takes results one by one', async () => {
    const script = [calls(['locate', { who: 'a' }, 'a'], ['locate', { who: 'b' }, 'b'], ['locate', {}]), 'Found.'];
    const { agent, ofType } = setUp(script, { tools: [locate] });
    const { runId, pending } = await agent.run('Where?');
    expect(pending).toMatchObject([
      { id: 'a', external: true },
      { id: 'b', input: { who: 'b' } },
    ]);
    expect(ofType('tool.external')).toHaveLength(2);
    await expect(agent.resume(runId, { approvals: { a: true } })).rejects.toThrow('waits for a result');
    expect((await agent.resume(runId, { results: { b: new Error('No signal.') } })).pending).toEqual([pending[0]]);
    const { messages } = await agent.resume(runId, { results: { a: { city: 'Accra' } } });
    expect(observations(messages)).toEqual([
      '{"city":"Accra"}',
      'Error: No signal.',
      expect.stringContaining('Invalid'),
    ]);
  });

  it('is approved once, before it is handed out', async () => {
    const approve = vi.fn(() => 'pause');
    const { agent } = setUp([calls(['locate', { who: 'a' }, 'a']), 'Found.'], {
      tools: [{ ...locate, confirm: true }],
      approve,
    });
    const { runId, pending } = await agent.run('Where?');
    const handed = await agent.resume(runId, { approvals: { a: { approved: true, input: { who: 'z' } } } });
    expect([pending[0].external, handed.pending]).toEqual([
      undefined,
      [{ ...pending[0], input: { who: 'z' }, external: true, approved: true, originalInput: { who: 'a' } }],
    ]);
    expect([
      (await agent.resume(runId, { results: { a: null } })).answer,
      approve.mock.calls.map(([call]) => [call.input.who, call.approved]),
    ]).toEqual([
      'Found.',
      [
        ['a', undefined],
        ['z', true],
      ],
    ]);
  });
});

describe('a generator', () => {
  it('yields progress, and only its last is journaled and shown', async () => {
    const journal = memoryJournal();
    const build = defineTool({
      name: 'build',
      async *execute() {
        yield { stage: 'compiling' };
        yield 'linked';
      },
    });
    const { agent, ofType } = setUp([calls(['build']), 'Built.'], { tools: [build], journal });
    const { runId, messages } = await agent.run('Build.');
    expect(ofType('tool.progress').map(({ value }) => value)).toEqual([{ stage: 'compiling' }, 'linked']);
    expect([observations(messages), JSON.stringify(journal.read(runId)).includes('compiling')]).toEqual([
      ['linked'],
      false,
    ]);
  });

  it('that never ends is stopped at its deadline, and cleans up', async () => {
    const cleanUp = vi.fn();
    async function* execute() {
      try {
        for (;;) yield 1;
      } finally {
        cleanUp();
      }
    }
    const { agent } = setUp([calls(['spin']), 'Gave up.'], { tools: [{ name: 'spin', timeoutMs: 20, execute }] });
    expect(observations((await agent.run('Spin.')).messages)[0]).toMatch(
      /within 20 ms.*its own timeout.*may have taken effect/,
    );
    await vi.waitUntil(() => cleanUp.mock.calls.length);
  });
});

it.each([
  ['x'.repeat(300_000)],
  [{ rows: Array(9000).fill('row') }],
  ['{"not":"parsed"}'],
  [''],
  [12],
  [false],
  [null],
])('gives code the whole value of a tool, live and on replay: %#', async (value) => {
  const got = [];
  const strategy = strategyOf(async (_, c) => {
    const result = await c.tool({ name: 'read', withValue: true });
    got.push(result.value);
    return `${textOf(result.content).length < 20_100}`;
  });
  const { agent } = setUp([], { strategy, tools: [spyTool('read', () => value).tool], journal: memoryJournal() });
  expect([(await agent.replay((await agent.run('?')).runId)).answer, got]).toEqual(['true', [value, value]]);
});

it('tells the model and the audit which cancelled calls may have taken effect', async () => {
  const stop = new AbortController();
  const tools = [
    spyTool('slow', () => never(sleep(5).then(() => stop.abort()))).tool,
    spyTool('gated', undefined, { confirm: true }).tool,
  ];
  const { agent, ofType } = setUp([calls(['slow'], ['gated'])], { tools, approve: never });
  const { messages } = await agent.run('?', { signal: stop.signal });
  expect(observations(messages)).toEqual([
    expect.stringContaining('may have taken effect'),
    expect.stringContaining('no effect'),
  ]);
  expect(ofType('tool.result').map(({ errorCode }) => errorCode)).toEqual(['unknown_outcome', 'not_run']);
});

it("names a thrown error by its class, and holds a peer's own limit on tools at once", async () => {
  class Quota extends Error {}
  let [now, peak] = [0, 0];
  const work = spyTool('work', async () => {
    peak = Math.max(peak, ++now);
    await sleep(2);
    now--;
    throw new Quota('Out.');
  });
  const model = scriptedModel([calls(['work', { n: 1 }], ['work', { n: 2 }]), 'Done.']);
  const peer = createAgent({ name: 'clerk', model, tools: [work.tool], limits: { maxConcurrentTools: 1 } });
  await setUp([calls(['clerk', { message: 'Go.' }]), 'Done.'], { tools: [peer.asTool()] }).agent.run('?');
  expect([peak, model.requests[1].messages[2].content[0].errorCode]).toEqual([1, 'Quota']);
});

it.each([
  ['is now local', (execute) => [{ name: 'pay', confirm: true, execute }]],
  ['has another schema', () => [defineTool({ name: 'pay', external: true, input: z.object({ to: z.string() }) })]],
  ['is gone', () => []],
])('takes the result of an external call whose tool %s', async (_how, toolsWith) => {
  const [journal, execute] = [memoryJournal(), vi.fn()];
  const before = setUp([calls(['pay', {}, 'a'])], { journal, tools: [{ name: 'pay', external: true }] });
  const { runId } = await before.agent.run('Pay.');
  const { messages } = await setUp(['Paid.'], { journal, tools: toolsWith(execute) }).agent.resume(runId, {
    results: { a: 'receipt' },
  });
  expect([observations(messages), execute.mock.calls]).toEqual([['receipt'], []]);
});

it.each([true, false])(
  'keeps an edit through a crash, and asks nobody again, with idempotent %s',
  async (idempotent) => {
    const journal = memoryJournal();
    await new Promise((stopped) => {
      const tools = [spyTool('pay', () => never(stopped()), { confirm: true, idempotent }).tool];
      const approve = () => ({ approved: true, input: { n: 5 } });
      setUp([calls(['pay', { n: 500 }])], { journal, tools, approve }).agent.run('Pay.', { runId: 'r' });
    });
    const [pay, approve] = [spyTool('pay', undefined, { confirm: true, idempotent }), vi.fn()];
    const { agent, ofType } = setUp(['Paid.'], { journal, tools: [pay.tool], approve });
    await agent.resume('r');
    expect([pay.ran, approve.mock.calls]).toEqual([idempotent ? [{ n: 5 }] : [], []]);
    expect(ofType('tool.result')).toMatchObject([{ input: { n: 5 }, originalInput: { n: 500 }, approved: true }]);
  },
);
