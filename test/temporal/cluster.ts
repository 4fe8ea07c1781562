import { connectTemporal } from '@mull/temporal';
import { afterAll, beforeAll, beforeEach, inject } from 'vitest';
import { startWorkerProcess } from './processes.mjs';
import { sdk } from './sdk.mjs';
import { startWorld } from './world.mjs';

/** A world, a client and a way to start workers, on a task queue of their own, for the length of a suite. */
export function useCluster(taskQueue: string) {
  const address = inject('address');
  const workers = [];
  let raw;
  const cluster = {
    address,
    world: undefined,
    temporal: undefined,
    async startWorker(name, options = {}) {
      const worker = await startWorkerProcess({ name, address, taskQueue, world: cluster.world.url, ...options });
      workers.push(worker);
      return worker;
    },
    /** The workflow as Temporal's own client sees it. */
    workflow: (runId) => raw.workflow.getHandle(runId),
  };
  beforeAll(async () => {
    const { Client, Connection } = sdk('client');
    cluster.world = await startWorld();
    cluster.temporal = await connectTemporal({ address, taskQueue });
    raw = new Client({ connection: await Connection.connect({ address }) });
  });
  beforeEach(() => {
    cluster.world.calls.length = 0;
  });
  afterAll(async () => {
    await Promise.all(workers.map((worker) => worker.stop()));
    await Promise.all([cluster.temporal.close(), raw.connection.close()]);
    cluster.world.close();
  });
  return cluster;
}

/** Each activity of a workflow, in the order scheduled. */
export async function activitiesOf(workflow) {
  const { events } = await workflow.fetchHistory();
  const completed = new Set(events.map((event) => `${event.activityTaskCompletedEventAttributes?.scheduledEventId}`));
  return events.flatMap(({ eventId, activityTaskScheduledEventAttributes: scheduled }) =>
    scheduled
      ? [{ id: scheduled.activityId, type: scheduled.activityType.name, completed: completed.has(`${eventId}`) }]
      : [],
  );
}

/** The bytes of a workflow's whole history, as text. */
export async function historyText(workflow) {
  const history = await workflow.fetchHistory();
  return Buffer.from(history.constructor.encode(history).finish()).toString();
}

export const collect = async (events) => {
  const all = [];
  for await (const event of events) all.push(event);
  return all;
};

/** What a listener is left with. */
export const shownText = (events) =>
  events.reduce(
    (text, event) => (event.type === 'text.discard' ? '' : event.type === 'text.delta' ? text + event.text : text),
    '',
  );
