import { setTimeout as sleep } from 'node:timers/promises';
import { connectTemporal } from '@mull/temporal';
import { beforeAll, describe, expect, test } from 'vitest';
import { activitiesOf, collect, historyText, shownText, useCluster } from './cluster.js';
import { KEYS, scrambler } from './secrets.mjs';
import { never } from './world.mjs';

const cluster = useCluster('runs');
let spares;
beforeAll(async () => {
  [, ...spares] = await Promise.all([
    cluster.startWorker('only'),
    cluster.startWorker('leaving', { taskQueue: 'shifts', scrambled: true }),
  ]);
});

/** The model asks for these calls, then answers with their results. */
const calling =
  (...calls) =>
  (call) =>
    call.kind === 'tool'
      ? `${call.name} did ${call.input.item}`
      : call.results.length
        ? call.results.join('; ')
        : { calls };
const toolCalls = () => cluster.world.calls.filter(({ kind }) => kind === 'tool');
const statusOf = async ({ runId }) => {
  await cluster
    .workflow(runId)
    .result()
    .catch(() => {});
  return (await cluster.workflow(runId).describe()).status.name;
};

test("a stranger's strategy, effects, the router's own model, a peer and middleware all work across a pause", async () => {
  cluster.world.answer = (call) =>
    ({ draw: 'seven', deep: 'deep thought' })[call.name] ?? calling(['deploy', { item: 'web' }])(call);
  const run = await cluster.temporal.start('everything', 'Do it all.');
  const asked = [];
  const result = await run.result({ approve: (call) => asked.push(call) > 0 });

  expect(result.answer).toBe('seven | deep thought | deploy did WEB');
  expect(asked).toMatchObject([{ name: 'deploy', input: { item: 'WEB' }, scope: 'colleague#1' }]);
  expect(cluster.world.calls.map(({ name, activityType }) => `${activityType} ${name}`)).toEqual([
    'effect draw',
    'model deep',
    'model main',
    'tool deploy',
    'model main',
  ]);
  const workflow = cluster.workflow(run.runId);
  expect(await workflow.result()).toEqual({ status: 'completed', answer: result.answer });
  expect((await activitiesOf(workflow)).filter(({ completed }) => !completed)).toEqual([]);
});

test('keys reach the model and the tools, and never the history', async () => {
  cluster.world.answer = calling(['lookup', { item: 'needle' }]);
  const run = await cluster.temporal.start('react', 'Find it.');
  await run.result();
  expect(cluster.world.calls.map(({ key }) => key)).toEqual([
    `Bearer ${KEYS.model}`,
    KEYS.context,
    `Bearer ${KEYS.model}`,
  ]);
  const history = await historyText(cluster.workflow(run.runId));
  expect(history).toContain('lookup did needle');
  for (const key of Object.values(KEYS)) expect(history).not.toContain(key);
});

describe('approval', () => {
  test('each call waits for its own update, from any client', async () => {
    cluster.world.answer = calling(['deploy', { item: 'a' }], ['deploy', { item: 'b' }], ['lookup', { item: 'c' }]);
    const { runId } = await cluster.temporal.start('react', 'Deploy both.');
    const run = cluster.temporal.attach(runId);
    await expect.poll(() => toolCalls().length).toBe(1);
    const [a, b] = await run.pending();
    expect([a.input, b.input]).toEqual([{ item: 'a' }, { item: 'b' }]);
    await expect(run.approve({ nope: true })).rejects.toThrow(`no pending call "nope": choose from ${a.id}, ${b.id}`);
    await expect(run.approve({ [a.id]: 'yes' })).rejects.toThrow('true or false');

    await run.approve({ [a.id]: true });
    await expect.poll(() => toolCalls().length).toBe(2);
    expect(await run.pending()).toEqual([b]);
    await run.approve({ [b.id]: false });

    const events = await collect(run.events());
    expect(events.at(-1).result.answer).toMatch(/^deploy did a; .*the user declined it.*; lookup did c$/);
    expect(toolCalls().map(({ input }) => input.item)).toEqual(['c', 'a']);
    expect(events.filter(({ type }) => type === 'tool.approval').map(({ id }) => id)).toEqual([a.id, b.id]);
    await statusOf(run);
    await expect(run.approve({ [b.id]: true })).rejects.toMatchObject({ code: 'not_pending' });
  });

  test('a run that is cancelled while it waits keeps its usage, and never runs the tool', async () => {
    cluster.world.answer = calling(['deploy', { item: 'a' }]);
    const run = await cluster.temporal.start('react', 'Deploy.');
    await expect.poll(async () => (await activitiesOf(cluster.workflow(run.runId)))[0]?.completed).toBe(true);
    await run.cancel();
    expect(await run.result()).toMatchObject({ status: 'cancelled', usage: { modelCalls: 1 } });
    expect(await statusOf(run)).toBe('CANCELLED');
    expect(toolCalls()).toEqual([]);
  });
});

