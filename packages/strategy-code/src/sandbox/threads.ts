import type { Job, Pass, Thread } from './protocol.js';
import { startThread } from './start-thread.js';

const MAX_THREADS = 4;
/** For starting a thread on a busy machine. */
const GRACE_MS = 5000;

const idle: Thread[] = [];
const waiting: (() => void)[] = [];
let busy = 0;

/** Runs a pass on another thread, so that an endless loop holds up nothing else. Threads keep nothing of a pass. */
export async function runOnThread(job: Job, signal: AbortSignal): Promise<Pass> {
  if (busy < MAX_THREADS) busy++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    signal.throwIfAborted();
    return await ask(idle.pop() ?? startThread(), job, signal);
  } finally {
    const next = waiting.shift();
    if (next) next();
    else busy--;
  }
}

async function ask(thread: Thread, job: Job, signal: AbortSignal): Promise<Pass> {
  let giveUp = () => {};
  const abandoned = new Promise<undefined>((resolve) => {
    giveUp = () => resolve(undefined);
  });
  // QuickJS keeps the deadline itself, except within one long built-in operation.
  const timer = setTimeout(giveUp, Math.min(job.timeoutMs + GRACE_MS, 2 ** 31 - 1));
  signal.addEventListener('abort', giveUp);
  let pass: Pass | undefined;
  try {
    pass = await Promise.race([thread.ask(job), abandoned]);
    return pass ?? { limit: 'time' };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', giveUp);
    // Ending a thread is the quick way to give back the memory of a program that met a limit.
    if (pass && !pass.limit) idle.push(thread);
    else thread.stop();
  }
}
