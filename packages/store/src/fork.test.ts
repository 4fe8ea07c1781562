import { createAgent, defineStrategy, defineTool, MullError, memoryJournal, recordedCalls, textOf } from '@mull/core';
import { expect, test } from 'vitest';
import { forkRun } from './index.js';

const LONG = 'A result that is long enough for later entries to refer to it by number.';
const capabilities = { tools: true, forcedToolChoice: true, thinking: false, outputWithTools: true };
const resultsIn = ({ messages }) => messages.flatMap(({ content }) => content.filter(({ type }) => type === 'result'));

/** Looks twice at once, pays, and then says what it was told. */
function setUp({ failing = () => false, ...options } = {}) {
  const done = [];
  const modelNamed = (id) => ({
    ...{ contract: 1, provider: 'test', id, capabilities },
    async generate(request) {
      if (failing(request)) throw new MullError('unauthorized', 'No.');
      done.push(id);
      const seen = resultsIn(request).map(({ content }) => textOf(content));
      const call = (name, n = 0) => ({ type: 'call', name, input: { n } });
      const text = `${request.instructions} | ${textOf(request.messages[0].content)} | ${seen[0]}`;
      const content = { 0: [call('look'), call('look', 1)], 2: [call('pay')] }[seen.length] ?? [{ type: 'text', text }];
      return { content, finish: 'stop' };
    },
  });
  const tool = (name, idempotent) =>
    defineTool({ name, idempotent, input: { type: 'object' }, execute: () => done.push(name) && LONG });
  const journal = memoryJournal();
  const tools = [tool('look', true), tool('pay', false)];
  const agent = createAgent({ model: modelNamed('first'), instructions: 'Old', tools, journal, ...options });
  const calls = (id) => recordedCalls(journal.read(id));
  const run = async () => (await agent.run('Task', { metadata: { session: 's' } }).finally(() => done.splice(0))).runId;
  return { agent, journal, done, calls, run, modelNamed };
}

test('steps before the fork come from the record and read as they were sent, and the rest is live', async () => {
  const { agent, journal, done, calls, run, modelNamed } = setUp();
  const id = await run();
  const before = JSON.stringify(journal.read(id));
  const changes = { at: calls(id)[2].index, instructions: 'New', task: 'Other', model: modelNamed('second') };
  const fork = await forkRun(agent, id, changes);
  expect((await fork.agent.resume(fork.runId)).answer).toBe(`New | Other | ${LONG}`);
  expect(done).toEqual(['second']);
  const sent = (id) => calls(id).map(({ request }) => request);
  expect(sent(fork.runId).slice(0, 2)).toEqual(sent(id).slice(0, 2));
  expect(sent(fork.runId)[2].instructions).toBe('New');
  expect(journal.read(fork.runId)[0].metadata).toEqual({ learn: false, fork: expect.objectContaining({ of: id }) });
  expect((await agent.replay(fork.runId)).answer).toBe(`New | Other | ${LONG}`);
  expect(JSON.stringify(journal.read(id))).toBe(before);
});

test("an edited result keeps its neighbour's, and a tool that is not idempotent asks first", async () => {
  const { agent, journal, done, run } = setUp();
  const id = await run();
  const at = journal.read(id).findIndex(({ name }) => name === 'look');
  const fork = await forkRun(agent, id, { at, text: 'Short' });
  const { pending } = await fork.agent.resume(fork.runId);
  expect([pending.map(({ name }) => name), done]).toEqual([['pay'], ['first']]);
  const { answer } = await fork.agent.resume(fork.runId, { approvals: { [pending[0].id]: true } });
  expect([answer, done]).toEqual(['Old | Task | Short', ['first', 'pay', 'first']]);
});

test('an earlier message can be reworded', async () => {
  const { agent } = setUp({ approve: () => true });
  const history = ['user', 'assistant'].map((role) => ({ role, content: 'Before' }));
  const { runId } = await agent.run('Task', { history });
  const fork = await forkRun(agent, runId, { earlier: { 0: 'Reworded' } });
  expect((await fork.agent.resume(fork.runId)).answer).toBe(`Old | Reworded | ${LONG}`);
  await expect(forkRun(agent, runId, { earlier: { 2: 'None' } })).rejects.toThrow("history's 2 messages");
});

test("a peer's tools ask too, and a tool that had begun at the fork is not taken to have run", async () => {
  const { agent, journal, done } = setUp();
  const strategy = defineStrategy({
    name: 'delegate',
    reason: async (_, context) =>
      textOf((await context.tool({ name: 'agent', input: { message: `${context.random()}` } })).content),
  });
  const outer = createAgent({ ...agent.options, strategy, tools: [agent.asTool()] });
  const { runId } = await outer.run('Go');
  done.length = 0;
  const fork = await forkRun(outer, runId, { at: journal.read(runId).findIndex(({ name }) => name === 'pay') });
  expect(await fork.agent.resume(fork.runId)).toMatchObject({ status: 'paused', pending: [{ name: 'pay' }] });
  expect(done).toEqual([]);
});

test('a run that failed and was retried forks at any step, and so does its fork', async () => {
  let broken = true;
  const { agent, calls, run } = setUp({ failing: (request) => broken && resultsIn(request).length === 2 });
  const id = await run();
  broken = false;
  await agent.resume(id, { retry: true });
  for (const { index } of calls(id)) {
    let from = id;
    for (const instructions of ['New', 'Newer']) {
      const at = from === id ? index : calls(from).at(-1).index;
      const fork = await forkRun({ options: { ...agent.options, approve: () => true } }, from, { at, instructions });
      expect((await fork.agent.resume(fork.runId)).answer).toBe(`${instructions} | Task | ${LONG}`);
      from = fork.runId;
    }
  }
});

test('what cannot be forked is refused, with the reason', async () => {
  const { agent, run } = setUp();
  await expect(forkRun(agent, await run(), { at: 99 })).rejects.toThrow('at is 99');
  await expect(forkRun(agent, 'none')).rejects.toThrow('no record of run none');
});
