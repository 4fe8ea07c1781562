// Runs in Temporal's sandbox. Histories are replayed against it, so a change to its commands needs `patched`.
import {
  ActivityCancellationType,
  ActivityFailure,
  ApplicationFailure,
  CancellationScope,
  CancelledFailure,
  condition,
  defineQuery,
  defineSignal,
  defineUpdate,
  scheduleActivity,
  setHandler,
  workflowInfo,
} from '@temporalio/workflow';
import { MAX_HISTORY_EVENTS, MAX_REPORTS, tooLong } from './limits.js';
import {
  APPROVE,
  type CallTicket,
  type PassInput,
  type PassOutcome,
  REPORT,
  type Report,
  SILENCE_MS,
  WAITING,
} from './protocol.js';

const MAX_LOST_PASSES = 10;
/** Temporal allows 2,000. */
const MAX_OPEN_CALLS = 500;
/** The agent's own limits end a call or a run. Temporal only watches that the worker lives. */
const TIMEOUTS = { startToCloseTimeout: '3650 days', heartbeatTimeout: SILENCE_MS } as const;

const failure = ({ code, message }: { code: string; message: string }) =>
  ApplicationFailure.nonRetryable(message, code);

/** Hands the run to one worker after another, schedules the calls that it asks for, and holds approvals. */
export async function mullRun(): Promise<PassOutcome> {
  const next: PassInput = { pass: 0, approvals: {}, cancelled: false };
  const waiting = new Set<string>();
  const decisions = new Map<string, boolean>();
  let calls: CancellationScope | undefined;
  /** Of the worker that has the run, once it has asked for a call. */
  let queue: string | undefined;
  let [open, reports, heard, lost] = [0, 0, 0, 0];

  async function schedule(ticket: CallTicket) {
    while (open >= MAX_OPEN_CALLS) await condition(() => open < MAX_OPEN_CALLS);
    open++;
    // A second delivery joins the first, so Temporal's retries cannot repeat a call.
    await scheduleActivity(ticket.kind, [ticket], {
      ...TIMEOUTS,
      taskQueue: queue,
      summary: ticket.name,
      cancellationType: ActivityCancellationType.TRY_CANCEL,
    }).finally(() => open--);
  }

  setHandler(defineSignal<[Report]>(REPORT), (report) => {
    if (++reports > MAX_REPORTS || workflowInfo().historyLength > MAX_HISTORY_EVENTS) {
      throw failure(tooLong(`${workflowInfo().historyLength} history events`));
    }
    // As for a reader of the history, a report counts until a later pass has made one.
    if (report.pass < heard) return;
    heard = report.pass;
    for (const id of report.asks ?? []) {
      waiting.add(id);
      // It is asked about again only when its arguments have changed.
      decisions.delete(id);
    }
    // A worker that was taken for dead may come back. It gets no more calls.
    if (report.pass !== next.pass) return;
    queue = report.queue ?? queue;
    // A call's outcome reaches the strategy through the journal.
    for (const ticket of report.calls ?? []) calls?.run(() => schedule(ticket)).catch(() => {});
  });
  setHandler(defineQuery<string[]>(WAITING), () => [...waiting]);
  setHandler(
    defineUpdate<void, [Record<string, boolean>]>(APPROVE),
    (approvals) => {
      for (const [id, approved] of Object.entries(approvals)) {
        waiting.delete(id);
        decisions.set(id, approved);
      }
    },
    { validator: (approvals) => checkApprovals(approvals, waiting) },
  );
  CancellationScope.current().cancelRequested.catch(() => {
    next.cancelled = true;
    // The worker would otherwise hear of it only with its next heartbeat.
    const options = { taskQueue: queue, scheduleToCloseTimeout: SILENCE_MS };
    if (queue) CancellationScope.nonCancellable(() => scheduleActivity('cancel', [], options)).catch(() => {});
  });

  while (true) {
    next.pass++;
    calls = next.cancelled ? undefined : new CancellationScope();
    const outcome = await runPass(next);
    if (outcome) await CancellationScope.nonCancellable(async () => open && condition(() => !open, SILENCE_MS));
    calls?.cancel();
    calls = queue = undefined;

    if (!outcome && ++lost >= MAX_LOST_PASSES) {
      const message = `The run has lost its worker ${lost} times: see the workers' logs, as it may be what ends them.`;
      throw failure({ code: 'interrupted', message });
    }
    if (!outcome || outcome.status === 'handed-over') continue;
    if (outcome.status === 'paused') {
      const { pending } = outcome;
      for (const id of waiting) if (!pending.includes(id)) waiting.delete(id);
      await CancellationScope.nonCancellable(() =>
        condition(() => next.cancelled || pending.some((id) => decisions.has(id))),
      );
      next.approvals = Object.fromEntries([...decisions].filter(([id]) => pending.includes(id)));
      continue;
    }
    waiting.clear();
    if (outcome.status === 'failed') throw failure(outcome.error);
    if (outcome.status === 'cancelled') throw new CancelledFailure('The run was cancelled.');
    return outcome;
  }
}

/** Gives nothing if the worker was lost. A cancelled run still gets a pass, which writes its result. */
async function runPass(input: PassInput): Promise<PassOutcome | undefined> {
  const start = () =>
    scheduleActivity<PassOutcome>('reason', [input], {
      ...TIMEOUTS,
      retry: { maximumAttempts: 1 },
      cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
      // Or the worker that happens to hold the workflow would take every pass.
      allowEagerDispatch: false,
    });
  try {
    return await (input.cancelled ? CancellationScope.nonCancellable(start) : start());
  } catch (error) {
    if (error instanceof ActivityFailure || error instanceof CancelledFailure) return undefined;
    throw error;
  }
}

function checkApprovals(approvals: unknown, waiting: Set<string>): void {
  const given = typeof approvals === 'object' && !Array.isArray(approvals) ? Object.entries(approvals ?? {}) : [];
  if (!given.length || given.some(([, approved]) => typeof approved !== 'boolean')) {
    throw failure({ code: 'bad_config', message: 'Give true or false for each call, as in { "call00001": true }.' });
  }
  const [unknown] = given.find(([id]) => !waiting.has(id)) ?? [];
  if (unknown === undefined) return;
  const fix = waiting.size ? `choose from ${[...waiting].join(', ')}` : 'no call is waiting';
  throw failure({
    code: 'not_pending',
    message: `Run ${workflowInfo().workflowId} has no pending call "${unknown}": ${fix}.`,
  });
}
