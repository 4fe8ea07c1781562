import type { RunError } from '../errors.js';
import type { JsonObject, Message } from './message.js';
import type { TokenUsage } from './model.js';
import type { Change, PendingCall, PlannedWrite } from './tool.js';

export interface Usage extends Required<TokenUsage> {
  totalTokens: number;
  /** Requests made, retries included. */
  modelCalls: number;
  toolCalls: number;
  /** In the unit of `prices`. Absent until a model with a price has been called. */
  cost?: number;
  /** Some of the token counts are estimates, as the provider gave none. */
  estimated: boolean;
}

/** Places a step in a tree or graph. A later step with the same `id` updates the node. */
export interface StepNode {
  id: string;
  parents?: string[];
  state?: 'pending' | 'running' | 'done' | 'failed' | 'skipped' | 'pruned' | 'chosen' | (string & {});
  score?: number;
}

export interface StepInput {
  /** `thought`, `action`, `plan`, `reflection`, `answer`, `error`, or the strategy's own. */
  type: string;
  content: string;
  /** Defaults to the start of `content`. */
  description?: string;
  tool?: string;
  /** Kept to 400 characters. */
  observation?: string;
  /** From 0 to 1, and only from something observed. */
  confidence?: number;
  node?: StepNode;
  metadata?: JsonObject;
}

export interface ReasoningStep extends StepInput {
  /** Counts from 1 over the whole run. */
  number: number;
  description: string;
  metadata: JsonObject;
  scope: string;
  timestamp: string;
  /** Time since the previous step of its scope. */
  durationMs: number;
}

/** Plain JSON. `parseTrace` reads it back. */
export interface ReasoningTrace {
  version: 1;
  query: string;
  strategy: string;
  /** Those of sub-runs too. */
  steps: ReasoningStep[];
  /** The answer, or why there is none. */
  conclusion: string;
  /** `null` when nothing was observed that could support a figure. */
  confidence: number | null;
  confidenceBasis: string | null;
  metadata: JsonObject;
  timestamp: string;
  /** Without the time spent waiting for a person or a download. */
  durationMs: number;
}

export type LimitReason = 'loop' | 'steps' | 'time' | 'calls' | 'tokens' | 'cost' | (string & {});

type Without<Key extends string> = { [Name in Key]?: undefined };

export type Ending<O = unknown> =
  | ({ status: 'completed'; answer: string; output: O } & Without<'reason' | 'error' | 'pending'>)
  | ({ status: 'limited'; reason: LimitReason; answer?: string; output?: O } & Without<'error' | 'pending'>)
  | ({ status: 'paused'; pending: PendingCall[] } & Without<'answer' | 'output' | 'reason' | 'error'>)
  | ({ status: 'cancelled' } & Without<'answer' | 'output' | 'reason' | 'error' | 'pending'>)
  | ({ status: 'failed'; error: RunError } & Without<'answer' | 'output' | 'reason' | 'pending'>);

export type Result<O = unknown> = Ending<O> & {
  runId: string;
  /** False after an unrecovered tool error, a loop or a limit, and while a write has failed, was skipped or may have run. */
  confident: boolean;
  trace: ReasoningTrace;
  usage: Usage;
  /** A valid conversation, to pass as the next run's `history`. */
  messages: Message[];
  /** The calls of every tool that is not `readOnly`, in the order asked, those of sub-runs and peers included. */
  changes: Change[];
  /** From a dry run: the writes that it held. Its answer was written as if they had succeeded. */
  plan?: PlannedWrite[];
  /** Steering messages that came too late for the answer. Pass them as the next task. */
  unread?: string[];
  /** The whole result came from a journal. */
  replayed?: true;
  /** The result was read from the run's record, and the strategy did not run. */
  fromRecord?: true;
};
