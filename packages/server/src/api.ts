/**
 * Every request and response under `/api/v1`. Types only, so that the studio can import them.
 * All routes but `GET /health` need a caller whom `authenticate` knows. Bodies are JSON.
 * Records from the store (runs, events, audit entries, rulebook versions) keep their camelCase keys.
 */
import type { Decision, JsonObject, Message, PendingCall, Result, RunEvent } from '@mull/core';
import type { RulebookVersion } from '@mull/rulebook';
import type { AuditEntry, RunFile, RunStatus, RunSummary } from '@mull/store';
import type { DebugRoutes } from './debug-api.js';

export type * from './debug-api.js';
export type { AuditEntry, PendingCall, RulebookVersion, RunEvent, RunFile, RunStatus, RunSummary };

/** The body of every response with a status of 400 or more. A locked rulebook gives 423. */
export interface ApiError {
  error: { code: string; message: string };
}

export interface AgentInfo {
  id: string;
  name: string;
  description?: string;
  /** Relative to the served folder. Empty for an agent made in code, and for a caller who is no operator. */
  file: string;
  /** `provider/id`. */
  model: string;
  strategy: string;
  /** `confirm`: some or all of its calls need approval. `external`: the caller gives its results. */
  tools: { name: string; description?: string; confirm: boolean; external?: boolean }[];
  /** Whether its rulebook is added to its instructions. */
  rulebook: boolean;
  warnings: string[];
}

export interface AgentsResponse {
  agents: AgentInfo[];
  /** Agent files that did not load. */
  errors: { file: string; message: string }[];
  /** The names that `ChatRequest.strategy` takes. */
  strategies: string[];
}

export interface ChatRequest {
  agent_id: string;
  text: string;
  /** Any name. Messages with the same agent and session are one conversation, one message at a time (else 409). */
  session_id?: string;
  /** For this message only. It needs an operator, or the grant `strategy`. */
  strategy?: string;
}

/** A failed run is a 502 whose body is also an `ApiError`. */
export interface ChatResponse {
  /** Empty when there is no answer. */
  reply: string;
  run_id: string;
  session_id?: string;
  status: Result['status'];
  reason?: string;
  confident: boolean;
  usage: Result['usage'];
  /** Each call that may have changed something, and what became of it. */
  changes: Result['changes'];
  /** The writes that an agent with `dryRun` would have made. */
  plan?: Result['plan'];
  output?: unknown;
  /** When `paused`: decide on these at `/chat/confirm`, or give an `external` one's result at `/runs/:id/resume`. */
  pending?: PendingCall[];
  /** Steering messages that came too late for the answer. Send them as the next message. */
  unread?: string[];
  error?: ApiError['error'];
}

/**
 * Server-sent events: `id` is the event's `seq`, `event` its `type`, and `data` the `RunEvent` as JSON. `seq` counts
 * on through pauses and restarts. The response's `X-Run-Id` header names the run.
 *
 * A stream ends when the run is no longer running: after a `reasoning.result`, or with none if the run was
 * interrupted. Dropping the connection does not cancel the run: read `/runs/:id/events/stream` with `Last-Event-ID`.
 * A `tool.approval` event asks for a decision at `/chat/confirm`, and the stream stays open meanwhile. If none comes
 * in time, the run pauses; a later decision resumes it, and the stream can be read on from the last id.
 */
export type EventStream = AsyncIterable<RunEvent>;

export interface ConfirmRequest {
  call_id: string;
  approved: boolean;
  /** For the model and the audit log. */
  reason?: string;
  /** Replaces the call's arguments. If they do not validate, that is a 400 and the call goes on waiting. */
  input?: JsonObject;
  /** Call ids are unique only within a run. Without this, an id that several runs wait on gives 409. */
  run_id?: string;
}

/** One of `run_id` and `session_id`. A paused run can be cancelled too, which withdraws its calls. */
export interface CancelRequest {
  run_id?: string;
  session_id?: string;
  agent_id?: string;
}

/** Reaches the run's next model call. A run that is not running gives 409. */
export interface SteerRequest extends CancelRequest {
  text: string;
}

/** All by call id. A run that today's agent cannot follow gives 409 `replay_diverged`, and stays as it was. */
export interface ResumeRequest {
  approvals?: Record<string, Decision>;
  /** What `external` tools gave. */
  results?: Record<string, unknown>;
  /** Why `external` tools failed. */
  errors?: Record<string, string>;
  /** Needed for a run that failed or ran out of time with no answer, which goes on from its last good step. */
  retry?: boolean;
  /** If the strategy cannot follow the run's journal, starts it again, told what was done. */
  takeOver?: boolean;
}

