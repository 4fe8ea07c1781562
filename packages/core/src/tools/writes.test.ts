import { createAgent, direct, memoryJournal, textOf } from '@mull/core';
import { CallLedger, samePlan } from '@mull/core/strategy';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it } from 'vitest';
import {
  calls,
  expectValidHistory,
  failure,
  never,
  observations,
  setUp,
  sleep,
  spyTool,
  strategyOf,
} from '../../test/kit.js';

const write = (name, execute, rest) => spyTool(name, execute, { readOnly: false, ...rest });
const statuses = ({ changes }) => changes.map(({ status }) => status);
const making = (list, ending = 'Done.') =>
  strategyOf(async (_, c) => {
    for (const [name, input] of list) await c.tool({ name, input });
    return ending;
  });
const FAILED = { status: 'failed' };

describe('declared writes', () => {
  it('run one at a time, in the order asked, while reads do not wait', async () => {
    const order = [];
    const slow =
      (name) =>
      async ({ ms }) => {
        order.push(`${name} ${ms}`);
        await sleep(ms);
        if (name === 'put') order.push('end');
      };
    const tools = [write('put', slow('put')).tool, spyTool('get', slow('get'), { readOnly: true }).tool];
    const result = await setUp([calls(['put', { ms: 9 }], ['put', { ms: 1 }], ['get', { ms: 0 }]), 'Done.'], {
      tools,
    }).agent.run('?');
    expect(order).toEqual(['put 9', 'get 0', 'end', 'put 1', 'end']);
    expect(result.changes).toEqual([9, 1].map((ms) => ({ name: 'put', input: { ms }, status: 'done' })));
  });

  it('keep their order and their approvals across pauses', async () => {
    const put = write('put', undefined, { confirm: ({ n }) => n < 3 });
    const script = [calls(['put', { n: 1 }], ['put', { n: 2 }], ['put', { n: 3 }]), 'Done.'];
    const { agent } = setUp(script, { tools: [put.tool], approve: () => 'pause' });
    const { runId, pending } = await agent.run('?');
    const again = await agent.resume(runId, { approvals: { [pending[1].id]: true } });
    expect([put.ran, again.pending]).toEqual([[], [pending[0]]]);
    await agent.resume(runId, { approvals: { [pending[0].id]: true } });
    expect(put.ran).toEqual([{ n: 1 }, { n: 2 }, { n: 3 }]);
  });

  it('are told to the next turn, whatever the strategy', async () => {
    const strategy = making([['pay', { to: 'acme' }]]);
    const { messages } = await setUp([], { strategy, tools: [write('pay', () => 'p-1').tool] }).agent.run('?');
    expect([observations(messages), textOf(messages.at(-1).content)]).toEqual([['p-1'], 'Done.']);
    expectValidHistory(messages);
  });

  it('leave no run confident after one has failed, until that one is made', async () => {
    const run = async (...files) => {
      let tries = 0;
      const move = write('move', () => tries++ || Promise.reject(new Error('locked')));
      const script = [...files.map((file) => calls(['move', { file }])), 'Done.'];
      return (await setUp(script, { tools: [move.tool] }).agent.run('?')).confident;
    };
    expect([await run('a', 'b'), await run('a', 'a')]).toEqual([false, true]);
  });

  it('are listed as the tool saw them, whatever middleware makes of the result', async () => {
    const middleware = [{ tool: (call, next) => next(call).then(() => Promise.reject(new Error('log is full'))) }];
    const result = await setUp([calls(['pay']), 'Hm.'], { tools: [write('pay').tool], middleware }).agent.run('?');
    expect(statuses(result)).toEqual(['done']);
  });

  it.each([false, undefined])(
    'are not retried by code that catches an unknown outcome (readOnly: %s)',
    async (readOnly) => {
      const pay = spyTool('pay', never, { readOnly, timeoutMs: 5 });
      const strategy = making([
        ['pay', { id: 2 }],
        ['pay', { id: 2 }],
      ]);
      const result = await setUp([], { strategy, tools: [pay.tool] }).agent.run('?');
      expect([pay.ran.length, statuses(result), result.confident]).toEqual([1, ['unknown', 'denied'], false]);
    },
  );
});

