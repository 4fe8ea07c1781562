// Runs in Temporal's sandbox. Histories are replayed against it, so a change to its commands needs `patched`.
import type { Decision } from '@mull/core';
import {
  ActivityCancellationType,
  ActivityFailure,
  ApplicationFailure,
  allHandlersFinished,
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
  PROVIDE,
  REPORT,
  type Report,
  SILENCE_MS,
  STEER,
  WAITING,
} from './protocol.js';

const MAX_LOST_PASSES = 10;
/** Temporal allows 2,000. */
const MAX_OPEN_CALLS = 500;
/** The agent's own limits end a call or a run. Temporal only watches that the worker lives. */
const TIMEOUTS = { startToCloseTimeout: '3650 days', heartbeatTimeout: SILENCE_MS } as const;

const failure = ({ code, message }: { code: string; message: string }) =>
  ApplicationFailure.nonRetryable(message, code);

/** Hands the run to one worker after another, schedules the calls that it asks for, and holds what people send it. */
export async function mullRun(): Promise<PassOutcome> {
  const next: PassInput = { pass: 0, approvals: {}, cancelled: false };
  const waiting = new Set<string>();
  const external = new Set<string>();
  /** A decision or a result, by the id of its call. */
  const answers = new Map<string, unknown>();
  const steering = { messages: [] as string[], handed: 0, journaled: 0, paused: false, ended: false };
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

  /** A pass is given the messages so far as it starts, and later ones once its worker is known. */
  function handOnMessages() {
    const { messages, handed } = steering;
    if (!queue || handed === messages.length) return;
    steering.handed = messages.length;
    const options = { taskQueue: queue, scheduleToCloseTimeout: SILENCE_MS };
    calls?.run(() => scheduleActivity('steer', [messages], options)).catch(() => {});
  }

  function take(given: Record<string, unknown>) {
    for (const [id, answer] of Object.entries(given)) {
      waiting.delete(id);
      answers.set(id, answer);
    }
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
      answers.delete(id);
      external[report.external?.includes(id) ? 'add' : 'delete'](id);
    }
    steering.journaled += report.steered ?? 0;
    // A worker that was taken for dead may come back. It gets no more calls.
    if (report.pass !== next.pass) return;
    queue = report.queue ?? queue;
    handOnMessages();
    // A call's outcome reaches the strategy through the journal.
    for (const ticket of report.calls ?? []) calls?.run(() => schedule(ticket)).catch(() => {});
  });
  setHandler(defineQuery<string[]>(WAITING), () => [...waiting]);
  const waitingFor = (result: boolean) => [...waiting].filter((id) => external.has(id) === result);
  setHandler(defineUpdate<void, [Record<string, Decision>]>(APPROVE), take, {
    validator: (approvals) => checkAnswers(approvals, waitingFor(false), isDecision, 'true or false', 'true'),
  });
  setHandler(defineUpdate<void, [Record<string, unknown>]>(PROVIDE), take, {
    validator: (results) => checkAnswers(results, waitingFor(true), () => true, 'a result', '"Accra"'),
  });
  // It succeeds only once the message is sure to be in the run's record, so that none is lost at the run's end.
  const steer = async (text: string) => {
    const number = steering.messages.push(text);
    handOnMessages();
    const safe = () => steering.journaled >= number || steering.paused;
    await CancellationScope.nonCancellable(() => condition(() => safe() || steering.ended));
    if (!safe())
      throw failure({
        code: 'not_pending',
        message: `Run ${workflowInfo().workflowId} has ended, so it takes no message.`,
      });
  };
  setHandler(defineUpdate<void, [string]>(STEER), steer, {
    validator(text) {
      if (typeof text !== 'string' || !text.trim())
        throw failure({ code: 'bad_config', message: 'Give the text of a message.' });
    },
  });
  CancellationScope.current().cancelRequested.catch(() => {
    next.cancelled = true;
    // The worker would otherwise hear of it only with its next heartbeat.
    const options = { taskQueue: queue, scheduleToCloseTimeout: SILENCE_MS };
    if (queue) CancellationScope.nonCancellable(() => scheduleActivity('cancel', [], options)).catch(() => {});
  });

  while (true) {
    next.pass++;
    steering.handed = steering.messages.length;
    if (steering.handed) next.messages = [...steering.messages];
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
      steering.paused = true;
      await CancellationScope.nonCancellable(() =>
        condition(() => next.cancelled || pending.some((id) => answers.has(id))),
      );
      steering.paused = false;
      const given = (result: boolean) =>
        [...answers].filter(([id]) => pending.includes(id) && external.has(id) === result);
      next.approvals = Object.fromEntries(given(false)) as PassInput['approvals'];
      next.results = external.size ? Object.fromEntries(given(true)) : undefined;
      continue;
    }
    waiting.clear();
    steering.ended = true;
    if (!allHandlersFinished()) await CancellationScope.nonCancellable(() => condition(allHandlersFinished));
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

function isDecision(decision: unknown): boolean {
  const { approved = decision, reason = '', input = {}, ...rest } = Object(decision);
  return (
    typeof approved === 'boolean' &&
    typeof reason === 'string' &&
    typeof input === 'object' &&
    !Object.keys(rest).length
  );
}

function checkAnswers(
  answers: unknown,
  waiting: string[],
  fits: (answer: unknown) => boolean,
  wanted: string,
  example: string,
): void {
  const given = typeof answers === 'object' && !Array.isArray(answers) ? Object.entries(answers ?? {}) : [];
  if (!given.length || !given.every(([, answer]) => fits(answer))) {
    throw failure({ code: 'bad_config', message: `Give ${wanted} for each call, as in { "call00001": ${example} }.` });
  }
  const [unknown] = given.find(([id]) => !waiting.includes(id)) ?? [];
  if (unknown === undefined) return;
  const fix = waiting.length ? `choose from ${waiting.join(', ')}` : 'no call is waiting';
  throw failure({
    code: 'not_pending',
    message: `Run ${workflowInfo().workflowId} has no pending call "${unknown}": ${fix}.`,
  });
}
