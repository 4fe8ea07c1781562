import type { Result, RunError } from '@mull/core';

export interface ComparisonTask {
  /** Defaults to the task's position, from 1. */
  id?: string;
  input: string;
  /** For the built-in scorers, a list means any one of its items. */
  expected?: unknown;
  /** A file's other columns, for a scoring function. */
  fields?: Record<string, unknown>;
}

export type NamedTask = ComparisonTask & { id: string };

/** What is kept of a run, before it is scored. */
export interface RunFacts {
  runId: string;
  status: Result['status'];
  answer?: string;
  output?: unknown;
  /** Why there is no answer. */
  failure?: RunError;
  modelCalls: number;
  toolCalls: number;
  tokens: number;
  /** Some tokens are estimates, as the provider gave no count. */
  estimated: boolean;
  cost?: number;
  latencyMs: number;
  /** The trace as text, less the middle of a long one. An outcome that is correct has none. */
  steps?: string;
}

/** How one strategy did on one task. */
export interface TaskOutcome extends RunFacts {
  task: string;
  strategy: string;
  correct: boolean;
  /** Read from the checkpoint, and not run this time. */
  resumed?: true;
}

/** One strategy against another, on the same tasks. */
export interface Difference {
  /** Tasks that only this one got right. */
  wins: number;
  /** Tasks that only the other got right. */
  losses: number;
  /** Of the exact McNemar test, corrected for the number of comparisons. */
  p: number;
  verdict: 'better' | 'worse' | 'noise';
}

export interface StrategySummary {
  name: string;
  correct: number;
  accuracy: number;
  /** Wilson's, at 95%. */
  interval: [number, number];
  /** Runs that gave no answer. They count as wrong. */
  failed: number;
  /** Runs that met a limit and still answered. They are scored. */
  limited: number;
  /** Means, with failed runs included. `cost` is `null` without prices. */
  perTask: { modelCalls: number; toolCalls: number; tokens: number; cost: number | null };
  latencyMs: { median: number; p95: number };
  /** `null` for the baseline itself. */
  versusBaseline: Difference | null;
  /** Against the most accurate strategy, and `null` for that one. */
  versusBest: Difference | null;
}

/** Plain JSON. */
export interface Comparison {
  version: 1;
  agent?: string;
  model: string;
  scoring: 'exact' | 'numeric' | 'contains' | 'function';
  concurrency: number;
  /** Tasks left out, as the comparison was interrupted before every strategy had run them. */
  unfinished: number;
  /** The baseline comes first. Empty when no task was finished. */
  strategies: StrategySummary[];
  tasks: NamedTask[];
  outcomes: TaskOutcome[];
}

export const BASELINE = 'plain';
