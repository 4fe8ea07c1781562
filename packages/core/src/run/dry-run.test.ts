import { createAgent, direct, memoryJournal, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it } from 'vitest';
import { calls, expectValidHistory, failure, observations, setUp, shown, spyTool, strategyOf } from '../../test/kit.js';

const write = (name, execute, rest) => spyTool(name, execute, { readOnly: false, ...rest });
const decide = ({ pending }, decisionAt = () => true) => ({
  approvals: Object.fromEntries(pending.map(({ id }, at) => [id, decisionAt(at)])),
});
const statuses = ({ changes }) => changes.map(({ status }) => status);
const FILES = ['a', 'b', 'c'];

/** Moves three files, in one turn or in three, and then says what it was told. */
function mover({ together = false, fails = '', ...options } = {}) {
  const move = write('move', ({ file }) => (file === fails ? Promise.reject(new Error('locked')) : `moved ${file}`));
  const script = ({ messages }) => {
    const seen = observations(messages);
    if (seen.length === 3 || seen.includes('Error: locked')) return seen.join('; ');
    return calls(...(together ? FILES : [FILES[seen.length]]).map((file) => ['move', { file }]));
  };
  return { move, ...setUp(script, { tools: [move.tool], review: true, journal: memoryJournal(), ...options }) };
}

describe.each([false, true])('a review, with the calls in one turn: %s', (together) => {
  it('pauses once, applies on the recorded replies, and answers from the real results', async () => {
    const { agent, move, requests, events, ofType } = mover({ together });
    const paused = await agent.run('Move them.');
    expect(paused.pending).toMatchObject(FILES.map((file, at) => ({ name: 'move', input: { file }, step: at + 1 })));
    expect([move.ran, paused.changes, paused.messages.length, ofType('tool.result')]).toEqual([[], [], 1, []]);
    const asked = requests.length;
    const result = await agent.resume(paused.runId, decide(paused));
    expect(result).toMatchObject({ answer: 'moved a; moved b; moved c', confident: true });
    expect([statuses(result), requests.length - asked]).toEqual([['done', 'done', 'done'], 1]);
    expect(ofType('tool.result').map(({ id }) => id)).toEqual(paused.pending.map(({ id }) => id));
    expect(shown(events)).toBe(result.answer);
    expect(JSON.stringify(result.messages)).not.toContain('the result of step');
    expectValidHistory(result.messages);
    expect(await agent.replay(result.runId)).toEqual({ ...result, replayed: true });
    expect(await createAgent({ model: scriptedModel([]) }).replay(agent.options.journal.read(result.runId))).toEqual({
      ...result,
      replayed: true,
    });
  });

  it('leaves out a dropped write, and makes an edited one as edited', async () => {
    const { agent, move } = mover({ together });
    const paused = await agent.run('Move them.');
    const result = await agent.resume(
      paused.runId,
      decide(paused, (at) => [false, { approved: true, input: { file: 'z' } }, true][at]),
    );
    expect(move.ran).toEqual([{ file: 'z' }, { file: 'c' }]);
    expect(result.changes.map(({ input, status }) => `${input.file} ${status}`)).toEqual([
      'a denied',
      'z done',
      'c done',
    ]);
  });

  it('skips the rest after a failed write', async () => {
    const { agent, move } = mover({ together, fails: 'b' });
    const paused = await agent.run('Move them.');
    const result = await agent.resume(paused.runId, decide(paused));
    expect([move.ran.length, statuses(result), result.confident]).toEqual([2, ['done', 'failed', 'skipped'], false]);
    expect(result.answer).toContain('locked');
    expect(observations(result.messages)).toHaveLength(3);
  });

  it('makes no write when it is cancelled, then or later', async () => {
    const { agent, move } = mover({ together });
    const paused = await agent.run('Move them.');
    const result = await agent.cancel(paused.runId);
    expect([result.status, statuses(result), result.usage.modelCalls]).toEqual([
      'cancelled',
      ['skipped', 'skipped', 'skipped'],
      paused.usage.modelCalls,
    ]);
    await expect(agent.resume(paused.runId, decide(paused))).rejects.toThrow('withdrawn');
    expect(move.ran).toEqual([]);
  });

  it('shows middleware and approve each write once', async () => {
    const seen = [];
    const middleware = [{ tool: (call, next) => seen.push(`run ${call.input.file}`) && next(call) }];
    const { agent } = mover({ together, middleware, approve: ({ input }) => !!seen.push(`ask ${input.file}`) });
    await agent.run('Move them.');
    expect(seen).toEqual(['ask a', 'ask b', 'ask c', 'run a', 'run b', 'run c']);
  });

  it('only gives the plan with dryRun', async () => {
    const { agent, move } = mover({ together, review: undefined, dryRun: true });
    const result = await agent.run('Move them.');
    expect([result.status, result.plan, result.changes, move.ran]).toEqual([
      'completed',
      FILES.map((file) => ({ name: 'move', input: { file } })),
      [],
      [],
    ]);
  });
});

