import type { AgentOptions } from '../contracts/agent.js';
import type { EventBody, RunEvent } from '../contracts/events.js';
import type { JournalHeader } from '../contracts/journal.js';
import type { Message, MessageInput } from '../contracts/message.js';
import type { Model } from '../contracts/model.js';
import type { Ending } from '../contracts/result.js';
import type { PendingCall, ToolCall } from '../contracts/tool.js';
import { MullError, toRunError } from '../errors.js';
import type { RunRecord } from '../journal/record.js';
import { Timeline } from '../journal/timeline.js';
import { CallIds } from './call-ids.js';
import type { Flight, FlightState } from './flight.js';
import type { Scope } from './scope.js';
import { Slots } from './slots.js';
import { Speaker } from './speaker.js';
import { Stopwatch } from './stopwatch.js';

export interface RunInit {
  header: JournalHeader;
  record: RunRecord;
  mode: 'run' | 'resume' | 'replay';
  data: unknown;
  approve: AgentOptions['approve'];
  listeners: ((event: RunEvent) => void)[];
}

/** What all the scopes of one run share. */
export class Run {
  readonly id: string;
  readonly record: RunRecord;
  readonly timeline: Timeline;
  readonly slots: Slots;
  readonly speaker = new Speaker();
  /** Ids in the conversation, and ids in events and approvals: a strategy may dispatch one call twice. */
  readonly replyIds = new CallIds();
  readonly dispatchIds = new CallIds();
  /** Messages that the runtime had to change, and what it has sent in their place since. */
  readonly rewrites = new WeakMap<MessageInput, Message>();
  /** Models that a fallback took over from, and models that turned out to reject a forced tool choice. */
  readonly failed = new Set<Model>();
  readonly unforceable = new Set<Model>();
  readonly pending = new Map<string, PendingCall>();
  paused = false;
  stopwatch = new Stopwatch(0);
  counts = { steps: 0, requests: 0, effects: 0 };
  /** Ends the run from outside the strategy. */
  interrupt!: (ending: Ending) => void;
  readonly interrupted = new Promise<Ending>((resolve) => {
    this.interrupt = resolve;
  });
  private readonly flights = { running: 0, waiting: 0, paused: 0 };
  private seq = 0;

  constructor(readonly init: RunInit) {
    const { header, record, mode } = init;
    this.id = header.runId;
    this.record = record;
    this.slots = new Slots(header.limits.maxConcurrentTools);
    this.timeline = new Timeline(record, this, mode !== 'run', header.at);
    record.onFailure = (error) => this.fail(error);
    for (const { content } of header.history) {
      for (const part of content) if (part.type === 'call') this.replyIds.claim(part.id);
    }
  }

  get listening(): boolean {
    return this.init.listeners.length > 0;
  }

  emit(scope: string, body: EventBody): void {
    if (!this.listening) return;
    const { replaying, at } = this.timeline;
    const event = body as RunEvent;
    event.runId = this.id;
    event.scope = scope;
    event.seq = ++this.seq;
    event.at = replaying ? at : Date.now();
    if (replaying) event.replayed = true;
    for (const listener of this.init.listeners) {
      try {
        listener(event);
      } catch (error) {
        console.error('mull: an onEvent listener threw, and the run goes on.', error);
      }
    }
  }

  /** Asks the agent's `approve`. Never settles when the answer is to pause. */
  async ask(scope: Scope, flight: Flight, call: ToolCall): Promise<boolean | undefined> {
    const { approve } = this.init;
    if (!approve) return undefined;
    flight.throwIfAborted();
    const pending = { ...call, runId: this.id, scope: scope.path };
    scope.emit({ type: 'tool.approval', ...call });
    const answer = await this.offTheClock(flight, () => approve(pending, scope.toolContext(flight, call.id)));
    if (answer !== 'pause' || !flight.state) return answer === true;
    this.pending.set(flight.key, pending);
    this.move(flight, 'paused');
    return new Promise(() => {});
  }

  async offTheClock<T>(flight: Flight, wait: () => T | Promise<T>): Promise<T> {
    if (flight.state) this.move(flight, 'waiting');
    try {
      return await wait();
    } finally {
      if (flight.state) this.move(flight, 'running');
    }
  }

  /** The clock stops while nothing but waiting goes on, and the run pauses once nothing but pauses is left. */
  move(flight: Flight, state: FlightState | undefined): void {
    const { flights } = this;
    if (flight.state) flights[flight.state]--;
    if (state) flights[state]++;
    else this.pending.delete(flight.key);
    flight.state = state;
    this.stopwatch.running = flights.running > 0 || flights.waiting + flights.paused === 0;
    const blocked = () => flights.paused > 0 && flights.running + flights.waiting === 0;
    if (!blocked()) return;
    void this.timeline.settled().then(() => {
      if (blocked()) this.interrupt({ status: 'paused', pending: [...this.pending.values()] });
    });
  }

  goLive(): boolean {
    const { end } = this.record;
    if (this.init.mode === 'resume') this.stopwatch = new Stopwatch(end?.elapsed ?? this.timeline.elapsed);
    else if (end?.status === 'paused') this.interrupt({ status: 'paused', pending: Object.values(end.pending ?? {}) });
    else if (end?.status === 'cancelled') this.interrupt({ status: 'cancelled' });
    return this.init.mode === 'resume';
  }

  diverged(where: string): void {
    this.fail(divergence(this.id, where));
  }

  private fail(error: MullError): void {
    this.interrupt({ status: 'failed', error: toRunError(error, error.code) });
  }
}

export const divergence = (runId: string, where: string) =>
  new MullError(
    'replay_diverged',
    `Run ${runId} left its journal: ${where}. Use the strategy and options that recorded it, and keep all else that varies inside context.effect.`,
  );
