/** The routes with which a run is looked into and tried again, strategies are compared, and agents learn. Types only. */
import type { Comparison, ReadTasksOptions, TaskOutcome } from '@mull/compare';
import type { JournalEntry } from '@mull/core';
import type { ForkOptions } from '@mull/store';

/** Only an operator may give more than `at`. */
export interface ForkRequest extends Pick<ForkOptions, 'at' | 'text' | 'instructions' | 'task' | 'earlier'> {
  /** The `model` of any served agent. */
  model?: string;
}

/** Starts a comparison, or a learning run. */
export interface EvaluationRequest extends Pick<ReadTasksOptions, 'input' | 'expected' | 'decimal'> {
  agent_id: string;
  strategies: string[];
  /** A file of tasks, as `mull compare` reads them. `data` is base64. */
  file: { name: string; data: string };
  score?: Exclude<Comparison['scoring'], 'function'>;
}

export interface LearningRequest extends EvaluationRequest {
  /** The most model calls in all. Default 300. */
  max_calls?: number;
}

export interface EvaluationSummary {
  id: string;
  agent_id: string;
  file: string;
  /** In a comparison, the baseline comes first. */
  strategies: string[];
  status: 'running' | 'completed' | 'cancelled' | 'failed';
  started_at: number;
}

export type ComparisonRequest = EvaluationRequest;
export type ComparisonSummary = EvaluationSummary;

export interface EvaluationResponse extends EvaluationSummary {
  /** About the file of tasks, such as a row that was left out. */
  warnings: string[];
  error?: { message: string };
}

export interface ComparisonResponse extends EvaluationResponse {
  tasks: { id: string; input: string; expected?: unknown }[];
  /** Those so far. Each `runId` is a stored run. With `costPartial`, it called a model that has no price. */
  outcomes: (Omit<TaskOutcome, 'steps'> & { costPartial?: true })[];
  /** Once it has ended. */
  report?: { pick?: string; notes: string[]; strategies: Comparison['strategies'] };
}

export interface LearningResponse extends EvaluationResponse {
  /** The budget, and the numbers of tasks. */
  plan?: { maxModelCalls: number; learnFrom: number; checkOn: number };
  phase?: 'examples' | 'race' | 'instructions' | 'check';
  modelCalls: number;
  workedExamples: number;
  /** The race of the candidates, and then one for each set of `instructions` that was proposed. */
  races: {
    instructions?: string;
    standings: { candidate: string; tasks: number; accuracy: number; state: string }[];
  }[];
  /** The last few runs, newest first. `strategy` names the candidate. */
  latest: Pick<TaskOutcome, 'runId' | 'task' | 'strategy' | 'correct'>[];
  /** Once it has completed: the text of the learned file, which holds the report. */
  learned?: string;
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

  /** The same, for `learn`. */
  'POST /learnings': { body: LearningRequest; response: EvaluationSummary };
  'GET /learnings': { response: { learnings: EvaluationSummary[] } };
  'GET /learnings/:id': { response: LearningResponse };
  'POST /learnings/:id/cancel': { response: EvaluationSummary };
}
