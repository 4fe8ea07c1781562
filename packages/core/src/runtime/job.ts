import type { Limits } from '../contracts/agent.js';
import type { ContentPart, Message } from '../contracts/message.js';
import type { JsonSchema } from '../contracts/model.js';
import type { Strategy } from '../contracts/strategy.js';
import type { Schema } from '../contracts/tool.js';
import type { Run } from './run.js';
import { Scope } from './scope.js';
import type { Setup } from './setup.js';

/** One strategy on one task. */
export interface Job {
  strategy: Strategy;
  task: ContentPart[];
  history: readonly Message[];
  /** The limits that this job adds to its parent's. */
  limits: Partial<Limits>;
  /** A limit is followed by a closing call. */
  close: boolean;
  /** What the strategy is told, and what the answer is checked against. */
  shape?: JsonSchema;
  output?: Schema;
  signal?: AbortSignal;
}

export interface OpenJob extends Job {
  scope: Scope;
  /** The history, then the task. */
  messages: readonly Message[];
  startedAt: number;
  startedElapsed: number;
  /** Where the closing and repair calls are made, once the strategy's own scope has closed. */
  finale?: Scope;
}

/** Opens a scope for the job, with a call and a fifth of the time held back if it is to close. */
export function open(run: Run, parent: Scope | undefined, path: string, setup: Setup, job: Job): OpenJob {
  const { close, signal, history, task } = job;
  const { maxModelCalls, maxTokens, maxCost, totalTimeoutMs } = job.limits;
  const { at, elapsed } = run.timeline;
  const spareMs = close ? Math.min(setup.limits.stepTimeoutMs, (totalTimeoutMs ?? 0) / 5) : 0;
  const scope = new Scope(run, parent, path, setup, {
    maxModelCalls: close && maxModelCalls ? Math.max(1, maxModelCalls - 1) : maxModelCalls,
    deadline: totalTimeoutMs && elapsed + totalTimeoutMs - spareMs,
    maxTokens,
    maxCost,
    reserve: close,
    signal,
  });
  const messages = [...history, { role: 'user' as const, content: task }];
  return { ...job, scope, messages, startedAt: at, startedElapsed: elapsed };
}

/** A scope with what `open` held back. It adds to the job's usage. */
export function openFinale(job: OpenJob, setup: Setup): Scope {
  const { run, parent, path, usage } = job.scope;
  const { maxModelCalls, totalTimeoutMs } = job.limits;
  const deadline = totalTimeoutMs && job.startedElapsed + totalTimeoutMs;
  job.finale = new Scope(run, parent, path, setup, { maxModelCalls, deadline, signal: job.signal }, usage);
  return job.finale;
}
