import type { AgentOptions } from './agent.js';
import type { Json, JsonObject } from './message.js';
import type { JsonSchema, ToolSpec } from './model.js';

type Verdict<T> =
  | { readonly value: T; readonly issues?: undefined }
  | { readonly issues: readonly { message: string; path?: readonly (PropertyKey | { key: PropertyKey })[] }[] };

/** The part of Standard Schema (zod, valibot, arktype, …) that mull reads. */
export interface StandardSchema<T = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Verdict<T> | Promise<Verdict<T>>;
    readonly types?: { readonly output: T };
  };
}

export type Schema<T = unknown> = StandardSchema<T> | JsonSchema;

/** The type that a schema gives, or `Otherwise` for plain JSON Schema. */
export type Infer<S, Otherwise = unknown> = S extends StandardSchema
  ? NonNullable<S['~standard']['types']>['output']
  : Otherwise;

export interface ToolContext<C = unknown> {
  /** Aborted at the call's deadline, and when the run ends. */
  signal: AbortSignal;
  /** The run's `context` option. */
  context: C;
  runId: string;
  callId: string;
  /** Tells listeners how the call is going, as a `tool.progress` event. It is not journaled, and no model sees it. */
  progress?(value: unknown): void;
  /**
   * For a tool with `asks`: call it and return, and the run pauses with `question` as an external call's input. The
   * tool is then run again, with `reply`. It is absent where a run cannot pause in a tool, as on Temporal.
   */
  ask?(question: JsonObject & { question: string }, state?: Json): void;
  /** What `resume` was given for the tool's question, and the `state` that the tool left. */
  reply?: { value: unknown; state?: Json };
}

export interface Tool<C = unknown, I = unknown> {
  /** Any name. The model sees a spelling that its provider allows. */
  name: string;
  description?: string;
  /** Leave it out for a tool with no arguments. */
  input?: Schema;
  /** What the model is shown, when `input` comes from a library that cannot write JSON Schema. */
  jsonSchema?: JsonSchema;
  /**
   * Whatever it returns or throws reaches the model as text. An array of text and file parts passes through. In an
   * async generator, each yield is progress and the last is the result.
   */
  execute(input: I, context: ToolContext<C>): unknown;
  /** Each call needs the agent's `approve`. `defineTool` also takes a function here, which picks the calls that do. */
  confirm?: boolean;
  /** It runs elsewhere: the run pauses, and `resume` is given its result. `execute` is not used. */
  external?: boolean;
  /** It may stop halfway to put a question to the user: see `ToolContext.ask`. */
  asks?: boolean;
  /** Tools that can be called through this one. A model is shown those whose `name` this tool has returned in a list. */
  catalog?: readonly Tool<C>[];
  /** Meant to be called again and again, so repeats are no loop. */
  pollable?: boolean;
  /**
   * `true`: it only reads, so it runs freely, and again after a crash. `false`: it writes, so it runs one call at a
   * time, and is held in a dry run. A tool that does not say runs at once, and counts as a write afterwards.
   */
  readOnly?: boolean;
  /** Each call is put to the agent's `approve`, if it has one. */
  destructive?: boolean;
  /** Safe to run again when a crash hid its outcome. */
  idempotent?: boolean;
  /** Replaces `stepTimeoutMs` for this tool. */
  timeoutMs?: number;
  /** Set by `agent.asTool()`: a call is a sub-run of this agent, and `execute` is not used. */
  peer?: AgentOptions;
  /** The `peer` takes over the conversation. */
  handoff?: boolean;
}

/** Says from a call's validated arguments whether it needs approval. */
export type ConfirmIf<C = unknown, I = unknown> = (input: I, context: ToolContext<C>) => boolean | Promise<boolean>;

/** A tool as a strategy sees it. */
export interface ToolInfo extends ToolSpec {
  pollable?: boolean;
  readOnly?: boolean;
  idempotent?: boolean;
}

export interface ToolCall {
  id: string;
  name: string;
  input: JsonObject;
}

/** What a person made of a call, where one was asked. */
export interface CallVerdict {
  approved?: boolean;
  reason?: string;
  /** The arguments before they were edited. */
  originalInput?: JsonObject;
}

/** A call that waits for a person's approval, or for its result. Its `id` is unique in the run. */
export interface PendingCall extends ToolCall, CallVerdict {
  runId: string;
  scope: string;
  /** It waits for a result, and not for approval. */
  external?: true;
  /** Set where `input` is a question from a tool that has begun: the call's own arguments, and the tool's state. */
  asker?: { input: JsonObject; state?: Json };
  /** Its place in a plan that is under review, from 1. */
  step?: number;
  /** Why a person is asked, where the reason is not that the tool always needs approval. */
  why?: string;
}

/** A write that a dry run has held. An argument may hold a placeholder, such as `[the result of step 1]`. */
export interface PlannedWrite {
  name: string;
  input: JsonObject;
  /** Why it must not run without a person's approval. */
  why?: string;
}

/** What became of a call that may change something. After `unknown` it may or may not have taken effect. */
export interface Change {
  name: string;
  input: JsonObject;
  status: 'done' | 'failed' | 'denied' | 'skipped' | 'unknown';
}
