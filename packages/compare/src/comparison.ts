import type { JsonObject, Result, RunError } from '@mull/core';

export interface Call {
  name: string;
  input: JsonObject;
}

export interface ComparisonTask {
  /** Defaults to the task's position, from 1. */
  id?: string;
  input: string;
  /** For the built-in scorers, a list means any one of its items, and `{ calls }` lists the right writes. */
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
  /** The calls of tools marked `readOnly: false` that ran, or that a dry run held. */
  writes?: Call[];
  /** Every tool call that ran, reads included, and then those that were held. */
  calls?: Call[];
  /** The program that gave the answer, from a strategy that writes one. */
  program?: string;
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
  /** From 0 to 1. Where a stored comparison has none, `correct` gives it. */
  score?: number;
  /** The score is 1. */
  correct: boolean;
  /** It is not correct, and it made or planned a write that the task does not expect. */
  wrongWrite?: true;
  /** Read from the checkpoint, and not run this time. */
  resumed?: true;
}

/** One strategy against another, on the same tasks. */
export interface Difference {
  /** Tasks on which this one scored more. */
  wins: number;
  /** Tasks on which the other scored more. */
  losses: number;
  /** Of the exact sign test, which is McNemar's where every score is 0 or 1. */
  p: number;
  verdict: 'better' | 'worse' | 'noise';
}

export interface StrategySummary {
  name: string;
  /** Tasks with a score of 1. */
  correct: number;
  /** The mean score. */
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
  /** Corrected for the number of entrants, and `null` for the baseline itself. */
  versusBaseline: Difference | null;
  /** Against the most accurate strategy, and `null` for that one. */
  versusBest: Difference | null;
  /** The entrants that are better than this one, head to head. */
  beatenBy?: string[];
  wrongWrites?: number;
  /** Where the tasks expect objects. A field counts when either side fills it. */
  fields?: Tally[];
  /** Where the tasks expect labels, the least accurate first. */
  labels?: Tally[];
  /** The commonest wrong labels. */
  confusions?: { expected: string; given: string; count: number }[];
}

export interface Tally {
  name: string;
  correct: number;
  total: number;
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

export const scoreOf = ({ score, correct }: TaskOutcome) => score ?? Number(correct);
