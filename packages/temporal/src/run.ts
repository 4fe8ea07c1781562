import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Approval,
  checkOptions,
  type Decision,
  isMullError,
  MullError,
  type PendingCall,
  type Result,
  type RunEvent,
} from '@mull/core';
import { ApplicationFailure, type Client, isGrpcServiceError, WorkflowNotFoundError } from '@temporalio/client';
import { follow, unknownRun } from './history.js';
import { APPROVE, PROVIDE, STEER, WAITING } from './protocol.js';
import { storyOf } from './story.js';

export interface ResultOptions<O = unknown> {
  /** Hears the run from its first event. */
  onEvent?(event: RunEvent<O>): void;
  /** Asked about each call that waits for approval. `'pause'` leaves it for someone else. */
  approve?(call: PendingCall, context: { signal: AbortSignal }): Approval | Decision | Promise<Approval | Decision>;
  /** Ends the wait, and not the run. */
  signal?: AbortSignal;
}

export interface TemporalRun<O = unknown> {
  /** Also its workflow's id. */
  readonly runId: string;
  /** Waits through pauses, so it is never `paused`. Rejects if the workflow closed and left no result. */
  result(options?: ResultOptions<O>): Promise<Result<O>>;
  /** From the first event to `reasoning.result`. Leaving early does not cancel the run. */
  events(options?: { signal?: AbortSignal }): AsyncIterableIterator<RunEvent<O>>;
  /** The calls that wait now, for approval or for a result. */
  pending(): Promise<PendingCall[]>;
  /** By pending call id. A call whose edited arguments do not validate draws a warning, and waits again. */
  approve(approvals: Record<string, Decision>): Promise<void>;
  /** The results of external tools, as JSON, by pending call id. */
  provide(results: Record<string, unknown>): Promise<void>;
  /** A steering message. Rejects if the run ends before it could be recorded. */
  steer(text: string): Promise<void>;
  /** Aborts the calls in flight. The result is then `cancelled`, unless the run had ended. */
  cancel(): Promise<void>;
}

/** gRPC's DEADLINE_EXCEEDED, FAILED_PRECONDITION and UNAVAILABLE. */
const NO_ANSWER: number[] = [4, 9, 14];

export function attach<O>(client: Client, runId: string): TemporalRun<O> {
  const workflow = client.workflow.getHandle(runId);
  const record = (signal?: AbortSignal) => follow(client, { workflowId: runId }, { signal });

  /** Temporal says "not found" of a workflow that has closed too. */
  async function unlessEnded<T>(request: Promise<T>, ended: () => T): Promise<T> {
    try {
      return await request;
    } catch (error) {
      if (!(error instanceof WorkflowNotFoundError)) throw refusalIn(error) ?? error;
      await workflow.describe().catch((cause) => Promise.reject(unknownRun(runId, cause)));
      return ended();
    }
  }

  const waiting = () => unlessEnded(workflow.query<string[]>(WAITING), () => []);
  const update = (name: string, so: string) => (given: unknown) =>
    unlessEnded(workflow.executeUpdate<void, [unknown]>(name, { args: [given] }), () => {
      throw new MullError('not_pending', `Run ${runId} has ended, so ${so}.`);
    });
  const approve = update(APPROVE, 'no call is waiting');

  async function* events(signal?: AbortSignal, onAsk?: (call: PendingCall) => void): AsyncGenerator<RunEvent<O>> {
    let last: RunEvent | undefined;
    for await (last of storyOf(record(signal), onAsk)) yield last as RunEvent<O>;
    if (last?.type === 'reasoning.result') return;
    const cause = await workflow.result().catch((error) => error);
    throw (
      refusalIn(cause) ??
      new MullError('interrupted', `Run ${runId} was closed from outside (${cause?.message}): start it again.`, {
        cause,
      })
    );
  }

  async function result(options: ResultOptions<O> = {}): Promise<Result<O>> {
    checkOptions('result', options, { onEvent: 'function', approve: 'function', signal: 'object' });
    const controller = new AbortController();
    const signal = AbortSignal.any([controller.signal, ...(options.signal ? [options.signal] : [])]);
    const latest = new Map<string, PendingCall>();
    async function decide(call: PendingCall) {
      latest.set(call.id, call);
      if (call.external) return;
      const current = () => !signal.aborted && latest.get(call.id) === call;
      if (!(await patiently(waiting, signal)).includes(call.id) || !current()) return;
      const answer = await options.approve?.(call, { signal });
      const decision = (typeof answer === 'object' && answer) || answer === true;
      if (answer !== 'pause' && current()) await patiently(() => approve({ [call.id]: decision }), signal);
    }
    // Not awaited, as someone else may decide first.
    const onAsk = (call: PendingCall) =>
      decide(call).catch((error) => (isMullError(error) && error.code === 'not_pending') || controller.abort(error));
    let last: RunEvent<O> | undefined;
    try {
      for await (last of events(signal, options.approve && onAsk)) options.onEvent?.(last);
      return (last as RunEvent<O> & { type: 'reasoning.result' }).result;
    } finally {
      controller.abort();
    }
  }

  async function pending(): Promise<PendingCall[]> {
    const ids = await waiting();
    if (!ids.length) return [];
    const calls = new Map<string, PendingCall>();
    for await (const { batch } of follow(client, { workflowId: runId }, { wait: false }))
      for (const call of batch?.asks ?? []) calls.set(call.id, call);
    return ids.flatMap((id) => calls.get(id) ?? []);
  }

  return {
    runId,
    result,
    events: ({ signal } = {}) => events(signal),
    pending,
    approve,
    provide: update(PROVIDE, 'no call is waiting'),
    steer: update(STEER, 'it takes no message'),
    cancel: () => unlessEnded<unknown>(workflow.cancel(), () => {}).then(() => {}),
  };
}

/** Queries and updates need a worker, and there may be none for a while. */
async function patiently<T>(request: () => Promise<T>, signal: AbortSignal): Promise<T> {
  while (true) {
    try {
      return await request();
    } catch (error) {
      const { cause } = error as Error;
      if (!isGrpcServiceError(cause) || !NO_ANSWER.includes(cause.code)) throw error;
      await sleep(1000, undefined, { signal });
    }
  }
}

/** The workflow's own refusals have a code and a message of mull's. */
function refusalIn(error: unknown): MullError | undefined {
  const cause = (error as Error | undefined)?.cause;
  return cause instanceof ApplicationFailure
    ? new MullError(cause.type ?? 'interrupted', cause.message, { cause })
    : undefined;
}