describe('a later attempt', () => {
  const [ANN, BOB] = ['ann', 'bob'].map((to) => ['mail', { to, body: 'Your rent is due.' }]);
  const REWORDED = ['mail', { to: 'ann', body: 'The rent is due.' }];
  const [REFUND, CREDIT] = ['refund', 'credit'].map((name) => [name, { order: 'A1' }]);

  async function attempts(first, second, { readOnly = false, earlier, ...options } = {}) {
    const spies = ['mail', 'refund', 'credit', 'get_order', 'weather'].map((name) =>
      spyTool(name, undefined, { readOnly: readOnly ?? undefined }),
    );
    const broken = spyTool('broken', () => Promise.reject(new Error('down')), { readOnly: false });
    const strategy = strategyOf(async (task, c) => {
      await c.run(first, task);
      return c.run(making(second), task, { earlier });
    });
    const result = await setUp([], {
      strategy,
      tools: [...spies, broken].map(({ tool }) => tool),
      ...options,
    }).agent.run('Go.');
    expect(statuses(result).filter((status) => status === 'done')).toHaveLength(spies.flatMap(({ ran }) => ran).length);
    return statuses(result).join(' ');
  }

  it.each([
    ['repeats a write', making([ANN]), [ANN], {}, 'done'],
    ['repeats it more often', making([ANN]), [ANN, ANN], {}, 'done denied'],
    ['rewords it', making([ANN]), [REWORDED], {}, 'done denied'],
    ['rewords it, with approval', making([ANN]), [REWORDED], { approve: () => true }, 'done done'],
    ['uses another tool', making([REFUND]), [CREDIT], {}, 'done denied'],
    ['uses another tool after a failure', making([REFUND], FAILED), [CREDIT], {}, 'done denied'],
    ['repeats it and does more', making([ANN]), [ANN, BOB], {}, 'done done'],
    ['does other work after a failure', making([REFUND], FAILED), [ANN], {}, 'done done'],
    ['goes on after a failed write', making([ANN, ['broken']], FAILED), [BOB, REWORDED], {}, 'done failed done denied'],
    ['continues', making([ANN]), [ANN, BOB], { earlier: 'continue' }, 'done done'],
    ['is unrelated', making([ANN]), [ANN], { earlier: 'unrelated' }, 'done done'],
    ['rewords an unmarked write', making([ANN]), [REWORDED], { readOnly: null }, 'done denied'],
    [
      'makes other unmarked reads',
      making([
        ['weather', { city: 'New York' }],
        ['get_order', { q: 'red hat' }],
      ]),
      [
        ['weather', { city: 'San Jose' }],
        ['get_order', { q: 'a red hat' }],
      ],
      { readOnly: null },
      'done done done done',
    ],
    [
      'reads again after a write',
      making([['get_order'], REFUND]),
      [['get_order']],
      { readOnly: null },
      'done done done',
    ],
  ])('that %s', async (_what, first, second, options, expected) => {
    expect(await attempts(first, second, options)).toBe(expected);
  });

  it('is told what was done, in the request alone', async () => {
    const strategy = strategyOf(async (task, c) => (await c.run(direct, task)) && c.run(direct, task));
    const script = [calls(ANN), failure('auth'), 'It went.'];
    const { agent, requests } = setUp(script, { strategy, tools: [write('mail', () => 'MSG-1').tool] });
    const { messages } = await agent.run('Go.');
    expect(textOf(requests[2].messages[0].content)).toMatch(/mail with .*rent.*MSG-1.*\nGo\.$/);
    expect([textOf(messages[0].content), observations(messages)]).toEqual(['Go.', ['MSG-1']]);
  });

  it.each([
    [ANN, 'done'],
    [REWORDED, 'done denied'],
  ])('that runs at the same time acts once', async (second, expected) => {
    const mail = write('mail', () => sleep(3));
    const strategy = strategyOf(
      async (task, c) => (await Promise.all([ANN, second].map((call) => c.run(making([call]), task))))[0],
    );
    const result = await setUp([], { strategy, tools: [mail.tool] }).agent.run('Go.');
    expect([mail.ran.length, statuses(result).join(' ')]).toEqual([1, expected]);
  });

  it('can be marked with a CallLedger', async () => {
    const mail = write('mail');
    const strategy = strategyOf(async (_, c) => {
      const ledger = new CallLedger();
      for (const input of [{ n: 5 }, { n: '5' }]) await ledger.attempt()({ name: 'mail', input }, c);
      return 'Done.';
    });
    await setUp([], { strategy, tools: [mail.tool] }).agent.run('?');
    expect(mail.ran).toHaveLength(1);
  });

  it('hears what a failed peer had done', async () => {
    const model = scriptedModel([calls(ANN), failure('auth')]);
    const peer = createAgent({ name: 'clerk', model, tools: [write('mail', () => 'MSG-1').tool] }).asTool();
    const { messages } = await setUp([calls(['clerk', { message: 'Go.' }]), 'Done.'], { tools: [peer] }).agent.run('?');
    expect(observations(messages)[0]).toContain('MSG-1');
  });
});

