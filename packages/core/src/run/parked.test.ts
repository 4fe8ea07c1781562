import { createAgent, createInbox, direct, memoryJournal } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, it, vi } from 'vitest';
import { calls, observations, spyTool, strategyOf } from '../../test/kit.js';

const STEPS = 30;

/** Pauses at each step. `resumeWith` may change how each resume is made. With `cold`, none can find the run in memory. */
async function longRun({ cold = false, external = false, resumeWith = () => ({}) } = {}) {
  const contexts = [];
  const edit = spyTool('edit', ({ n }, { context }) => contexts.push(context) && `edited ${n}`, {
    confirm: !external,
    external,
  });
  const model = scriptedModel(({ messages }) => {
    const n = observations(messages).length;
    return n < STEPS ? calls(['edit', { n }]) : 'Done.';
  });
  let starts = 0;
  const strategy = strategyOf((task, c) => ++starts && direct.reason(task, c));
  const options = {
    strategy,
    tools: [edit.tool],
    approve: () => 'pause',
    journal: memoryJournal(),
    limits: { maxSteps: 99 },
  };
  const agent = () => createAgent({ ...options, model: cold ? { ...model } : model });
  const passes = [];
  let result = await agent().run('Go.', { runId: 'r' });
  for (let n = 0; result.pending; n++) {
    const [{ id }] = result.pending;
    const [events, before] = [[], result];
    const answer = external ? { results: { [id]: n } } : { approvals: { [id]: n % 7 > 0 } };
    const copy = JSON.stringify(before);
    result = await agent().resume('r', {
      ...answer,
      onEvent: (event) => events.push(event),
      ...(await resumeWith(n, agent)),
    });
    expect(JSON.stringify(before)).toBe(copy);
    const { status, messages, changes, pending, usage, trace } = result;
    const told = events.filter(({ type }) => type !== 'tool.approval').map(({ type, id }) => [type, id]);
    passes.push({ status, messages, changes, pending, usage, steps: trace.steps.length, told });
  }
  return { result, passes, starts, contexts, agent, model };
}

it.each([false, true])(
  'a long run goes on from memory, just as it would from its journal (external: %s)',
  async (external) => {
    const [warm, cold] = [await longRun({ external }), await longRun({ external, cold: true })];
    expect(warm.passes).toEqual(cold.passes);
    expect([cold.starts, warm.starts < STEPS * 0.6]).toEqual([STEPS + 1, true]);
    expect(await warm.agent().replay('r')).toEqual({ ...warm.result, replayed: true });
  },
);

it('is replayed when its context has changed', async () => {
  const { contexts, starts } = await longRun({ resumeWith: (n) => ({ context: { token: n } }) });
  expect([contexts.at(-1), starts]).toEqual([{ token: STEPS - 1 }, STEPS + 1]);
});

it('is not woken once it has been cancelled elsewhere', async () => {
  const resumeWith = async (n, agent) =>
    void (n === 20 && (await createAgent({ ...agent().options, model: scriptedModel([]) }).cancel('r')));
  await expect(longRun({ resumeWith })).rejects.toThrow('withdrawn');
});

it('hears a new inbox, and holds no timer while it is parked', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  try {
    const { model } = await longRun({
      resumeWith(n) {
        expect(vi.getTimerCount()).toBe(0);
        const inbox = createInbox();
        if (n === 25) inbox.send('Hurry.');
        return { inbox };
      },
    });
    expect(JSON.stringify(model.requests.at(-1).messages)).toContain('Hurry.');
  } finally {
    vi.useRealTimers();
  }
});
