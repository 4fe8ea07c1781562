import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { type Agent, type AgentOptions, checkOptions, type JsonObject, MullError } from '@mull/core';
import { activitiesOf, HEARTBEAT_MS } from './activities.js';
import { connect, TEMPORAL_RULES, type TemporalOptions } from './connection.js';
import { loadRuntime } from './runtime.js';
import { Switchboard } from './switchboard.js';

export interface WorkerOptions<C = unknown> extends TemporalOptions {
  /** A run asks for one by its `name`. The workflow's history takes the place of its `journal`. */
  agents: readonly Pick<Agent<C, unknown>, 'options'>[];
  /** Makes a run's `context`, each time that it comes to this worker. It is never stored, so it may hold keys. */
  context?(run: { runId: string; agent: string; metadata?: JsonObject }): C | Promise<C>;
  /** Runs that wait for approval do not count. Default 100. */
  maxConcurrentRuns?: number;
}

export interface TemporalWorker {
  /** Resolves once the worker has closed, and rejects if it broke down. */
  readonly closed: Promise<void>;
  /** Gives calls in flight 30 s to finish, and hands the runs to other workers. */
  close(): Promise<void>;
}

/** The runs' own limits bound their calls, and a call that had to queue here would spend its run's time. */
const CALL_SLOTS = 100_000;

/** Takes runs of these agents from a Temporal task queue, until it is closed. */
export async function startWorker<C = unknown>(options: WorkerOptions<C>): Promise<TemporalWorker> {
  checkOptions('startWorker', options, {
    ...TEMPORAL_RULES,
    agents: 'array',
    context: 'function',
    maxConcurrentRuns: 'count',
  });
  const { context, maxConcurrentRuns = 100 } = options;
  const agents = byName(options.agents);
  const { client, server, taskQueue, namespace, dataConverter } = await connect(options);
  const opened: { close(): Promise<void> }[] = [client.connection];
  const disconnect = async () => void (await Promise.allSettled(opened.map((each) => each.close())));
  try {
    const { NativeConnection, Worker } = await loadRuntime();
    const connection = await NativeConnection.connect(server);
    opened.push(connection);
    const host = { agents, context, switchboard: new Switchboard(), queue: `${taskQueue}-calls-${randomUUID()}` };
    const shared = { connection, namespace, dataConverter, maxHeartbeatThrottleInterval: HEARTBEAT_MS };
    const activities = activitiesOf(host, client);
    const runs = await Worker.create({
      ...shared,
      taskQueue,
      workflowsPath: fileURLToPath(new URL('./workflow.js', import.meta.url)),
      activities: activities.shared,
      // They share one thread, so more would only wait, and time out together on a busy machine.
      maxConcurrentWorkflowTaskExecutions: 10,
      maxConcurrentActivityTaskExecutions: Math.min(maxConcurrentRuns, CALL_SLOTS),
    });
    const calls = await Worker.create({
      ...shared,
      taskQueue: host.queue,
      activities: activities.own,
      maxConcurrentActivityTaskExecutions: CALL_SLOTS,
    });
    const stop = (worker: typeof runs) => worker.getState() === 'RUNNING' && worker.shutdown();
    // Calls are served until the last run has left.
    const loops = [runs.run().finally(() => stop(calls)), calls.run().finally(() => stop(runs))];
    const closed = Promise.allSettled(loops).then(async () => {
      await disconnect();
      await Promise.all(loops);
    });
    return {
      closed,
      close() {
        stop(runs);
        return closed;
      },
    };
  } catch (error) {
    await disconnect();
    throw error;
  }
}

function byName(agents: WorkerOptions<never>['agents'] = []): Map<string, AgentOptions> {
  const refusal = (message: string) => new MullError('bad_config', `startWorker: ${message}`);
  if (!agents.length) throw refusal('agents is empty: pass at least one from createAgent.');
  const named = new Map<string, AgentOptions>();
  for (const [at, agent] of agents.entries()) {
    const name = agent?.options?.name;
    if (!name) throw refusal(`agents[${at}] has no name, which is how a run asks for it: pass createAgent({ name }).`);
    if (named.has(name)) throw refusal(`two agents are named "${name}": rename one.`);
    named.set(name, agent.options as AgentOptions);
  }
  return named;
}
