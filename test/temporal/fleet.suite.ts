import { expect, test } from 'vitest';
import { activitiesOf, collect, shownText, useCluster } from './cluster.js';
import { never } from './world.mjs';

const cluster = useCluster('fleet');
const RUNS = 100;
/** The model and tool calls that one undisturbed run of each agent makes. */
const CALLS = { react: 5, tot: 7, plan: 4, flow: 2 };
const AGENTS = Object.keys(CALLS);

function reply({ kind, runId, request, results, input }) {
  if (kind === 'tool') return `${input.item} is fine`;
  if (runId.startsWith('react') && results.length < 2) {
    return { calls: [[results.length ? 'charge' : 'lookup', { item: 'order' }]] };
  }
  if (request.includes('Plan the work')) {
    const step = (id, item) => ({ id, description: `Check ${item}`, tool: 'lookup', arguments: { item } });
    return JSON.stringify({ steps: [step('s1', 'north'), step('s2', 'south')] });
  }
  if (request.includes('Suggest several')) {
    const after = request.includes('Moves so far') ? /Go (left|right)/.exec(request)[1] : '';
    const options = ['left', 'right'].map((way) => ({ text: `Go ${way} ${after}`, final: !!after }));
    return JSON.stringify({ options });
  }
  return request.includes('Rate each') ? '{"option1": 9, "option2": 7}' : `Answer of ${runId}.`;
}

/** Picks a worker, and three of its runs: one to lose a `charge`, one a `lookup`, and one a request to the model. */
function mark(firstCalls) {
  const { worker } = firstCalls.find(({ runId }) => runId.startsWith('react'));
  const own = firstCalls.filter((call) => call.worker === worker).map(({ runId }) => runId);
  const [charge, main, lookup] = ['react', 'flow', 'plan'].flatMap((agent) => own.filter((id) => id.startsWith(agent)));
  return { worker, charge, main, lookup };
}

test('100 agents finish on two workers though one is killed midway, and no completed call is repeated', async () => {
  const { world, temporal } = cluster;
  const workers = await Promise.all(
    ['one', 'two'].map((name) => cluster.startWorker(name, { maxConcurrentRuns: RUNS / 2 })),
  );
  const total = (RUNS / AGENTS.length) * Object.values(CALLS).reduce((sum, calls) => sum + calls);
  // No call is answered until every run has made its first, so each worker has half of them.
  let release;
  const underWay = new Promise((resolve) => (release = resolve));
  // One call of each sort is sure to be cut off. The kill takes the victim's other runs wherever they are.
  const cut = {};
  let [victim, marked, killedAt] = [];
  world.answer = async (call, stream) => {
    if (world.calls.length === RUNS) release();
    await underWay;
    marked ??= mark(world.calls.slice(0, RUNS));
    victim = workers.find(({ name }) => name === marked.worker);
    if (marked[call.name] === call.runId) cut[call.name] ??= call;
    if (Object.keys(cut).length === 3 && world.calls.length >= total / 2 && !killedAt) {
      killedAt = world.calls.length;
      void victim.stop('SIGKILL');
    }
    if (cut[call.name] !== call) return reply(call);
    if (call.kind === 'model') stream('Half an ans');
    return never;
  };

  const runs = await Promise.all(
    Array.from({ length: RUNS }, (_, at) => {
      const agent = AGENTS[at % AGENTS.length];
      return temporal.start(agent, `Task ${at}.`, { runId: `${agent}-${at}` });
    }),
  );
  await Promise.all(runs.map(({ runId }) => cluster.workflow(runId).result()));
  expect(victim.child.signalCode).toBe('SIGKILL');

  let [moved, repeated] = [0, 0];
  for (const run of runs) {
    const { runId } = run;
    const events = await collect(run.events());
    const { result } = events.at(-1);
    expect(result).toMatchObject({ status: 'completed', answer: `Answer of ${runId}.` });
    expect(shownText(events)).toBe(result.answer);
    expect(events.filter(({ type }) => type === 'reasoning.start')).toHaveLength(1);
    const expected = CALLS[runId.split('-')[0]];
    expect(result.usage.modelCalls + result.usage.toolCalls, runId).toBe(expected);
    expect(events.filter(({ type }) => /^(model|tool)\.result$/.test(type))).toHaveLength(expected);

    const activities = await activitiesOf(cluster.workflow(runId));
    const calls = world.calls.filter((call) => call.runId === runId);
    for (const [at, call] of calls.entries()) {
      const activity = activities.find(({ id }) => id === call.activityId);
      expect(activity.type).toBe(call.kind);
      if (!calls.slice(at + 1).some(({ request }) => request === call.request)) continue;
      repeated++;
      expect([call.worker, activity.completed], `${runId} repeated ${call.request}`).toEqual([victim.name, false]);
      expect(call.name).not.toBe('charge');
    }
    if (activities.filter(({ type }) => type === 'reason').length > 1) moved++;
  }

  const survivor = workers.find((worker) => worker !== victim);
  const again = ({ runId, request }) => world.calls.filter((call) => call.runId === runId && call.request === request);
  expect(again(cut.main).map(({ worker }) => worker)).toEqual([victim.name, survivor.name]);
  expect(again(cut.lookup).map(({ worker }) => worker)).toEqual([victim.name, survivor.name]);
  expect(again(cut.charge)).toHaveLength(1);
  expect(world.calls.findLast(({ runId }) => runId === cut.charge.runId).results[1]).toMatch(/outcome is unknown/);
  console.log(
    `${RUNS} runs completed. The kill came at call ${killedAt} of ${world.calls.length}, and moved ${moved} runs.`,
    `${repeated} calls that it cut off were made again, and none that had completed.`,
  );
}, 300_000);
