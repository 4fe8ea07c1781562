import type { JsonObject } from '@mull/core';

/** A tool, as a function of the program. */
export interface Binding {
  name: string;
  identifier: string;
  /** In the order in which they may be given by position. */
  parameters: { name: string; takesObject: boolean }[];
}

/** A call that a program makes. */
export interface Call {
  /** The same in every pass: the tool, its arguments, and how many such calls came before. */
  key: string;
  name: string;
  input: JsonObject;
  /** The program treats the result as a promise. */
  awaited: boolean;
}

/** What came of a call: its value as JSON text, or an error. */
export type Known = { awaited: boolean; json?: string; error?: string };

/** One pass: run `source` from the top, until it ends or needs a result that is not in `known`. */
export interface Job {
  source: string;
  /** The source of the function that sets up the program's globals. */
  prelude: string;
  task: string;
  bindings: Binding[];
  known: Record<string, Known>;
  /** Where the clock stands, in milliseconds since the epoch. */
  now: number;
  /** From 0 to 1, for `Math.random`. */
  seed: number;
  timeoutMs: number;
  memoryBytes: number;
  maxCalls: number;
  maxPrintedChars: number;
}

/** A read of a field that was not there. */
export interface Miss {
  field: string;
  /** What it was read from: `object`, `array`, `number`, `string` or `promise`. */
  kind: string;
  /** For an object, the tool that gave it, and its fields. */
  tool?: string;
  fields?: string[];
}

/** How a pass ended. If it has `calls`, the program goes on once they have been made. */
export interface Pass {
  calls?: Call[];
  /** What the program returned, as JSON text. */
  json?: string;
  printed?: string;
  error?: string;
  /** The tool whose failure the error is. */
  failedTool?: string;
  limit?: 'time' | 'memory' | 'stack' | 'calls';
  misses?: Miss[];
}

export interface Thread {
  ask(job: Job): Promise<Pass>;
  stop(): void;
}
