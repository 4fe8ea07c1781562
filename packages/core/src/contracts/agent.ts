import type { RunEvent } from './events.js';
import type { Journal, JournalEntry } from './journal.js';
import type { JsonObject, MessageInput, Task } from './message.js';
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
  tools?: readonly Tool<C>[];
  output?: Schema<O>;
  limits?: Partial<Limits>;
  /** By model id. */
  prices?: Record<string, Price>;
  middleware?: readonly Middleware<C>[];
  /** Asked for each call of a `confirm` tool, in sub-runs and peers too. */
  approve?(call: PendingCall, context: ToolContext<C>): Approval | Promise<Approval>;
  journal?: Journal;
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
}

export interface ResumeOptions<C = unknown, O = unknown> extends ReplayOptions<C, O> {
  /** By pending call id. `approve` is asked again about the calls left out. */
  approvals?: Record<string, boolean>;
}

export interface Agent<C = unknown, O = undefined> {
  /** Spread them into `createAgent` to make a variant. */
  readonly options: Readonly<AgentOptions<C, O>>;
  /** Rejects only for a programming mistake. */
  run<T = O>(task: Task, options?: RunOptions<C, T>): Promise<Result<T>>;
  /** The same run as events. Leaving the loop early cancels it. */
  stream<T = O>(task: Task, options?: RunOptions<C, T>): AsyncIterableIterator<RunEvent<T>>;
  /** Continues a paused, cancelled or crashed run. One that has ended is replayed. */
  resume<T = O>(runId: string, options?: ResumeOptions<C, T>): Promise<Result<T>>;
  /** Retells a run from its id or its entries, and calls no model and no tool. */
  replay<T = O>(run: string | readonly JournalEntry[], options?: ReplayOptions<C, T>): Promise<Result<T>>;
  /** This agent as another's tool. It spends the caller's budget, and asks the caller's `approve`. */
  asTool(options?: { name?: string; description?: string; confirm?: boolean }): Tool<C>;
}
