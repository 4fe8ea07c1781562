import { createAgent, direct, memoryJournal } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it, vi } from 'vitest';
import { calls, never, observations, setUp, shown, spyTool, strategyOf } from '../../test/kit.js';

const noSecret = async (text) => (text.includes('hunter2') ? 'It holds a password.' : undefined);
const REFUSED = { code: 'guardrail', message: 'It holds a password.' };

it('refuses a task before any request, and keeps it out of the conversation', async () => {
  const input = vi.fn(noSecret);
  const { agent, requests } = setUp([], { guardrails: { input }, journal: memoryJournal() });
  const history = [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }];
  const result = await agent.run('It is hunter2.', { history, context: { user: 'u1' } });
  expect([result.error, result.messages, requests]).toEqual([REFUSED, history, []]);
  expect((await agent.resume(result.runId, { retry: true })).error).toEqual(REFUSED);
  expect(input.mock.calls.map(([, context]) => context)).toEqual([{ user: 'u1' }]);
});

it('lets nothing of a refused answer out, asks no fallback, and replays without the guardrail', async () => {
  const [spare, journal] = [scriptedModel([], { id: 'spare' }), memoryJournal()];
  const script = [
    { text: 'I see hunter2.', ...calls(['a']) },
    { thinking: 'Say hunter2.', text: 'It is hunter2.' },
  ];
  const { agent, events } = setUp(script, {
    guardrails: { output: noSecret },
    fallbackModels: [spare],
    journal,
    tools: [spyTool('a').tool],
  });
  const result = await agent.run('Tell me.');
  expect([result.error, spare.requests, observations(result.messages)]).toEqual([REFUSED, [], ['ok']]);
  expect(JSON.stringify([result, events])).not.toContain('hunter2');
  expect(await setUp([], { journal }).agent.replay(result.runId)).toEqual({ ...result, replayed: true });
});

it('streams an answer and its steps only once it has passed', async () => {
  let before;
  const output = () => {
    before = JSON.stringify(events);
  };
  const { agent, events, ofType } = setUp(['All is well.'], { guardrails: { output } });
  const { trace } = await agent.run('Tell me.');
  expect([before.includes('well'), shown(events), trace.steps[0].content]).toEqual([
    false,
    'All is well.',
    'All is well.',
  ]);
  expect(ofType('reasoning.step').map(({ step }) => step)).toEqual(trace.steps);
});

it.each([
  ['throws', () => null.x],
  ['never answers', never],
])('refuses when it %s', async (_how, guardrail) => {
  for (const guardrails of [{ input: guardrail }, { output: guardrail }]) {
    const { error } = await setUp(['x'], { guardrails, limits: { stepTimeoutMs: 20 } }).agent.run('?');
    expect(error).toEqual({ code: 'guardrail', message: expect.stringContaining('could not check') });
  }
});

it('lets no draft out as the task of a sub-run', async () => {
  const strategy = strategyOf(async (_, c) => c.run(direct, `Polish this: ${(await c.model('Draft.')).text}`));
  const { agent, events } = setUp(() => 'hunter2', { strategy, guardrails: { output: noSecret } });
  expect(JSON.stringify([await agent.run('?'), events])).not.toContain('hunter2');
});

it('checks the answer of a closing call too', async () => {
  const options = { tools: [spyTool('a').tool], limits: { maxSteps: 1 }, guardrails: { output: noSecret } };
  expect((await setUp([calls(['a']), 'hunter2'], options).agent.run('?')).error).toEqual(REFUSED);
});

it.each([
  [false, 'completed'],
  [true, 'failed'],
])("holds for a peer's answer, with handoff %s", async (handoff, status) => {
  const peer = createAgent({ name: 'vault', model: scriptedModel(['hunter2']), guardrails: { output: noSecret } });
  const { agent, events } = setUp([calls(['vault', { message: 'Open.' }]), 'It would not.'], {
    tools: [peer.asTool({ handoff })],
  });
  const result = await agent.run('Open it.');
  expect([result.status, JSON.stringify(result)]).toEqual([status, expect.stringContaining(REFUSED.message)]);
  expect(JSON.stringify([result, events])).not.toContain('hunter2');
});

describe('resent history', () => {
  const history = [
    { role: 'user', content: 'My card is 4111.' },
    { role: 'assistant', content: 'That was refused.' },
    { role: 'user', content: 'Sorry.' },
  ];
  function guardrail() {
    const checked = [];
    return { checked, guardrails: { input: (text) => checked.push(text) && text.includes('4111') && 'No cards.' } };
  }

  it('is checked once, and what is refused reaches no model', async () => {
    const { checked, guardrails } = guardrail();
    const { agent, requests } = setUp(() => 'Fine.', { guardrails });
    const { messages } = await agent.run('Hello.', { history });
    await agent.run('Again.', { history: JSON.parse(JSON.stringify(messages)) });
    expect(JSON.stringify(requests)).toContain('Sorry.');
    expect(JSON.stringify([requests, messages])).not.toContain('4111');
    expect(checked).toEqual(['Hello.', 'My card is 4111.', 'Sorry.', 'Again.']);
  });

  it('is checked for an agent that takes the conversation over', async () => {
    const { checked, guardrails } = guardrail();
    const billing = setUp(() => 'Fine.', { name: 'billing', guardrails });
    const { agent } = setUp([calls(['billing'])], { tools: [billing.agent.asTool({ handoff: true })] });
    const { messages } = await agent.run('Hello.', { history });
    await agent.run('Again.', { history: messages });
    expect([billing.requests.length, JSON.stringify(billing.requests).includes('4111')]).toEqual([2, false]);
    expect(checked).toHaveLength(4);
  });

  it('fails the run, and loses no turn, when the guardrail cannot decide', async () => {
    const input = (text) => (text === 'Sorry.' ? Promise.reject(new Error('It is down.')) : undefined);
    const { error, messages } = await setUp([], { guardrails: { input } }).agent.run('Hello.', { history });
    expect([error.code, JSON.stringify(messages)]).toEqual(['guardrail', expect.stringContaining('Sorry.')]);
  });
});

it('the input guardrail reads a text file', async () => {
  const { agent } = setUp([], { guardrails: { input: (text) => text.includes('4111') } });
  expect((await agent.run([{ type: 'file', mediaType: 'text/plain', data: btoa('4111') }])).error.code).toBe(
    'guardrail',
  );
});