export interface RunAck {
  run_id: string;
}

export interface RunsQuery {
  agent_id?: string;
  session_id?: string;
  status?: RunStatus;
  /** For operators. Others see only their own. */
  user?: string;
  /** The previous page's `next`. */
  before?: string;
  /** Default 50, at most 500. */
  limit?: number;
}

/** Newest first, live runs included. A run's session is its `metadata.session`. */
export interface RunsResponse {
  runs: RunSummary[];
  next?: string;
}

export interface RunResponse {
  run: RunSummary;
  /** Absent while it is running or interrupted. */
  result?: Result;
  /** The calls that wait for a decision or a result now. */
  pending: PendingCall[];
}

export interface SessionSummary {
  agent_id: string;
  session_id: string;
  user?: string;
  /** Its newest turn. */
  run_id: string;
  status: RunStatus;
  /** When that turn began, in milliseconds since the epoch. */
  updated_at: number;
}

/** The most recently used first. */
export interface SessionsResponse {
  sessions: SessionSummary[];
  next?: string;
}

export interface SessionResponse extends SessionSummary {
  /** What the next turn will be given as its history. */
  messages: Message[];
  /** Its turns, oldest first. */
  run_ids: string[];
}

/** How many runs. */
export interface Deleted {
  deleted: number;
}

export interface RulebookResponse {
  agent_id: string;
  /** 0 until something is written. */
  version: number;
  text: string;
  locked: boolean;
  /** Oldest first. */
  versions: RulebookVersion[];
}

export interface RulebookDiff {
  from: number;
  to: number;
  before: string;
  after: string;
  /** Unified. */
  diff: string;
}

/** By method and path. */
export interface Routes extends DebugRoutes {
  'GET /health': { response: { status: 'ok' } };
  'GET /agents': { response: AgentsResponse };

  'POST /chat': { body: ChatRequest; response: ChatResponse };
  'POST /chat/stream': { body: ChatRequest; response: EventStream };
  'POST /chat/confirm': { body: ConfirmRequest; response: RunAck };
  'POST /chat/steer': { body: SteerRequest; response: RunAck };
  'POST /chat/cancel': { body: CancelRequest; response: RunAck };

  'GET /runs': { query: RunsQuery; response: RunsResponse };
  'GET /runs/:id': { response: RunResponse };
  /** Those stored so far. */
  'GET /runs/:id/events': { query: { after?: number }; response: { events: RunEvent[] } };
  /** Those after `after` or the `Last-Event-ID` header, then the live ones. */
  'GET /runs/:id/events/stream': { query: { after?: number }; response: EventStream };
  'GET /runs/:id/audit': { response: { audit: AuditEntry[] } };
  'GET /runs/:id/export': { response: RunFile };
  /** Continues an interrupted, cancelled, paused or failed run in the background. */
  'POST /runs/:id/resume': { body: ResumeRequest; response: RunAck };
  'DELETE /runs/:id': { response: Deleted };

  'GET /sessions': { query: Omit<RunsQuery, 'session_id' | 'status'>; response: SessionsResponse };
  /** An operator names another's session with `user`. */
  'GET /sessions/:agent/:id': { query: { user?: string }; response: SessionResponse };
  'DELETE /sessions/:agent/:id': { query: { user?: string }; response: Deleted };
  /** All of a user's runs and sessions. Those that are running are cancelled first. */
  'DELETE /users/:user': { response: Deleted };

  'GET /brain-memory/:agent/rulebook': { response: RulebookResponse };
  /** With a `base_version` that is no longer the latest, it is a 409 whose body also has `current`, a `RulebookResponse`. */
  'PUT /brain-memory/:agent/rulebook': { body: { text: string; base_version?: number }; response: RulebookResponse };
  'GET /brain-memory/:agent/rulebook/:version': { response: RulebookVersion };
  /** `to` defaults to the latest version, and `from` to the one before `to`. Version 0 is empty. */
  'GET /brain-memory/:agent/rulebook/diff': { query: { from?: number; to?: number }; response: RulebookDiff };
  'POST /brain-memory/:agent/rulebook/rollback': {
    body: { version: number; base_version?: number };
    response: RulebookResponse;
  };
  /** `locked` defaults to true. */
  'POST /brain-memory/:agent/rulebook/lock': { body: { locked?: boolean }; response: RulebookResponse };
}
