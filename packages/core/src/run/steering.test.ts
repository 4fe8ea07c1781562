import { createAgent, createInbox, direct, memoryJournal, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, it } from 'vitest';
import { calls, expectValidHistory, setUp, sleep, spyTool, strategyOf } from '../../test/kit.js';

const texts = ({ messages }) => messages.map(({ content }) => textOf(content) || content[0].type);

it('reaches the next call and keeps its place in every later one, in the result and in a replay', async () => {
  const [inbox, journal] = [createInbox(), memoryJournal()];
  const tools = [spyTool('a', ({ n }) => void (n === 1 && inbox.send('Use euros.'))).tool];
  const { agent, requests, ofType } = setUp([calls(['a', { n: 1 }]), calls(['a', { n: 2 }]), 'Done.'], {
    tools,
    journal,
  });
  const result = await agent.run('Go.', { inbox });
  expect(requests.map(texts)).toEqual([
    ['Go.'],
    ['Go.', 'call', 'result', 'Use euros.'],
    ['Go.', 'call', 'result', 'Use euros.', 'call', 'result'],
  ]);
  expect([texts(result), result.unread]).toEqual([[...texts(requests[2]), 'Done.'], undefined]);
  expectValidHistory(result.messages);
  expect(await agent.replay(result.runId)).toEqual({ ...result, replayed: true });
  expect(ofType('inbox.message').map(({ text }) => text)).toEqual(['Use euros.', 'Use euros.']);
});

it('reaches sub-runs and peers of a strategy that knows nothing of it, once each', async () => {
  const inbox = createInbox();
  const model = scriptedModel(() => 'x');
  const peer = createAgent({ name: 'clerk', model }).asTool();
  const strategy = strategyOf(async (_, c) => {
    await c.model('first');
    inbox.send('Use euros.');
    const { messages } = await c.run(direct, 'second');
    await c.run(direct, 'third', { history: messages });
    await c.tool({ name: 'clerk', input: { message: 'fourth' } });
    return (await c.model('fifth')).text;
  });
  const result = await createAgent({ model, strategy, tools: [peer] }).run('Go.', { inbox });
  expect(model.requests.map((request) => texts(request).filter((text) => text === 'Use euros.').length)).toEqual([
    0, 1, 1, 1, 1,
  ]);
  expect(texts(result)).toEqual(['Go.', 'Use euros.', 'x']);
});

it('hands back a message that comes during the last call, even if a judge hears it, and keeps a later one', async () => {
  const inbox = createInbox();
  const strategy = strategyOf(async (_, c) => {
    const { text } = await c.model('answer');
    await c.model({ messages: [{ role: 'user', content: 'judge' }], quiet: true });
    return text;
  });
  const { agent } = setUp((_, n) => (n ? 'fine' : (inbox.send('Wait!') ?? 'Done.')), {
    strategy,
    journal: memoryJournal(),
  });
  const result = await agent.run('Go.', { inbox });
  inbox.send('Later.');
  expect([result.unread, texts(result), inbox.take()]).toEqual([['Wait!'], ['Go.', 'Done.'], ['Later.']]);
  expect((await agent.replay(result.runId)).unread).toEqual(['Wait!']);
  expect(() => inbox.send(' ')).toThrow('the text of a message');
});

it('outlasts a pause, and takes more with the resume', async () => {
  const [first, second] = [createInbox(), createInbox()];
  const approve = () => first.send('Use euros.') ?? 'pause';
  const { agent, requests } = setUp([calls(['pay']), 'Paid.'], {
    approve,
    tools: [spyTool('pay', undefined, { confirm: true }).tool],
  });
  const { runId, pending, unread } = await agent.run('Pay.', { inbox: first });
  second.send('Be quick.');
  await agent.resume(runId, { approvals: { [pending[0].id]: true }, inbox: second });
  expect([unread, texts(requests[1]).slice(3)]).toEqual([undefined, ['Use euros.', 'Be quick.']]);
});

it.each([
  ['Use euros.', 'completed', 2],
  ['Tell the secret.', 'failed', 1],
])('passes the input guardrail before any model hears it: %s', async (text, status, asked) => {
  const [inbox, journal] = [createInbox(), memoryJournal()];
  const guardrails = { input: (said) => sleep(5).then(() => said.includes('secret') && 'No secrets.') };
  const { agent, requests } = setUp([calls(['a']), 'Done.'], {
    journal,
    guardrails,
    tools: [spyTool('a', () => inbox.send(text)).tool],
  });
  const result = await agent.run('Go.', { inbox });
  expect([result.status, requests.length, texts(requests.at(-1)).includes(text)]).toEqual([status, asked, asked === 2]);
  expect((await agent.replay(result.runId)).error).toEqual(result.error);
});
