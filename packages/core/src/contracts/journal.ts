import type { RunError } from '../errors.js';
import type { Limits } from './agent.js';
import type { ContentPart, JsonObject, Message } from './message.js';
import type { JsonSchema, ModelCapabilities } from './model.js';
import type { LimitReason, Result } from './result.js';
import type { PendingCall, ToolInfo } from './tool.js';

/** Where runs are recorded. Entries are JSON, and must come back with their keys in the same order. */
export interface Journal {
  readonly contract: 1;
  /**
   * Stores the run's entry number `index`, counted from 0, and returns once it is safe. It must throw if that
   * number is taken: this is what stops two processes from continuing one run. A throw fails the run with
   * `journal_failed`, or with the error itself if its code is `run_too_long`.
   */
  append(runId: string, index: number, entry: JournalEntry): void | Promise<void>;
  /** The run's entries in order, or none for an unknown run. */
  read(runId: string): readonly JournalEntry[] | Promise<readonly JournalEntry[]>;
  /**
   * For a durable executor: is handed each live call, to run once when it sees fit. A tool has been approved by
   * then, and the call's own deadline starts with `work`. Reject with the signal's reason if it aborts first.
   */
  perform?<T>(call: JournalCall, work: () => Promise<T>): Promise<T>;
}

/** One model request, tool execution or `context.effect`. */
export interface JournalCall {
  runId: string;
  /** Of the entry that will hold its outcome. */
  key: string;
  kind: 'model' | 'tool' | 'effect';
  /** The model's id, or the name of the tool or effect. */
  name: string;
  signal: AbortSignal;
}

export type JournalEntry = JournalHeader | StartedEntry | EffectEntry | EndEntry;

/** All that the strategy was given, so that a later change to the agent cannot break a resume. */
export interface JournalHeader {
  type: 'header';
  version: 1;
  runId: string;
  at: number;
  agent?: string;
  strategy: { name: string; version: string };
  task: ContentPart[];
  history: Message[];
  instructions?: string;
  tools: readonly ToolInfo[];
  limits: Limits;
  capabilities: ModelCapabilities;
  output?: JsonSchema;
  metadata?: JsonObject;
}

/** A tool is about to run. */
export interface StartedEntry {
  type: 'started';
  key: string;
}

export interface EffectEntry {
  type: 'effect';
  /** Scope, kind, hash of the request, and occurrence. */
  key: string;
  at: number;
  /** The time that counts against `totalTimeoutMs`. */
  elapsed: number;
  value?: unknown;
  error?: RunError;
}

/** More entries follow a `paused` or `cancelled` ending when the run is resumed. */
export interface EndEntry {
  type: 'end';
  at: number;
  elapsed: number;
  status: Result['status'];
  reason?: LimitReason;
  answer?: string;
  error?: RunError;
  /** By effect key. */
  pending?: Record<string, PendingCall>;
}
