import type { RunError } from '../errors.js';
import type { Json, JsonObject } from './message.js';
import type { LimitReason, ReasoningStep, Result, Usage } from './result.js';
import type { Change, PlannedWrite, ToolCall } from './tool.js';

/** The events that a strategy may emit itself. */
export type StrategyEvent =
  | { type: 'warning'; code: string; message: string }
  | { type: 'tool.notice'; id: string; name: string; text: string }
  | { type: 'rulebook.updated'; agent: string; version: number }
  | { type: 'custom'; name: string; data: JsonObject };

export type EventBody<O = unknown> =
  | StrategyEvent
  | {
      type: 'reasoning.start';
      agent?: string;
      /** The `session` of the run's metadata, as the stores set it. */
      session?: string;
      strategy: string;
      query: string;
      maxSteps: number;
      tools: number;
    }
  | {
      type: 'reasoning.step';
      index: number;
      thought: string;
      tool?: string;
      observation?: string;
      durationMs: number;
      step: ReasoningStep;
    }
  /** Always the last event. */
  | { type: 'reasoning.result'; steps: number; confident: boolean; durationMs: number; result: Result<O> }
  | { type: 'subrun.start'; strategy: string; query: string; dryRun?: true }
  | { type: 'subrun.result'; status: Result['status']; reason?: LimitReason; usage: Usage; plan?: PlannedWrite[] }
  /** `stream` and `json` say that the request asks for a streamed reply, and for one that fits a schema. */
  | { type: 'model.call'; id: string; provider: string; model: string; stream?: true; json?: true }
  | { type: 'model.result'; id: string; model: string; usage: Usage; durationMs: number; error?: RunError }
  | ({ type: 'tool.call' } & ToolCall)
  /** A dry run has held this write. It has no `tool.call` or `tool.result`. */
  | ({ type: 'tool.held'; step: number } & ToolCall)
  /** The agent's `approve` is being asked. `step` and `why` are those of the `PendingCall`. */
  | ({ type: 'tool.approval'; step?: number; why?: string } & ToolCall)
  /** The call is of an `external` tool, and waits for its result. */
  | ({ type: 'tool.external' } & ToolCall)
  /** Not journaled, so a replay has none. */
  | { type: 'tool.progress'; id: string; name: string; value: Json }
  | ({
      type: 'tool.result';
      /** What the model is shown. */
      text: string;
      /** What the tool returned, where that is more than `text`: not a string, or clipped. */
      value?: Json;
      isError: boolean;
      errorCode?: string;
      /** Its status in the result's `changes`, if it is listed there. */
      change?: Change['status'];
      /** A fork has put this result in place of what the tool gave. */
      edited?: true;
      /** Set where a person was asked, with any `reason` that they gave. */
      approved?: boolean;
      reason?: string;
      /** The arguments before a person edited them. `input` is what the tool was given. */
      originalInput?: JsonObject;
      /** For a call that was approved: how long the tool ran, without the wait. Not journaled. */
      ranMs?: number;
      durationMs: number;
    } & ToolCall)
  | { type: 'inbox.message'; text: string }
  /** `masked` and `summarised` count messages. `shortened` is about the newest message. */
  | {
      type: 'conversation.compacted';
      masked: number;
      summarised: number;
      shortened: boolean;
      tokensBefore: number;
      tokensAfter: number;
    }
  | { type: 'agent.handoff'; to: string }
  | { type: 'text.delta'; text: string }
  /** The text streamed so far is not the answer. The deltas after the last discard are. */
  | { type: 'text.discard'; reason: 'preamble' | 'retry' | 'superseded' | (string & {}) }
  | { type: 'thinking.delta'; text: string };

/** Later releases may add kinds of event: pass over the ones you do not know. */
export type RunEvent<O = unknown> = EventBody<O> & {
  runId: string;
  /** The path of sub-runs, such as `react#1/helper#2`. Empty at the root. */
  scope: string;
  /** Counts from 1 in each `run`, `resume` or `replay`. */
  seq: number;
  /** Milliseconds since the epoch. */
  at: number;
  /** Retold from the journal. */
  replayed?: true;
};
