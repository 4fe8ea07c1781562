import type { RunEvent } from './events.js';
import type { Example, ExampleOptions } from './example.js';
import type { Journal, JournalEntry } from './journal.js';
import type { JsonObject, Message, MessageInput, Task } from './message.js';
import type { Model, ModelReply, ModelRequest } from './model.js';
import type { Result } from './result.js';
import type { Strategy } from './strategy.js';
import type { PendingCall, Schema, Tool, ToolCall, ToolContext } from './tool.js';

export interface Limits {
  /** Rounds of a strategy's own loop. Default 10. */
  maxSteps: number;
  /** For each model call, tool call and effect. Default 120 s. */
  stepTimeoutMs: number;
  /** Default 10 minutes. */
  totalTimeoutMs: number;
  /** Requests, retries and the closing call included. Default 200. */
  maxModelCalls: number;
  maxTokens?: number;
  /** Needs `prices`. */
  maxCost?: number;
  /** For each model call. Sent to the provider, and enforced on the stream. */
  maxThinkingTokens?: number;
  /** Default 8. */
  maxConcurrentTools: number;
  /** A longer tool result loses its middle. Default 20,000. */
  maxObservationChars: number;
}

/** For a million tokens. The cache prices default to `input`. */
export interface Price {
  input: number;
  output: number;
  cachedInput?: number;
  cacheWrite?: number;
}

/** Wraps effects inside the journal, so replay skips it. The first in the list is the outermost. */
export interface Middleware<C = unknown> {
  model?(
    request: ModelRequest,
    next: (request: ModelRequest) => Promise<ModelReply>,
    context: ToolContext<C> & { model: Model },
  ): Promise<ModelReply>;
  /** May change the call's `input`, which is validated and approved afterwards. */
  tool?(call: ToolCall, next: (call: ToolCall) => Promise<unknown>, context: ToolContext<C>): unknown;
}

export type Approval = boolean | 'pause';

/**
 * A person's verdict on a call. The model is told the `reason`. An `input` replaces the arguments, and is validated.
 * An `approve` that passes on someone else's edit sets `recheck`, and is then asked about the edited call itself.
 */
export type Decision = boolean | { approved: boolean; reason?: string; input?: JsonObject; recheck?: boolean };

/** Gives a reason to refuse the text, or nothing. One that throws or outlasts `stepTimeoutMs` refuses too. */
export type Guardrail<C = unknown> = {
  check(text: string, context: C, call: { signal: AbortSignal }): unknown;
}['check'];

/** The model call that is about to be made. */
export interface NextStep<C = unknown> {
  /** Counts the model calls of the run, from 1. */
  number: number;
  scope: string;
  messages: readonly Message[];
  model: Model;
  /** The names of the agent's tools. */
  tools: string[];
  context: C;
  signal: AbortSignal;
}

export interface StepChoice {
  model?: Model;
  /** The agent's other tools are hidden from this call, and cannot run until a later call allows them. */
  tools?: readonly string[];
}

/** Messages for a run that has started. Make one with `createInbox`. */
export interface Inbox {
  /** Reaches the next model call and every later one. With no run listening, it waits for the next. */
  send(text: string): void;
  /** Removes and returns the messages that are waiting for a run. */
  take(): string[];
  /** How a run receives them: first those that wait, then each as it is sent. Returns the way to stop. */
  listen(receive: (text: string) => void): () => void;
}

