import type { Job, Pass, Program, Settled, Thread } from './protocol.js';
import { startThread } from './start-thread.js';

const MAX_THREADS = 4;
/** For starting a thread on a busy machine. */
const GRACE_MS = 5000;

/** A thread, started when it is first needed, and the passes that wait for it. */
interface Lane {
  thread?: Thread;
  queue: Promise<unknown>;
  load: number;
}

const lanes: Lane[] = Array.from({ length: MAX_THREADS }, () => ({ queue: Promise.resolve(), load: 0 }));
let programs = 0;

/**
 * Gives the function that runs a program as far as the results so far allow. That is on another thread, so that an
 * endless loop does not block this one. The thread keeps the program between passes. If it has not got it, as after a
 * resume, the program starts again and is given the same results.
 */
export function sandboxed(program: Program): (rounds: Settled[][], signal: AbortSignal) => Promise<Pass> {
  const id = programs++;
  let home: Lane | undefined;
  let sent = 0;
  return (rounds, signal) => {
    const begun = !!home;
    const lane = home ?? lanes.reduce((best, other) => (other.load < best.load ? other : best));
    home = lane;
    lane.load++;
    const passed = lane.queue.then(async () => {
      const send = (job: Job) => ask(lane, job, program.timeoutMs, signal);
      const pass = begun ? await send({ id, rounds: rounds.slice(sent) }) : { lost: true };
      sent = rounds.length;
      return pass.lost ? send({ id, program, rounds }) : pass;
    });
    lane.queue = passed.catch(() => {}).then(() => lane.load--);
    return passed;
  };
}

async function ask(lane: Lane, job: Job, timeoutMs: number, signal: AbortSignal): Promise<Pass> {
  signal.throwIfAborted();
  lane.thread ??= startThread();
  const { thread } = lane;
  let giveUp = () => {};
  const abandoned = new Promise<undefined>((resolve) => {
    giveUp = () => resolve(undefined);
  });
  // QuickJS keeps the deadline itself, except within one long built-in operation.
  const timer = setTimeout(giveUp, Math.min(timeoutMs + GRACE_MS, 2 ** 31 - 1));
  signal.addEventListener('abort', giveUp);
  let pass: Pass | undefined;
  try {
    pass = await Promise.race([thread.ask(job), abandoned]);
    return pass ?? { limit: 'time' };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', giveUp);
    // Ending a thread is the quick way to give back the memory of a program that met a limit.
    if (!pass || pass.limit) {
      thread.stop();
      lane.thread = undefined;
    }
  }
}
