import { randomUUID } from 'node:crypto';
import { checkOptions, MullError, type RunOptions, type Task } from '@mull/core';
import { WorkflowExecutionAlreadyStartedError } from '@temporalio/client';
import { connect, TEMPORAL_RULES, type TemporalOptions } from './connection.js';
import { sizeOf } from './history.js';
import { MAX_INPUT_BYTES, MB } from './limits.js';
import { type RunInput, SILENCE_MS, VERSION, WORKFLOW } from './protocol.js';
import { attach, type TemporalRun } from './run.js';

export type StartOptions = Pick<RunOptions, 'history' | 'runId' | 'metadata'>;

export interface TemporalClient {
  /** Resolves once Temporal has the run. It waits there for a worker, and goes on without this process. */
  start<O = unknown>(agent: string, task: Task, options?: StartOptions): Promise<TemporalRun<O>>;
  /** A run that any process started, whether or not it has ended. */
  attach<O = unknown>(runId: string): TemporalRun<O>;
  close(): Promise<void>;
}

export async function connectTemporal(options: TemporalOptions = {}): Promise<TemporalClient> {
  checkOptions('connectTemporal', options, TEMPORAL_RULES);
  const { client, taskQueue } = await connect(options);
  return {
    async start(agent, task, own = {}) {
      checkOptions('start', own, { history: 'array', runId: 'string', metadata: 'object' });
      checkOptions('start', { agent: agent ?? null, task: task ?? null }, { agent: 'string', task: 'string|array' });
      const { runId = `run_${randomUUID().replaceAll('-', '')}`, history, metadata } = own;
      const input: RunInput = { version: VERSION, agent, task, history, metadata };
      if (sizeOf(input) > MAX_INPUT_BYTES) {
        const size = `${(sizeOf(input) / MB).toFixed(2)} MB, and a run on Temporal takes ${MAX_INPUT_BYTES / MB} MB`;
        throw new MullError(
          'bad_config',
          `The task, history and metadata come to ${size}: give files by url, or let a tool fetch them.`,
        );
      }
      await client.workflow
        .start(WORKFLOW, {
          workflowId: runId,
          taskQueue,
          args: [input],
          workflowIdReusePolicy: 'REJECT_DUPLICATE',
          workflowTaskTimeout: SILENCE_MS,
        })
        .catch((cause) => {
          if (!(cause instanceof WorkflowExecutionAlreadyStartedError)) throw cause;
          throw new MullError('bad_config', `There is already a run ${runId}: attach to it, or use another runId.`, {
            cause,
          });
        });
      return attach(client, runId);
    },
    attach: (runId) => attach(client, runId),
    close: () => client.connection.close(),
  };
}
