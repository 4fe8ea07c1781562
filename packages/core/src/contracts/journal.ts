import type { RunError } from '../errors.js';
import type { Limits } from './agent.js';
import type { ChosenExample } from './example.js';
import type { ContentPart, JsonObject, Message } from './message.js';
import type { JsonSchema, ModelCapabilities, ModelRequest } from './model.js';
import type { LimitReason, ReasoningTrace, Result } from './result.js';
import type { CallVerdict, PendingCall, ToolInfo } from './tool.js';

/** Where runs are recorded. Entries are JSON. */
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
  /** The run's newest entry. With this, a paused run that is still in memory goes on without a `read`. */
  last?(runId: string): JournalEntry | undefined | Promise<JournalEntry | undefined>;
  /**
   * Called before a resume reads the run, to become its only runner. Throws if something else is running it. The
   * function that it returns is called once the resume has ended, however that was.
   */
  claim?(runId: string): (() => unknown) | Promise<() => unknown>;
  /** The result that a store keeps beside the entries. It is asked only for an ending that does not hold its own. */
  result?(runId: string): Result | undefined | Promise<Result | undefined>;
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
  version: 1 | 2 | 3 | 4;
  runId: string;
  at: number;
  agent?: string;
  strategy: { name: string; version: string };
  task: ContentPart[];
  history: Message[];
  instructions?: string;
  examples?: readonly ChosenExample[];
  tools: readonly ToolInfo[];
  limits: Limits;
  capabilities: ModelCapabilities;
  output?: JsonSchema;
  metadata?: JsonObject;
  /** The schema that this run was given in place of its agent's. */
  ownOutput?: JsonSchema;
  /** Why the strategy was never started. */
  refusal?: RunError;
  /** The answer had to pass a guardrail. */
  guarded?: true;
  /** The history had to pass a guardrail. */
  checked?: true;
  /** The strategy's writes are held, and then either reviewed and applied, or left as a plan. */
  holds?: 'review' | 'dry-run';
  /** Every call that may change something needs approval, as in a fork. */
  confirmWrites?: true;
  /** Seeds `context.random`. Defaults to the run's id. */
  seed?: string;
  keyOrders?: string[][];
}

/** A tool is about to run. */
export interface StartedEntry extends ResumeNotes {
  type: 'started';
  key: string;
  call?: { id?: string; name: string; input: JsonObject } & CallVerdict;
}

/** What a resume had to do to follow the record, kept with its first entry so that a replay can do the same. */
export interface ResumeNotes {
  /** By the number of an entry, the key of the changed request that took its reply. */
  adopted?: Record<number, string>;
  /** The numbers of the failed entries that a retry set aside. */
  retried?: number[];
}

export interface EffectEntry extends ResumeNotes {
  type: 'effect';
  /** Scope, kind, hash of the request, and occurrence. */
  key: string;
  at: number;
  /** The time that counts against `totalTimeoutMs`. */
  elapsed: number;
  value?: unknown;
  error?: RunError;
  /** The model's id, or the name of the tool or effect. */
  name?: string;
  /** Counts the effects of its kind in its scope from 1, in the order that they were asked for. */
  place?: number;
  /** How many results the strategy had been given when it asked for this one. */
  after?: number;
  /** On a scope's first entry. */
  strategy?: { name: string; version: string };
  /** What the model was sent. `recordedCalls` reads it. */
  request?: RecordedRequest;
  /** Messages, instructions and tool lists that no earlier entry holds, for requests to refer to. */
  stored?: unknown[];
  /** The order of the keys of free-form objects, as some databases sort them. */
  keyOrders?: string[][];
}

/** A request whose large parts are numbers of stored values. `messages` has ranges of them, first and last. */
export interface RecordedRequest extends Omit<ModelRequest, 'instructions' | 'messages' | 'tools' | 'output'> {
  instructions?: number;
  messages: [number, number][];
  tools: number;
  output?: number;
}

/** More entries follow a `paused`, `cancelled` or `failed` ending when the run is resumed. */
export interface EndEntry extends ResumeNotes {
  type: 'end';
  at: number;
  elapsed: number;
  status: Result['status'];
  reason?: LimitReason;
  answer?: string;
  error?: RunError;
  /** By effect key. */
  pending?: Record<string, PendingCall>;
  /** Approved writes that wait their turn behind a pending one, by effect key. */
  queued?: Record<string, StartedEntry['call']>;
  /** The strategy that the run ended under. */
  strategy?: { name: string; version: string };
  /** The rest of the result, unless the run is paused. `recordedResult` reads it. */
  result?: RecordedResult;
  /** The messages, steps and changes that no earlier entry holds. */
  stored?: unknown[];
}

/** A result whose lists are ranges of numbers of stored values. */
export interface RecordedResult extends Pick<Result, 'confident' | 'usage' | 'plan' | 'unread'> {
  output?: unknown;
  trace: Omit<ReasoningTrace, 'steps' | 'query' | 'conclusion'>;
  steps: [number, number][];
  /** How many of the header's messages come before `messages`. */
  history?: number;
  messages: [number, number][];
  changes: [number, number][];
}
