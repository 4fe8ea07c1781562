import { createAgent, defineStrategy, defineTool } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { fakeWorkflow } from '../test/fake-workflow.js';

const never = new Promise(() => {});
const askThenTell = (name) =>
  scriptedModel(({ messages }) =>
    messages.length === 1 ? { calls: [{ name, input: { to: 'a' } }] } : JSON.stringify(messages.at(-1).content),
  );
const counter = (calls) => {
  const made = [];
  const strategy = defineStrategy({
    name: 'counter',
    async reason(_task, context) {
      for (let at = 0; at < calls; at++) await context.effect('count', () => made.push(at));
      return 'Counted.';
    },
  });
  return { made, agent: createAgent({ model: scriptedModel([]), strategy }) };
};

test('a run may make 2,500 calls, and the next is refused before it is made', async () => {
  expect(await fakeWorkflow(counter(2500).agent).pass()).toMatchObject({ status: 'completed' });

  const { agent, made } = counter(2501);
  const workflow = fakeWorkflow(agent);
  const error = { code: 'run_too_long', message: expect.stringMatching(/2500 calls.*split the task/) };
  expect(await workflow.pass()).toEqual({ status: 'failed', error });
  expect(made).toHaveLength(2500);
  expect((await workflow.events()).at(-1).result).toMatchObject({ status: 'failed', error });
});

test('a result of several megabytes travels in slices and comes back whole', async () => {
  const answer = '"\\😀é\u0001'.repeat(50_000);
  const strategy = defineStrategy({ name: 'big', reason: (_task, context) => context.effect('big', () => answer) });
  const workflow = fakeWorkflow(createAgent({ model: scriptedModel([]), strategy }));
  await workflow.pass();
  expect((await workflow.events()).at(-1).result.answer).toBe(answer);
  expect(Math.max(...workflow.reports.map((report) => Buffer.byteLength(JSON.stringify(report))))).toBeLessThan(
    2 ** 20,
  );
});

test.each([
  [false, 1, 'outcome is unknown'],
  [true, 2, 'sent'],
])('a tool with idempotent: %s whose worker is lost runs %i time(s)', async (idempotent, times, told) => {
  let runs = 0;
  const execute = () => (++runs === 1 ? never : 'sent');
  const workflow = fakeWorkflow(
    createAgent({ model: askThenTell('send'), tools: [defineTool({ name: 'send', idempotent, execute })] }),
  );
  void workflow.pass();
  await expect.poll(() => runs).toBe(1);
  expect((await workflow.pass()).answer).toContain(told);
  expect(runs).toBe(times);
});

test('a worker that was taken for dead can neither start a tool nor add to the record', async () => {
  let [wake, sent] = [undefined, 0];
  const call = { calls: [{ name: 'send' }] };
  const model = scriptedModel((_request, at) =>
    at ? [call, 'Sent.'][at - 1] : new Promise((resolve) => (wake = resolve)),
  );
  const workflow = fakeWorkflow(createAgent({ model, tools: [defineTool({ name: 'send', execute: () => ++sent })] }));
  void workflow.pass();
  await expect.poll(() => wake).toBeDefined();
  await workflow.pass();
  const entries = await workflow.entries();

  wake(call);
  await expect.poll(() => workflow.reports.at(-1)).toMatchObject({ pass: 1, calls: [{ name: 'send' }] });
  expect(sent).toBe(1);
  expect(await workflow.entries()).toEqual(entries);
});

test('a pass that follows the end of a run only passes its outcome on', async () => {
  const workflow = fakeWorkflow(createAgent({ model: scriptedModel(['Once.']) }));
  const outcome = await workflow.pass();
  expect(await workflow.pass()).toEqual(outcome);
  expect(workflow.reports.filter(({ text }) => text.includes('reasoning.result'))).toHaveLength(1);
});

test('a waiting call is announced again only when its arguments have changed', async () => {
  let to = 'a';
  const agent = createAgent({
    model: askThenTell('send'),
    tools: [defineTool({ name: 'send', input: { type: 'object' }, confirm: true, execute: (input) => input.to })],
    middleware: [{ tool: (call, next) => next({ ...call, input: { to } }) }],
  });
  const workflow = fakeWorkflow(agent);
  const asks = () => workflow.reports.filter((report) => report.asks).length;
  await workflow.pass();
  await workflow.pass();
  expect(asks()).toBe(1);
  to = 'b';
  expect((await workflow.pass()).status).toBe('paused');
  expect(asks()).toBe(2);
});

test("the agent's own approve is asked first", async () => {
  const tools = [defineTool({ name: 'send', confirm: true, execute: () => 'sent' })];
  const agent = createAgent({ model: askThenTell('send'), tools, approve: () => false });
  expect((await fakeWorkflow(agent).pass()).answer).toContain('declined');
});
