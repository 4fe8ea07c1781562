import { Context } from '@temporalio/activity';
import type { Client } from '@temporalio/client';
import { ApplicationFailure, ApplicationFailureCategory } from '@temporalio/common';
import { follow } from './history.js';
import { type Host, type Line, runPass } from './pass.js';
import { type CallTicket, type PassInput, REPORT } from './protocol.js';
import type { Switchboard } from './switchboard.js';

/** Cancellation comes back with a heartbeat, so this is how long it can take. */
export const HEARTBEAT_MS = 1000;

async function heartbeating<T>(work: Promise<T>): Promise<T> {
  const context = Context.current();
  const timer = setInterval(() => context.heartbeat(), HEARTBEAT_MS);
  return work.finally(() => clearInterval(timer));
}

/** For the queue that all workers share. */
export const passActivities = (host: Host, client: Client) => ({
  async reason(input: PassInput) {
    const context = Context.current();
    const { workflowId = '', runId } = context.info.workflowExecution ?? {};
    const workflow = client.workflow.getHandle(workflowId, runId);
    const stopped: Line['stopped'] = context.cancelled.catch(({ message }: Error) =>
      message === 'WORKER_SHUTDOWN' ? 'closing' : context.cancellationDetails?.cancelRequested ? 'cancelled' : 'lost',
    );
    const line: Line = {
      runId: workflowId,
      send: (report) => workflow.signal(REPORT, report),
      follow: () => follow(client, { workflowId, runId }),
      stopped,
    };
    return heartbeating(runPass(host, line, input));
  },
});

/** For the worker's own queue. A failure says little, as middleware may keep the real one out of the record. */
export function callActivities(switchboard: Switchboard) {
  async function call(ticket: CallTicket): Promise<void> {
    const end = await heartbeating(switchboard.answer(ticket));
    if (end === 'completed') return;
    const message =
      end === 'failed' ? 'The call failed, and the run was told why.' : 'The run stopped waiting for the call.';
    throw ApplicationFailure.create({
      message,
      type: end,
      nonRetryable: true,
      category: ApplicationFailureCategory.BENIGN,
    });
  }
  return { model: call, tool: call, effect: call };
}
