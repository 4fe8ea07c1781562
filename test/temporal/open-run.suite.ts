import { beforeAll, expect, test } from 'vitest';
import { collect, useCluster } from './cluster.js';

const cluster = useCluster('open');
beforeAll(() => cluster.startWorker('only'));

const requests = () => cluster.world.calls.filter(({ kind }) => kind === 'model').map(({ request }) => request);
/** The model makes these calls, then answers with their results. */
function play(...calls) {
  cluster.world.answer = (call) =>
    call.kind === 'tool' ? `${call.name} did ${call.input.item}` : call.results.join('; ') || { calls };
}
const waitingIds = async (run) => (await run.pending()).map(({ id }) => id);

test('an external result, an edit, a denial with a reason, and a message sent while it is paused', async () => {
  play(['locate', { item: 'me' }], ['deploy', { item: 'a' }], ['deploy', { item: 'b' }]);
  const run = await cluster.temporal.start('open', 'Go.');
  await expect.poll(() => waitingIds(run)).toHaveLength(3);
  await expect(run.approve({ call_0: true })).rejects.toThrow('no pending call "call_0"');
  await expect(run.provide({ call_1: 'x' })).rejects.toThrow('no pending call "call_1"');

  await run.approve({ call_1: { approved: true, input: { item: { not: 'text' } } } });
  await expect.poll(() => waitingIds(run)).toContain('call_1');
  await run.steer('Use euros.');
  await run.approve({
    call_1: { approved: true, input: { item: 'z' } },
    call_2: { approved: false, reason: 'Friday.' },
  });
  await run.provide({ call_0: { city: 'Accra' } });

  expect((await run.result()).answer).toMatch(/Accra.*deploy did z.*Friday/s);
  expect(requests().at(-1)).toContain('Use euros.');
  expect((await collect(run.events())).find(({ type }) => type === 'warning').message).toContain('Invalid arguments');
  await expect(run.steer('Too late.')).rejects.toThrow('has ended');
});

test('a message sent while a tool runs reaches the next call', async () => {
  play(['lookup', { item: 'a' }]);
  const { answer } = cluster.world;
  let run;
  cluster.world.answer = async (call) => {
    if (call.kind === 'tool') await run.steer('Use euros.');
    return answer(call);
  };
  run = await cluster.temporal.start('open', 'Go.');
  expect((await run.result()).unread).toBeUndefined();
  expect(requests().map((request) => request.includes('Use euros.'))).toEqual([false, true]);
});

test('progress, a hidden tool and a hand-off', async () => {
  const rounds = [
    {
      calls: [
        ['build', {}],
        ['charge', {}],
      ],
    },
    { calls: [['billing', {}]] },
    'Billed.',
  ];
  cluster.world.answer = () => rounds.shift();
  const run = await cluster.temporal.start('open', 'Go.');
  const { answer, messages } = await run.result();
  expect([answer, messages.at(-1).holder]).toEqual(['Billed.', 'billing']);
  expect(requests()[2]).toMatch(/linked.*in this step.*handed over/);
  const progress = (await collect(run.events())).filter(({ type }) => type === 'tool.progress');
  expect(progress.map(({ value }) => value)).toEqual(['compiling', 'linked']);
});

test('a long history is compacted, and a refused answer is in no event', async () => {
  cluster.world.answer = ({ request }) => (request.includes('keep notes') ? 'They chatted.' : 'It is hunter2.');
  const history = Array.from({ length: 60 }, (_, at) => ({
    role: at % 2 ? 'assistant' : 'user',
    content: 'Chat. '.repeat(60),
  }));
  const run = await cluster.temporal.start('open', 'Tell me.', { history });
  expect((await run.result()).error).toEqual({ code: 'guardrail', message: 'It holds a password.' });
  expect([requests().at(-1).includes('They chatted.'), requests().every(({ length }) => length < 12_000)]).toEqual([
    true,
    true,
  ]);
  expect(JSON.stringify(await collect(run.events()))).not.toContain('hunter2');
});