export interface AgentOptions<C = unknown, O = unknown> {
  /** For events, journals and `asTool`. */
  name?: string;
  model: Model;
  /** Tried in order when the model fails. */
  fallbackModels?: readonly Model[];
  /** Without one, the agent makes a plain call, plus any tool round trips. */
  strategy?: Strategy<C>;
  /** A function is called once, as a run starts. */
  instructions?: string | { read(context: C): string | Promise<string> }['read'];
  /** Each run is given those nearest to its task. They never become part of the conversation. */
  examples?: readonly Example[] | ExampleOptions;
  tools?: readonly Tool<C>[];
  output?: Schema<O>;
  limits?: Partial<Limits>;
  /** By model id. */
  prices?: Record<string, Price>;
  middleware?: readonly Middleware<C>[];
  /** Dry-runs the strategy, asks once about all its writes, and then applies them. Every tool must set `readOnly`. */
  review?: boolean;
  /** Ends after the dry run, with the writes in the result's `plan` and none made. Every tool must set `readOnly`. */
  dryRun?: boolean;
  /** Every call that may change something needs approval, whichever tool it is of. */
  confirmWrites?: boolean;
  /**
   * Asked about each call that needs approval, in sub-runs and peers too. When someone else has edited a call, it is
   * asked again with `call.approved` set, and then only a denial counts.
   */
  approve?(call: PendingCall, context: ToolContext<C>): Approval | Decision | Promise<Approval | Decision>;
  /** The most that a model is sent. Without it, a conversation is compacted once a model refuses it as too long. */
  compaction?: { maxTokens: number };
  /** Picks the model and the tools before each model call. A replay skips it. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a hook with no return statement leaves the step as it is.
  prepareStep?(step: NextStep<C>): StepChoice | void | Promise<StepChoice | void>;
  /** `input` checks the task, each steering message and the user's turns in `history`, and `output` the answer. */
  guardrails?: { input?: Guardrail<C>; output?: Guardrail<C> };
  journal?: Journal;
  /** For a program that sets these from a file of its own: what errors should call them. */
  optionNames?: { stepTimeoutMs?: string; compaction?: string };
  /** Hears every run. */
  onEvent?(event: RunEvent): void;
}

export interface ReplayOptions<C = unknown, O = unknown> {
  signal?: AbortSignal;
  onEvent?(event: RunEvent<O>): void;
  /** Caller data for tools, middleware and strategies. It is not journaled: pass it again to resume. */
  context?: C;
  /** Replaces the agent's. */
  output?: Schema<O>;
}

export interface RunOptions<C = unknown, O = unknown> extends ReplayOptions<C, O> {
  /** An earlier result's `messages`. */
  history?: readonly MessageInput[];
  runId?: string;
  /** Stored in the journal's header. */
  metadata?: JsonObject;
  inbox?: Inbox;
}

export interface ResumeOptions<C = unknown, O = unknown> extends ReplayOptions<C, O> {
  /** By pending call id. `approve` is asked again about the calls left out. */
  approvals?: Record<string, Decision>;
  /** What `external` tools gave, by pending call id. An `Error` is a call that failed. */
  results?: Record<string, unknown>;
  /** Continues a run that failed, or met a limit with no answer, from its last good step. */
  retry?: boolean;
  /**
   * If the strategy cannot follow the record, settles the waiting calls and starts it again, told what was done. This
   * is automatic when the strategy's version is not the recorded one.
   */
  takeOver?: boolean;
  inbox?: Inbox;
}

export interface Agent<C = unknown, O = undefined> {
  /** Spread them into `createAgent` to make a variant. */
  readonly options: Readonly<AgentOptions<C, O>>;
  /** Rejects only for a programming mistake. */
  run<T = O>(task: Task, options?: RunOptions<C, T>): Promise<Result<T>>;
  /** The same run as events. Leaving the loop early cancels it. */
  stream<T = O>(task: Task, options?: RunOptions<C, T>): AsyncIterableIterator<RunEvent<T>>;
  /** Continues a paused, cancelled or crashed run. One that has ended is read from its record. */
  resume<T = O>(runId: string, options?: ResumeOptions<C, T>): Promise<Result<T>>;
  /** Ends a paused or crashed run as `cancelled`. No call that waits will run. One that has ended is left as it is. */
  cancel(runId: string, options?: Pick<ReplayOptions<C, O>, 'onEvent' | 'context'>): Promise<Result<O>>;
  /**
   * Runs the strategy against a run's record, and calls no model and no tool. A run that another version of the
   * strategy recorded is read instead, and marked `fromRecord`, unless `strict` is set.
   */
  replay<T = O>(
    run: string | readonly JournalEntry[],
    options?: ReplayOptions<C, T> & { strict?: boolean },
  ): Promise<Result<T>>;
  /**
   * This agent as another's tool. It spends the caller's budget, and asks the caller's `approve`. With `handoff` it is
   * given the whole conversation, its answer is the run's, and it keeps the conversation for the next turn.
   */
  asTool(options?: { name?: string; description?: string; confirm?: boolean; handoff?: boolean }): Tool<C>;
}