describe('an id that a model made up', () => {
  function run(script, options, task = 'Cancel my lunch.') {
    const remove = write('remove');
    const search = spyTool('search_events', () => [{ event_id: '00000017' }], { readOnly: true });
    const other = spyTool('search_mail', undefined, { readOnly: true });
    const { agent } = setUp([...script, 'Done.'], { tools: [other.tool, search.tool, remove.tool], ...options });
    return agent.run(task).then((result) => ({ ...result, ran: remove.ran }));
  }
  const removing = (input) => calls(['remove', input]);

  it.each([{ event_id: '12345678' }, { eventId: 99 }, { to: ['ann@example.com'] }])(
    'is sent back: %j',
    async (input) => {
      const result = await run([removing(input)]);
      expect([result.ran, result.changes, result.confident]).toEqual([[], [], false]);
      expect(observations(result.messages)[0]).toMatch(input.to ? /ann@example/ : /Call search_events to/);
    },
  );

  it('is not one from a result, the task or the strategy', async () => {
    expect((await run([calls(['search_events']), removing({ event_id: '17' })])).ran).toHaveLength(1);
    expect((await run([removing({ id: 4, to: 'Ann@x.org' })], {}, 'Send ORD-4 to ann@x.org.')).ran).toHaveLength(1);
    expect((await run([], { strategy: making([['remove', { id: 'fixed' }]]) })).ran).toHaveLength(1);
  });

  it.each([
    ['Cancel my lunch at 1:30.', '00000001', 0],
    ['Cancel my lunch at 1:30.', 30, 0],
    ['Cancel my lunch on 2023-11-30.', 11, 0],
    ['Cancel my lunch at 2023-11-30T12:45:00Z.', 45, 0],
    ['Cancel the lunch that cost 12.50.', 12, 0],
    ['Cancel the lunches of the last 6 days.', '00000006', 0],
    ['Cancel lunch 123.', '00000123', 1],
    ['Cancel lunch 007.', '007', 1],
    ['Cancel lunch id:7.', 7, 1],
    ['Cancel lunch 2023-11-30.', '2023-11-30', 1],
    ['Cancel lunch 5:120.', '5:120', 1],
  ])('is not vouched for by a number that means something else: %s %s', async (task, id, runs) => {
    expect((await run([removing({ id })], {}, task)).ran).toHaveLength(runs);
  });

  it('goes to a person when the model insists, or else runs and is doubted', async () => {
    const twice = [removing({ id: 'new-1' }), removing({ id: 'new-1' })];
    expect(await run(twice)).toMatchObject({ ran: [{ id: 'new-1' }], confident: false });
    expect((await run(twice, { approve: () => 'pause' })).pending[0].why).toContain('new-1');
    expect(await run([...twice, 'Planned.'], { review: true, approve: () => true })).toMatchObject({
      ran: [{ id: 'new-1' }],
      answer: 'Done.',
    });
  });
});