describe('a held result', () => {
  function inviter(created) {
    const [create, invite] = [write('create', () => created), write('invite')];
    const script = ({ messages }) => {
      const [made, invited] = observations(messages);
      if (invited) return 'Done.';
      return calls(made ? ['invite', { event_id: /e\d+/.exec(made)?.[0] ?? made }] : ['create']);
    };
    return { invite, ...setUp(script, { tools: [create.tool, invite.tool], review: true }) };
  }

  it.each(['e17', 'Made the event e17.', { id: 'e17' }])('becomes the real one when that is %j', async (created) => {
    const { agent, invite, requests } = inviter(created);
    const paused = await agent.run('Go.');
    expect(paused.pending[1].input).toEqual({ event_id: '[the result of step 1]' });
    expect(textOf(requests[1].messages.at(-1).content)).toContain('will be made later');
    expect((await agent.resume(paused.runId, decide(paused))).status).toBe('completed');
    expect(invite.ran).toEqual([{ event_id: 'e17' }]);
  });

  it('ends the plan where the strategy needs the real one, but not where its model fails', async () => {
    const [create, invite] = [write('create', () => ({ id: 7 })), write('invite')];
    const options = { tools: [create.tool, invite.tool], review: true, approve: () => true };
    const strategy = strategyOf(async (_, c) => {
      const { id } = JSON.parse(textOf((await c.tool({ name: 'create' })).content));
      return textOf((await c.tool({ name: 'invite', input: { id } })).content);
    });
    const failed = await setUp([calls(['create']), failure('auth')], options).agent.run('Go.');
    expect([failed.error.code, create.ran]).toEqual(['auth', []]);
    await setUp([], { ...options, strategy }).agent.run('Go.');
    expect([create.ran.length, invite.ran]).toEqual([1, [{ id: 7 }]]);
  });

  it('takes the writes that use it along when it is dropped', async () => {
    const { agent, invite } = inviter('e17');
    const paused = await agent.run('Go.');
    const result = await agent.resume(
      paused.runId,
      decide(paused, (at) => at > 0),
    );
    expect([statuses(result), invite.ran]).toEqual([['denied', 'skipped'], []]);
  });
});

describe('a write that differs from the plan', () => {
  function account(options) {
    const state = { balance: 100 };
    const get = spyTool('get', () => state.balance, { readOnly: true });
    const set = write('set', ({ n }) => void Object.assign(state, { balance: n }));
    const adding = strategyOf(async (_, c) => {
      for (const more of [10, 5])
        await c.tool({ name: 'set', input: { n: (await c.tool({ name: 'get', withValue: true })).value + more } });
      return 'Added.';
    });
    const strategy = options
      ? strategyOf(async (task, c) => c.apply(await c.run(adding, task, { dryRun: true }), options))
      : adding;
    return { state, set, ...setUp([], { strategy, tools: [get.tool, set.tool], review: !options }) };
  }

  it('starts another plan, and what was applied is not applied again', async () => {
    const { agent, state, set } = account();
    const first = await agent.run('Go.');
    const second = await agent.resume(first.runId, decide(first));
    expect([state.balance, second.pending.map(({ input }) => input)]).toEqual([110, [{ n: 115 }]]);
    await agent.resume(first.runId, decide(second));
    expect(set.ran).toEqual([{ n: 110 }, { n: 115 }]);
  });

  it.each([
    [{ ask: 'never' }, 115],
    [{}, 110],
    [{ ask: 'always' }, 100],
  ])('with %j and nobody to ask, leaves %i', async (options, balance) => {
    const { agent, state } = account(options);
    await agent.run('Go.');
    expect(state.balance).toBe(balance);
  });

  it('is not one that holds the time or a random number', async () => {
    const pay = write('pay');
    const strategy = strategyOf(async (_, c) => {
      await c.model('Think.');
      return textOf((await c.tool({ name: 'pay', input: { ref: c.random(), at: c.now() } })).content);
    });
    const { agent } = setUp([{ text: 'Hm.', delayMs: 3 }], { strategy, tools: [pay.tool], review: true });
    const paused = await agent.run('Go.');
    await agent.resume(paused.runId, decide(paused));
    expect(pay.ran).toEqual([paused.pending[0].input]);
  });

  it('is asked about alone once the attempt has kept changing it', async () => {
    const [pay, asked] = [write('pay'), []];
    const strategy = strategyOf(async (_, c) => {
      const ref = await c.effect('reference', () => asked.length);
      return textOf((await c.tool({ name: 'pay', input: { ref } })).content);
    });
    const approve = ({ input }) => asked.push(input) > 0;
    await setUp([], { strategy, tools: [pay.tool], review: true, approve }).agent.run('Go.');
    expect(pay.ran).toEqual([asked.at(-1)]);
  });
});

