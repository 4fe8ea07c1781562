import { expect, test } from 'vitest';
import { useCluster } from './cluster.js';

const cluster = useCluster('writes');
const toolCalls = () => cluster.world.calls.filter(({ kind }) => kind === 'tool');
const waiting = async (run, count) => {
  await expect.poll(() => run.pending(), { timeout: 30_000 }).toHaveLength(count);
  return run.pending();
};

test('a plan is reviewed once, and applied without its dropped write', async () => {
  const worker = await cluster.startWorker('one');
  const calls = ['a', 'b', 'c'].map((item) => ['charge', { item }]);
  cluster.world.answer = ({ kind, results }) => (kind === 'tool' ? 'ok' : results.length ? 'Charged.' : { calls });
  const run = await cluster.temporal.start('reviewed', 'Charge them.');
  const pending = await waiting(run, 3);
  expect(toolCalls()).toEqual([]);
  await run.approve(Object.fromEntries(pending.map(({ id, step }) => [id, step !== 2])));
  expect((await run.result()).changes.map(({ status }) => status)).toEqual(['done', 'denied', 'done']);
  expect(toolCalls().map(({ input }) => input.item)).toEqual(['a', 'c']);
  await worker.stop();
});

test('a paused run is taken over by a worker with a new strategy, and no write is repeated', async () => {
  const old = await cluster.startWorker('old');
  cluster.world.answer = () => 'ok';
  const run = await cluster.temporal.start('changing', 'Ship it.');
  const [{ id }] = await waiting(run, 1);
  await old.stop();
  await cluster.startWorker('new', { upgraded: true });
  await run.approve({ [id]: true });
  expect((await run.result()).answer).toBe('Shipped.');
  expect(toolCalls().map(({ name }) => name)).toEqual(['charge', 'deploy', 'lookup']);
});
