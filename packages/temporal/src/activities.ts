import { Context } from '@temporalio/activity';
import type { Client } from '@temporalio/client';
import { ApplicationFailure, ApplicationFailureCategory } from '@temporalio/common';
import { follow } from './history.js';
import { type Host, type Line, runPass } from './pass.js';
import { type CallTicket, type PassInput, REPORT, SILENCE_MS } from './protocol.js';

export const HEARTBEAT_MS = SILENCE_MS / 4;

async function heartbeating<T>(work: Promise<T>): Promise<T> {
  const context = Context.current();
  const timer = setInterval(() => context.heartbeat(), HEARTBEAT_MS);
  return work.finally(() => clearInterval(timer));
}

/** The activities of the queue that all workers share, and of this worker's own. */
export function activitiesOf(host: Host, client: Client) {
  const cancellers = new Map<string | undefined, () => void>();
  const listeners = new Map<string | undefined, (messages: string[]) => void>();

  async function reason(input: PassInput) {
    const context = Context.current();
    const { workflowId = '', runId } = context.info.workflowExecution ?? {};
    const workflow = client.workflow.getHandle(workflowId, runId);
    const stopped: Line['stopped'] = new Promise((stop) => {
      cancellers.set(runId, () => stop('cancelled'));
      context.cancelled.catch(({ message }: Error) => {
        if (message === 'WORKER_SHUTDOWN') stop('closing');
        else stop(context.cancellationDetails?.cancelRequested ? 'cancelled' : 'lost');
      });
    });
    const line: Line = {
      runId: workflowId,
      send: (report) => workflow.signal(REPORT, report),
      follow: () => follow(client, { workflowId, runId }),
      stopped,
      onMessages: (listener) => void listeners.set(runId, listener),
    };
    return heartbeating(runPass(host, line, input)).finally(() => {
      cancellers.delete(runId);
      listeners.delete(runId);
    });
  }

  /** A failure says little, as middleware may keep the real one out of the record. */
  async function call(ticket: CallTicket): Promise<void> {
    const end = await heartbeating(host.switchboard.answer(ticket));
    if (end === 'completed') return;
    throw ApplicationFailure.create({
      message: end === 'failed' ? 'The call failed, and the run was told why.' : 'The run stopped waiting for it.',
      type: end,
      nonRetryable: true,
      category: ApplicationFailureCategory.BENIGN,
    });
  }

  const cancel = async () => cancellers.get(Context.current().info.workflowExecution?.runId)?.();

  const steer = async (messages: string[]) =>
    listeners.get(Context.current().info.workflowExecution?.runId)?.(messages);

  return { shared: { reason }, own: { model: call, tool: call, effect: call, cancel, steer } };
}