it('nests: a strategy that dry-runs for itself is reviewed once', async () => {
  const twice = (inner) =>
    strategyOf(async (task, c) => {
      await c.run(inner, task, { dryRun: true });
      return c.apply(await c.run(inner, task, { dryRun: true }));
    });
  const { agent, move } = mover({ strategy: twice(twice(direct)), fails: 'c' });
  const paused = await agent.run('Move them.');
  const result = await agent.resume(
    paused.runId,
    decide(paused, (at) => at > 0),
  );
  expect([paused.pending.length, move.ran.length, statuses(result)]).toEqual([3, 2, ['denied', 'done', 'failed']]);
  expect(await agent.replay(result.runId)).toEqual({ ...result, replayed: true });
});

it('makes a call of an unmarked tool once, for the dry run and the apply together', async () => {
  const [ping, pay] = [spyTool('ping'), write('pay')];
  const strategy = strategyOf(async (task, c) => c.apply(await c.run(direct, task, { dryRun: true })));
  const { agent } = setUp([calls(['ping'], ['pay']), 'Planned.', 'Paid.'], { strategy, tools: [ping.tool, pay.tool] });
  const result = await agent.run('Go.');
  expect([result.answer, ping.ran.length, pay.ran.length, statuses(result)]).toEqual(['Paid.', 1, 1, ['done', 'done']]);
});

it.each([false, true])("holds a peer's writes too (hand-off: %s)", async (handoff) => {
  const [log, pay] = [write('log'), write('pay')];
  const once =
    (name) =>
    ({ messages }) =>
      JSON.stringify(messages).includes(`"name":"${name}"`) ? 'Done.' : calls([name, { message: 'Pay.' }]);
  const clerk = createAgent({ name: 'clerk', model: scriptedModel(once('pay')), tools: [pay.tool] }).asTool({
    handoff,
  });
  const script = (request) => (request.messages.length === 1 ? calls(['log']) : once('clerk')(request));
  const { agent } = setUp(script, { tools: [log.tool, clerk], review: true });
  let result = await agent.run('Go.');
  const reviewed = [];
  while (result.pending) {
    expect(pay.ran).toEqual([]);
    reviewed.push(...result.pending.map(({ name }) => name));
    result = await agent.resume(result.runId, decide(result));
  }
  expect([result.answer, reviewed, log.ran.length, pay.ran.length]).toEqual(['Done.', ['log', 'pay'], 1, 1]);
});

it("asks a person's question once, however many passes and attempts come to it", async () => {
  const [ask, pay] = [spyTool('ask', undefined, { readOnly: true, external: true }), write('pay')];
  const clerk = createAgent({ name: 'clerk', model: scriptedModel(() => 'Fine.') }).asTool({ confirm: true });
  const asking = strategyOf(async (_, c) => {
    await c.tool({ name: 'pay', input: { sum: (await c.tool({ name: 'ask', withValue: true })).value } });
    return 'Paid.';
  });
  const strategy = strategyOf(async (task, c) => {
    await c.tool({ name: 'clerk', input: { message: 'May I?' } });
    await c.run(asking, task, { dryRun: true });
    return c.apply(await c.run(asking, task, { dryRun: true }));
  });
  const asked = [];
  const approve = ({ name }) => asked.push(name) > 0;
  const { agent } = setUp([], { strategy, tools: [ask.tool, pay.tool, clerk], review: true, approve });
  const { runId, pending } = await agent.run('Go.');
  const result = await agent.resume(runId, { results: { [pending[0].id]: 5 } });
  expect([result.changes, asked]).toEqual([[{ name: 'pay', input: { sum: 5 }, status: 'done' }], ['clerk', 'pay']]);
});

it('refuses to start while a tool is unmarked, and names it', () => {
  const tools = [write('pay').tool, spyTool('lookup').tool];
  expect(() => setUp([], { tools, review: true })).toThrow(/"lookup".*readOnly/);
  expect(() => setUp([], { tools, dryRun: true })).toThrow('"lookup"');
});