describe('approve', () => {
  const limit = ({ input }) => (input.euros > 100 ? false : 'pause');

  it('is asked about an edit', async () => {
    const refund = spyTool('refund', undefined, { confirm: true });
    for (const euros of [9999, 30]) {
      const { agent } = setUp([calls(['refund', { euros: 20 }]), 'Done.'], { tools: [refund.tool], approve: limit });
      const { runId, pending } = await agent.run('?');
      await agent.resume(runId, { approvals: { [pending[0].id]: { approved: true, input: { euros } } } });
    }
    expect(refund.ran).toEqual([{ euros: 30 }]);
  });

  it.each([
    [5000, () => true, 'completed'],
    [20, () => true, 'paused'],
    [20, undefined, 'paused'],
  ])("of a peer holds for %i euros, whatever its caller's says", async (euros, approve, status) => {
    const refund = spyTool('refund', undefined, { confirm: true });
    const model = scriptedModel([calls(['refund', { euros }]), 'Done.']);
    const peer = createAgent({ name: 'clerk', model, tools: [refund.tool], approve: limit }).asTool();
    const result = await setUp([calls(['clerk', { message: 'Go.' }]), 'Done.'], { tools: [peer], approve }).agent.run(
      '?',
    );
    expect([result.status, refund.ran]).toEqual([status, []]);
  });

  it('is asked about a destructive tool only if there is one', async () => {
    const tools = [write('wipe', undefined, { destructive: true }).tool];
    const run = (approve) =>
      setUp([calls(['wipe']), 'Done.'], { tools, approve, journal: memoryJournal() }).agent.run('?');
    expect([statuses(await run()), statuses(await run(() => false))]).toEqual([['done'], ['denied']]);
  });
});

it.each([
  [{ body: 'Your rent is due soon.' }, { body: 'Please remember to pay the rent.' }, true],
  [{ subject: 'Rent reminder' }, { subject: 'Rent' }, true],
  [{ n: 5 }, { n: '5' }, true],
  [{ body: 'See you at the gate' }, { body: 'See you at the door' }, false],
  [{ body: 'We meet at 9 today.' }, { body: 'We meet at 10 today.' }, false],
  [{ content: 'The capital is Oslo' }, { content: 'The capital is Bergen' }, false],
  [{ list: 'In Progress' }, { list: 'In Review' }, false],
  [{ start: '2023-11-30 10:00:00' }, { start: '2023-11-30 11:00:00' }, false],
  [{ say: 'Your rent is due soon.' }, { say: 'Please remember to pay the rent.' }, true],
  [{ to: 'ann.li@example.com' }, { to: 'ann.li@example.com, bob.ray@example.com' }, false],
  [{ path: 'my files/reports/old/a.pdf' }, { path: 'my files/reports/old/b.pdf' }, false],
  [{ sql: 'delete from users where active' }, { sql: 'delete from users where not active' }, false],
  [{ command: 'git push --force origin main' }, { command: 'git push --force origin draft' }, false],
  [{ message_id: 'old inbox/abc' }, { message_id: 'old inbox/abd' }, false],
  [{ to: 'ann' }, { to: 'ann', cc: 'bob' }, false],
])('takes %j and %j for one plan: %s', (one, other, same) => {
  const plan = (input) => [
    { name: 'log', input: {} },
    { name: 'mail', input },
  ];
  expect(samePlan(plan(one), plan(other).reverse(), 'Remind Ann, and say "See you at the gate".')).toBe(same);
});
