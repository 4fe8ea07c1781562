import type { JsonObject } from '@mull/core';

/** A tool, as a function of the program. */
export interface Binding {
  name: string;
  identifier: string;
  /** In the order in which they may be given by position. `scalar` is true for a string, number or boolean. */
  parameters: { name: string; takesObject: boolean; scalar: boolean; description: string }[];
  readOnly: boolean;
  /** Its schema allows arguments that it does not list. */
  open: boolean;
  /** Its description says that it returns a list. */
  givesList: boolean;
}

export interface Call {
  name: string;
  input: JsonObject;
}

/** What came of a call: its value as JSON text, an error, or the placeholder of a write that has not run. */
export type Settled = { json?: string; error?: string; placeholder?: string };

/** All that a program starts from. With the same results, the same program makes the same calls. */
export interface Program {
  script: string;
  /** The source of the function that sets up the program's globals. */
  prelude: string;
  variables: Record<string, string>;
  bindings: Binding[];
  /** Where the clock stands, in milliseconds since the epoch. */
  now: number;
  /** From 0 to 1, for `Math.random`. */
  seed: number;
  timeoutMs: number;
  memoryBytes: number;
  maxPrintedChars: number;
  maxCalls: number;
}

/** Starts `program`, or without one goes on with the program `id`. Each round answers the calls of one pass. */
export interface Job {
  id: number;
  program?: Program;
  rounds: Settled[][];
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

/** How far a program got. If it has `calls`, it goes on once they have been made. */
export interface Pass {
  calls?: Call[];
  /** What the program returned, as JSON text. */
  json?: string;
  printed?: string;
  error?: string;
  /** The number, from 0, of the call whose failure the error is. */
  failedCall?: number;
  limit?: 'time' | 'memory' | 'stack' | 'calls';
  misses?: Miss[];
  /** Operations that gave a value which is probably not the one meant, each as a sentence for the model. */
  doubts?: string[];
  /** It could not go on without the real result of a write, or it may have failed for want of one. */
  blocked?: boolean;
  /** The thread no longer has this program, so it must be started again. */
  lost?: boolean;
}

export interface Thread {
  ask(job: Job): Promise<Pass>;
  stop(): void;
}
