import type { RunError } from '../errors.js';
import type { Limits } from './agent.js';
import type { StrategyEvent } from './events.js';
import type { ChosenExample } from './example.js';
import type { CallPart, ContentPart, Json, JsonObject, Message, MessageInput, ResultPart, Task } from './message.js';
import type { JsonSchema, Model, ModelCapabilities, ModelRequest } from './model.js';
import type { LimitReason, ReasoningStep, ReasoningTrace, Result, StepInput, Usage } from './result.js';
import type { PlannedWrite, Tool, ToolInfo } from './tool.js';

export interface StrategyInfo {
  readonly name: string;
  readonly version: string;
  /** What it is good for, such as `tools`, `planning` or `search`. Selectors read this. */
  readonly capabilities: readonly string[];
  readonly config: JsonObject;
}

/**
 * A way of thinking. It holds no state of a run, and reaches the world (the clock and randomness too) only
 * through its context: a resume runs it again from the top.
 */
export interface Strategy<C = unknown> extends StrategyInfo {
  readonly contract: 1;
  reason(task: ContentPart[], context: StrategyContext<C>): Promise<string | Outcome>;
  /** The prompt for the closing call at a limit. Without it, the conversation last sent is used. */
  close?(task: ContentPart[], progress: { reason: LimitReason; steps: readonly ReasoningStep[] }): Task;
}

/** How a strategy ends. A sub-run's result is one too. */
export interface Outcome {
  /** Defaults to `completed`. Return `limited` with no answer, and the runtime asks for one. */
  status?: Result['status'];
  answer?: string;
  reason?: LimitReason;
  error?: RunError;
  /** The conversation. Defaults to history, task and answer. */
  messages?: readonly Message[];
  /** Defaults to the share of tool calls that succeeded. */
  confidence?: { value: number; basis: string };
  confident?: boolean;
  /** The answer was whole before any limit, so one that stopped only follow-up work does not make the run `limited`. */
  beforeLimit?: boolean;
  metadata?: JsonObject;
  /** A sub-run's, whose confidence and metadata carry over. */
  trace?: ReasoningTrace;
  /** A dry run's, when that is the outcome. */
  plan?: PlannedWrite[];
}

/** At a limit, `model`, `tool`, `run` and `effect` reject with a stop (see `isStop`), and go on doing so. */
export interface StrategyContext<C = unknown> {
  readonly runId: string;
  /** The run's `context` option. */
  readonly data: C;
  /** The run's `metadata` option. */
  readonly metadata?: JsonObject;
  readonly instructions: string | undefined;
  /** The agent's examples that are nearest to the run's task, the nearest last. */
  readonly examples: readonly ChosenExample[];
  readonly history: readonly Message[];
  /** The history, then the task. */
  readonly messages: readonly Message[];
  readonly tools: readonly ToolInfo[];
  /** The runtime enforces all but `maxSteps`, which is for the strategy's own rounds. */
  readonly limits: Readonly<Limits>;
  /** The shape that the caller wants. The runtime sees to it; asking for it in the last call saves a request. */
  readonly output: JsonSchema | undefined;
  readonly capabilities: Readonly<ModelCapabilities>;
  /** Whether a dry run has held a write of this work, so that what follows is only a rehearsal. */
  rehearsing(): boolean;

  /** A string is one user message. Retries, fallback models and overflow are handled before this rejects. */
  model(call: string | ModelCall): Promise<Reply>;
  /** A failure is a result with `isError`. */
  tool(call: ToolRequest): Promise<ToolResult>;
  /** A sub-run spends this run's budget. Its own limits and failures come back as a result. */
  run(strategy: Strategy<C>, task: Task, options?: SubRunOptions<C>): Promise<Result>;
  /**
   * Runs a dry run's sub-run again for real, on its recorded model replies, and lets the planned writes through.
   * After a failed write the rest are skipped. The answer is written once the real results are known.
   */
  apply(draft: Result, options?: ApplyOptions): Promise<Result>;
  /** Journals anything else that touches the world. The value must be JSON. A crash midway, or `apply`, runs it again. */
  effect<T>(name: string, work: (signal: AbortSignal) => T | Promise<T>): Promise<T>;
  step(step: StepInput): ReasoningStep;
  emit(event: StrategyEvent): void;
  /** When the latest effect finished, in milliseconds since the epoch. */
  now(): number;
  random(): number;
}

/** A call from a model's reply is one. */
export interface ToolRequest {
  name: string;
  input?: JsonObject;
  id?: string;
  /** Why the arguments could not be read. The tool does not run, and this is the result. */
  problem?: string;
  /** Also give the tool's value, for code that works on it. */
  withValue?: boolean;
  /** Set by a `CallLedger`: the attempt that the call belongs to. */
  attempt?: object;
}

export interface ToolResult extends ResultPart {
  /** With `withValue`, what the tool returned, as JSON and whole. `content` is the observation, clipped for a model. */
  value?: Json;
  /** With `withValue`, the arguments that a person put in place of those asked for. */
  edited?: JsonObject;
  /**
   * The call is this step of a plan, and has not run. Its value is a placeholder, which later arguments may use. With
   * `isError` it was left out of a plan that is being applied, and the other steps may go on.
   */
  held?: number;
  /** An earlier attempt made this write, and this is its recorded result. */
  repeated?: true;
}

export interface ModelCall extends Partial<Omit<ModelRequest, 'messages'>> {
  messages: readonly MessageInput[];
  /** `false`: `tools` are not sent, as the prompt describes them, and calls are read from the text. */
  nativeTools?: boolean;
  /** Read `Thought:` and `Final Answer:` labels. */
  classic?: boolean;
  /** `false`: the runtime does not add the run's examples to the instructions. */
  examples?: boolean;
  /** This text is not the answer, so do not stream it. */
  quiet?: boolean;
}

export interface Reply {
  /** To append to the conversation. */
  message: Message;
  text: string;
  thinking: string;
  calls: CallPart[];
  /** Cut off at the output limit. */
  truncated: boolean;
  usage: Usage;
}

export interface SubRunOptions<C = unknown> {
  /** Its name in the scope path. Defaults to the strategy's. */
  name?: string;
  model?: Model;
  /** Names of this run's tools, or other tools. Defaults to all of this run's. */
  tools?: readonly (string | Tool<C>)[];
  instructions?: string;
  /** Defaults to none. */
  history?: readonly MessageInput[];
  limits?: Partial<Limits>;
  /** Becomes its `context.output`. Pass this run's when the sub-run writes the final answer. */
  output?: JsonSchema;
  signal?: AbortSignal;
  /** Its text is not the answer, so do not stream it. */
  quiet?: boolean;
  /** Ask for a closing answer when it meets a limit of its own. */
  close?: boolean;
  /** Hold its declared writes, and give them as the result's `plan`. Nothing is written until `context.apply`. */
  dryRun?: boolean;
  /**
   * How it stands to this strategy's earlier sub-runs. After `retry` or `continue`, a write that one of them made gets
   * its recorded result. After `retry`, a different write needs a person too. By default it retries those whose task
   * it repeats. It always retries one that did not complete.
   */
  earlier?: 'retry' | 'continue' | 'unrelated';
}

export interface ApplyOptions {
  /**
   * Which writes go to a person, or are denied if there is none: `always` the whole plan, `changes` (the default)
   * those that differ from the plan, or `never`. A tool's own `confirm` holds in every case.
   */
  ask?: 'always' | 'changes' | 'never';
  /** Tells the person why they are asked about the plan. */
  why?: string;
}
