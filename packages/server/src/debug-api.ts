/** The routes with which a run is looked into and tried again, and strategies are compared. Types only. */
import type { Comparison, TaskOutcome } from '@mull/compare';
import type { JournalEntry } from '@mull/core';
import type { ForkOptions } from '@mull/store';

/** Only an operator may give more than `at`. */
export interface ForkRequest extends Pick<ForkOptions, 'at' | 'text' | 'instructions' | 'task' | 'earlier'> {
  /** The `model` of any served agent. */
  model?: string;
}

export interface ComparisonRequest {
  agent_id: string;
  strategies: string[];
  /** A file of tasks, as `mull compare` reads them. `data` is base64. */
  file: { name: string; data: string };
  score?: Exclude<Comparison['scoring'], 'function'>;
}

export interface ComparisonSummary {
  id: string;
  agent_id: string;
  file: string;
  /** The baseline first. */
  strategies: string[];
  status: 'running' | 'completed' | 'cancelled' | 'failed';
  started_at: number;
}

export interface ComparisonResponse extends ComparisonSummary {
  tasks: { id: string; input: string; expected?: unknown }[];
  /** Those so far. Each `runId` is a stored run. */
  outcomes: Omit<TaskOutcome, 'steps'>[];
  /** Once it has ended. */
  report?: { pick?: string; notes: string[]; strategies: Comparison['strategies'] };
  error?: { message: string };
}

export interface DebugRoutes {
  /** `recordedCalls` in @mull/core reads each model request from it, as it was sent. */
  'GET /runs/:id/journal': { response: { journal: readonly JournalEntry[] } };
  /** Starts the fork in the background. It belongs to the original's user, and to no session. */
  'POST /runs/:id/fork': { body: ForkRequest; response: { run_id: string } };

  /** For operators. An instance keeps its last 20 in memory, and runs one at a time. */
  'POST /comparisons': { body: ComparisonRequest; response: ComparisonSummary };
  'GET /comparisons': { response: { comparisons: ComparisonSummary[] } };
  'GET /comparisons/:id': { response: ComparisonResponse };
  'POST /comparisons/:id/cancel': { response: ComparisonSummary };
}
