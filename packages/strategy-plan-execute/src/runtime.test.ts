import { createAgent, defineTool } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, it, vi } from 'vitest';
import { call, harness, plan, said, states } from '../test/harness.js';

const stuck = plan(call('a', 'echo', { text: 'found' }), call('b', 'gate', { key: 'b' }), call('c', 'echo', {}, 'b'));

it('closes with the finished results when time runs out', async () => {
  const { agent, model } = harness([stuck, 'So far: found.'], {}, { limits: { totalTimeoutMs: 1500 } });
  const result = await agent.run('go');
  expect(result).toMatchObject({ status: 'limited', reason: 'time', answer: 'So far: found.' });
  expect(states(result)).toEqual({ a: 'done', b: 'failed', c: 'skipped' });
  expect(said(model.requests[1])).toContain('"result":"found"');
});

it('keeps to maxModelCalls across concurrent steps', async () => {
  const thinking = plan(...['a', 'b', 'c', 'd'].map((id) => ({ id, description: `Think of ${id}` })));
  const { agent, model } = harness([thinking, 'one', 'two', 'closing'], {}, { limits: { maxModelCalls: 4 } });
  expect(await agent.run('go')).toMatchObject({ status: 'limited', reason: 'calls', answer: 'closing' });
  expect(said(model.requests[3])).toMatch(/"result":"one".*"result":"two"/s);
});

it('gives a step four rounds, then asks what it has', async () => {
  const { agent, log } = harness((request, at) => {
    if (!at) return plan({ id: 'a', description: 'Dig' });
    return request.tools.length && request.toolChoice !== 'none'
      ? { calls: [{ name: 'double', input: { n: at } }] }
      : 'some';
  });
  expect(await agent.run('go')).toMatchObject({ status: 'completed', confident: false });
  expect(log).toHaveLength(4);
});

it('starts nothing once cancelled', async () => {
  const { agent, gates, log, model } = harness([stuck]);
  const controller = new AbortController();
  const running = agent.run('go', { signal: controller.signal });
  await vi.waitFor(() => expect(gates.has('b')).toBe(true));
  controller.abort();
  gates.get('b')();
  expect((await running).status).toBe('cancelled');
  expect(log).toHaveLength(2);
  expect(model.requests).toHaveLength(1);
});

it('replays steps in the order that they finished, with no call', async () => {
  const both = plan(call('a', 'gate', { key: 'a' }), call('b', 'gate', { key: 'b' }), call('c', 'fail', {}, 'b'));
  const { agent, gates, log, model } = harness([both, plan({ id: 'd', description: 'Think' }), 'idea', 'done']);
  const running = agent.run('go');
  await vi.waitFor(() => gates.get('b')());
  await vi.waitFor(() => expect(log).toHaveLength(3));
  gates.get('a')();
  const live = await running;
  const replayed = await agent.replay(live.runId);
  expect(replayed).toMatchObject({ answer: 'done', replayed: true, trace: { steps: live.trace.steps } });
  expect([log.length, model.requests.length]).toEqual([3, 4]);
});

it.each([true, false])('resumes a pause inside a peer, approved: %s', async (approved) => {
  const refund = vi.fn(() => 'refunded');
  const clerk = createAgent({
    model: scriptedModel([{ calls: [{ name: 'refund' }] }, 'Handled.']),
    tools: [defineTool({ name: 'refund', confirm: true, execute: refund })],
  });
  const steps = plan(
    call('a', 'agent__clerk', { message: 'Refund it' }),
    call('b', 'echo', { text: 'beside' }),
    call('c', 'echo', { text: '{{a.output}}' }),
  );
  const tools = [clerk.asTool({ name: 'agent__clerk' })];
  const { agent, log } = harness([steps, 'done'], {}, { tools, approve: () => 'pause' });
  const paused = await agent.run('go');
  expect(paused).toMatchObject({ status: 'paused', pending: [{ name: 'refund' }] });
  expect(states(paused)).toEqual({ a: 'running', b: 'done', c: 'pending' });
  const result = await agent.resume(paused.runId, { approvals: { [paused.pending[0].id]: approved } });
  expect(result.answer).toBe('done');
  expect(refund).toHaveBeenCalledTimes(approved ? 1 : 0);
  expect(log.map(({ text }) => text)).toEqual(['beside', 'Handled.']);
});

it('resumes two paused steps one at a time, one of them in a sub-run', async () => {
  const steps = plan(call('a', 'pay', { to: 'a' }), { id: 'b', description: 'Pay b' });
  const script = [steps, { calls: [{ name: 'pay', input: { to: 'b' } }] }, 'b is paid', 'done'];
  const { agent, log } = harness(script, {}, { approve: () => 'pause' });
  let result = await agent.run('go');
  for (const left of [2, 1]) {
    expect(result.pending).toHaveLength(left);
    result = await agent.resume(result.runId, { approvals: { [result.pending.at(-1).id]: true } });
  }
  expect(result).toMatchObject({ answer: 'done', confident: true });
  expect(log.map(({ to }) => to)).toEqual(['b', 'a']);
});

it('keeps concurrent runs apart', async () => {
  const { agent } = harness((request) =>
    request.output
      ? plan(call('a', 'double', { n: Number.parseInt(said(request), 10) }))
      : /"result":"(\d+)"/.exec(said(request))[1],
  );
  const results = await Promise.all([1, 2, 3, 4].map((n) => agent.run(`${n}`)));
  expect(results.map(({ answer }) => answer)).toEqual(['2', '4', '6', '8']);
});