describe('a running call', () => {
  async function hanging(kind) {
    cluster.world.answer = (call) => (call.kind === kind ? never : calling(['charge', {}])(call));
    const run = await cluster.temporal.start('react', 'Hang.');
    await expect.poll(() => cluster.world.calls.at(-1)?.kind).toBe(kind);
    return [run, cluster.world.calls.at(-1)];
  }

  test.each(['model', 'tool'])('to a %s is aborted by a cancel', async (kind) => {
    const [run, call] = await hanging(kind);
    await run.cancel();
    expect((await run.result()).status).toBe('cancelled');
    await expect.poll(() => call.aborted).toBe(true);
    expect(await statusOf(run)).toBe('CANCELLED');
    await run.cancel();
  });

  test('is aborted when an operator terminates the workflow', async () => {
    const [run, call] = await hanging('tool');
    await cluster.workflow(run.runId).terminate('By hand');
    await expect(run.result()).rejects.toThrow(/closed from outside \(By hand\)/);
    await expect.poll(() => call.aborted).toBe(true);
  });
});

test('events come while the model is still speaking, and read the same afterwards', async () => {
  let heard;
  cluster.world.answer = async (_call, stream) => {
    stream('Once upon ');
    await new Promise((resolve) => (heard = resolve));
    return 'a time.';
  };
  const run = await cluster.temporal.start('react', 'Tell a story.');
  const live = [];
  for await (const event of run.events()) {
    live.push(event);
    if (event.type === 'text.delta') heard();
  }
  expect(shownText(live)).toBe('Once upon a time.');
  expect(live.map(({ seq }) => seq)).toEqual(live.map((_, at) => at + 1));
  expect([live[0].type, live.at(-1).type]).toEqual(['reasoning.start', 'reasoning.result']);
  expect(await collect(cluster.temporal.attach(run.runId).events())).toEqual(live);
});

describe('length', () => {
  test('history grows in step with the run', async () => {
    async function sizeAt(steps) {
      cluster.world.answer = ({ kind, input, results }) =>
        kind === 'tool'
          ? input.item.padEnd(8000, '.')
          : results.length < steps
            ? { calls: [['lookup', { item: `${results.length}` }]] }
            : 'Done.';
      const run = await cluster.temporal.start('tireless', 'Go on.');
      expect((await run.result()).usage.toolCalls).toBe(steps);
      return (await historyText(cluster.workflow(run.runId))).length;
    }
    expect((await sizeAt(20)) / (await sizeAt(5))).toBeLessThan(4.2);
  });

  test('a run that outgrows the history fails with a reason, before Temporal would end it', async () => {
    const run = await cluster.temporal.start('hoarder', 'Pile it up.');
    const { status, error } = await run.result();
    expect([status, error.code]).toEqual(['failed', 'run_too_long']);
    expect(error.message).toMatch(/20 MB.*split the task/);
    expect(await statusOf(run)).toBe('FAILED');
    // Read afterwards, the same history comes in a few very large pages.
    expect((await run.result()).error).toEqual(error);
  });

  test('a task that is too big is refused at once', async () => {
    await expect(cluster.temporal.start('react', 'x'.repeat(2 ** 21))).rejects.toThrow(/2.00 MB.*takes 1.5 MB/);
  });
});

test('mistakes are named', async () => {
  const { temporal } = cluster;
  const run = await temporal.start('raect', 'Hello.', { runId: 'taken' });
  await expect(run.result()).rejects.toThrow('no agent "raect": did you mean "react"?');
  await expect(temporal.start('react', 'Hello.', { runId: 'taken' })).rejects.toThrow('already a run taken');
  await expect(temporal.start('react', 'Hello.', { context: {} })).rejects.toThrow('no option "context"');
  for (const method of ['result', 'pending', 'cancel']) {
    await expect(temporal.attach('nobody')[method]()).rejects.toMatchObject({ code: 'unknown_run' });
  }
  expect((await (await temporal.start('react', ' ')).result()).error.code).toBe('empty_task');
});

test('a worker that is closed finishes its call and hands the run over, through a codec', async ({
  onTestFinished,
}) => {
  const [leaving] = spares;
  const temporal = await connectTemporal({ address: cluster.address, taskQueue: 'shifts', codecs: [scrambler] });
  onTestFinished(() => temporal.close());
  let exited;
  cluster.world.answer = async (call) => {
    if (call.kind === 'tool') {
      exited = leaving.stop('SIGTERM');
      // The call must end within the 30 s that a closing worker gives it, however slowly the other starts.
      await Promise.race([cluster.startWorker('arriving', { taskQueue: 'shifts', scrambled: true }), sleep(15_000)]);
    }
    return calling(['charge', { item: 'fare' }])(call);
  };
  const run = await temporal.start('react', 'Pay.');
  expect((await run.result()).answer).toBe('charge did fare');
  expect(cluster.world.calls.map(({ worker }) => worker)).toEqual(['leaving', 'leaving', 'arriving']);
  expect(await exited).toBe(0);
  expect(await historyText(cluster.workflow(run.runId))).not.toContain('did fare');
});
