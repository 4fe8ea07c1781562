// What a run keeps in its workflow's history. The workflow imports this file, so it takes only types from elsewhere.
import type {
  Decision,
  JournalCall,
  JournalEntry,
  JsonObject,
  MessageInput,
  PendingCall,
  RunError,
  RunEvent,
  Task,
} from '@mull/core';

export const VERSION = 1;
export const WORKFLOW = 'mullRun';
/** How the key of a steering message's entry begins. */
export const STEERING_KEY = '|inbox|';
export const REPORT = 'report';
export const APPROVE = 'approve';
export const PROVIDE = 'provide';
export const STEER = 'steer';
export const WAITING = 'waiting';

/** A worker that is silent for this long is taken for dead. */
export const SILENCE_MS = 30_000;

/** The workflow's argument. */
export interface RunInput {
  version: typeof VERSION;
  agent: string;
  task: Task;
  history?: readonly MessageInput[];
  metadata?: JsonObject;
}

/** A pass is one worker's turn at running a run. It lasts until the run ends or pauses, or the worker leaves. */
export interface PassInput {
  pass: number;
  approvals: Record<string, Decision>;
  results?: Record<string, unknown>;
  /** Every steering message that the run has been sent. */
  messages?: string[];
  cancelled: boolean;
}

export type PassOutcome =
  | { status: 'handed-over' | 'cancelled' }
  | { status: 'paused'; pending: string[] }
  | { status: 'failed'; error: RunError }
  | { status: 'completed' | 'limited'; reason?: string; answer?: string };

/** A call's activity gets no request, only the number under which its worker holds one. */
export interface CallTicket extends Pick<JournalCall, 'kind' | 'name' | 'key'> {
  id: number;
}

/** What a pass adds to the record at one time. It counts whole or not at all. */
export interface Batch {
  entries: JournalEntry[];
  events: RunEvent[];
  /** Calls that have begun to wait for approval or for a result. */
  asks: PendingCall[];
}

/** The signal from a pass to its workflow. */
export interface Report {
  version: typeof VERSION;
  pass: number;
  /** A batch as JSON, or a slice of one. */
  text: string;
  /** The next report continues `text`. */
  more?: true;
  /** The calls to schedule, and the task queue of the worker that holds them. */
  calls?: CallTicket[];
  queue?: string;
  /** The ids of the batch's `asks`. */
  asks?: string[];
  /** Those of them that wait for a result. */
  external?: string[];
  /** How many steering messages the batch adds to the journal. */
  steered?: number;
}
