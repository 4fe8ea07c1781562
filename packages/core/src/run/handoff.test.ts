import { createAgent, createInbox, memoryJournal, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, it } from 'vitest';
import { calls, expectValidHistory, observations, setUp, shown, sleep, spyTool, strategyOf } from '../../test/kit.js';

function billing(script, options = {}) {
  const model = scriptedModel(script);
  const tool = createAgent({ name: 'billing', model, instructions: 'You bill.', ...options }).asTool({ handoff: true });
  return { tool, heard: model.requests };
}

it("gives the other agent the conversation, makes its answer the run's, and keeps it for the next turn", async () => {
  const { tool, heard } = billing(['Refunded.', 'Tomorrow.']);
  const look = spyTool('look', () => sleep(10).then(() => 'order 7')).tool;
  const { agent, requests, events, ofType } = setUp([calls(['billing'], ['look'])], {
    tools: [tool, look],
    journal: memoryJournal(),
  });
  const result = await agent.run('Refund me.', { history: [{ role: 'user', content: 'I am in Accra.' }] });
  expect(result).toMatchObject({ status: 'completed', answer: 'Refunded.', usage: { modelCalls: 2 } });
  expect(JSON.stringify(heard[0])).toMatch(/You bill.*Accra.*Refund me.*order 7/);
  expect([shown(events), ofType('agent.handoff')[0].to]).toEqual(['Refunded.', 'billing']);
  expect(result.messages.map(({ content }) => textOf(content))).toEqual([
    'I am in Accra.',
    'Refund me.',
    '',
    '',
    'Refunded.',
  ]);
  expectValidHistory(result.messages);
  expect(await agent.replay(result.runId)).toEqual({ ...result, replayed: true });

  const next = await agent.run('When?', { history: JSON.parse(JSON.stringify(result.messages)) });
  expect([next.answer, requests.length, next.messages.at(-1).holder]).toEqual(['Tomorrow.', 1, 'billing']);
});

it("does not record a session's earlier turns again after a hand-off", async () => {
  const journal = memoryJournal();
  const { agent } = setUp([calls(['billing'])], { tools: [billing(() => 'Noted.').tool], journal });
  let result = { messages: [] };
  for (let turn = 0; turn < 6; turn++) result = await agent.run(`Turn ${turn}.`, { history: result.messages });
  expect(JSON.stringify(journal.read(result.runId).slice(1))).not.toContain('"holder"');
});

it('works from a strategy that calls the tool in code and goes on', async () => {
  const { tool } = billing(['Refunded.']);
  const strategy = strategyOf(async (_, c) => (await c.tool({ name: 'billing' })) && 'My own answer.');
  expect((await setUp([], { strategy, tools: [tool] }).agent.run('Refund me.')).answer).toBe('Refunded.');
});

it('carries approvals, the budget and the output schema on', async () => {
  const refund = spyTool('refund', undefined, { confirm: true });
  const script = (request, n) => (request.toolChoice === 'none' ? '{"n":2}' : calls(['refund', { n }]));
  const { tool, heard } = billing(script, { tools: [refund.tool] });
  const output = { type: 'object', properties: { n: { type: 'number' } } };
  const { agent } = setUp([calls(['billing'])], {
    tools: [tool],
    approve: () => 'pause',
    limits: { maxModelCalls: 4 },
    output,
  });
  let result = await agent.run('Refund me.');
  expect([observations(result.messages).at(-1), result.messages.at(-1).holder]).toEqual([
    expect.stringContaining('not run'),
    'billing',
  ]);
  while (result.pending) result = await agent.resume(result.runId, { approvals: { [result.pending[0].id]: true } });
  expect(result).toMatchObject({ status: 'limited', reason: 'calls', output: { n: 2 }, usage: { modelCalls: 4 } });
  expect([refund.ran.length, heard.length]).toEqual([2, 3]);
});

it('stops agents that pass it back and forth', async () => {
  const model = scriptedModel(({ tools, toolChoice }) =>
    toolChoice === 'none' ? 'Nobody knows.' : calls([tools[0].name]),
  );
  const [ofSales, ofSupport] = [[], []];
  ofSupport.push(createAgent({ name: 'sales', model, tools: ofSales }).asTool({ handoff: true }));
  const support = createAgent({ name: 'support', model, tools: ofSupport });
  ofSales.push(support.asTool({ handoff: true }));
  expect(await support.run('Help.')).toMatchObject({ status: 'limited', reason: 'loop', answer: 'Nobody knows.' });
  expect(model.requests).toHaveLength(6);
});

it('does not happen when its call is denied', async () => {
  const { tool, heard } = billing([]);
  const { agent } = setUp([calls(['billing']), 'I will see to it.'], {
    tools: [{ ...tool, confirm: true }],
    approve: () => false,
  });
  expect([(await agent.run('Refund me.')).answer, heard]).toEqual(['I will see to it.', []]);
});

it('tells the other agent of calls that a strategy made in code, and not its private prompts', async () => {
  const { tool, heard } = billing(['Done.']);
  const strategy = strategyOf(async (task, c) => {
    await c.model({ messages: [{ role: 'user', content: [...task, { type: 'text', text: 'Write a plan.' }] }] });
    await c.tool({ name: 'pay' });
    return (await c.tool({ name: 'billing' })) && 'unused';
  });
  const { messages } = await setUp(['A plan.'], {
    strategy,
    tools: [tool, spyTool('pay', () => 'receipt 7').tool],
  }).agent.run('Pay.');
  for (const told of [heard[0].messages, messages].map((each) => JSON.stringify(each))) {
    expect([told.includes('receipt 7'), told.includes('a plan')]).toEqual([true, false]);
  }
});

it('keeps the conversation with an agent whose guardrail refuses a turn, and the refused text out of it', async () => {
  const { tool, heard } = billing(() => 'Noted.', { guardrails: { input: (text) => text === 'BAD' && 'No.' } });
  const { agent } = setUp([calls(['billing'])], { tools: [tool] });
  const { messages: history } = await agent.run('Hello.');
  const refused = await agent.run('BAD', { history });
  expect([refused.error.code, refused.messages]).toEqual(['guardrail', history]);
  expect([(await agent.run('Sorry.', { history })).answer, heard.length]).toEqual(['Noted.', 2]);
});

it.each(['before', 'after'])(
  "holds a steering message from %s the hand-off to the other agent's guardrail",
  async (when) => {
    const inbox = createInbox();
    const tools = [spyTool('look', () => when === 'after' && inbox.send('BAD')).tool];
    const { tool, heard } = billing([calls(['look']), 'Done.'], {
      tools,
      guardrails: { input: (text) => text === 'BAD' && 'No.' },
    });
    if (when === 'before') inbox.send('BAD');
    const { error } = await setUp([calls(['billing'])], { tools: [tool] }).agent.run('Hello.', { inbox });
    expect([error.code, JSON.stringify(heard).includes('BAD')]).toEqual(['guardrail', false]);
  },
);

it.each(['input', 'output'])("can be retried after an outage of the other agent's %s guardrail", async (side) => {
  let asked = 0;
  const { tool } = billing(['Done.'], { guardrails: { [side]: () => !asked++ && null.x } });
  const { agent } = setUp([calls(['billing'])], { tools: [tool], journal: memoryJournal() });
  const { runId, error } = await agent.run('Hello.');
  expect([error.code, (await agent.resume(runId, { retry: true })).answer]).toEqual(['guardrail', 'Done.']);
});
