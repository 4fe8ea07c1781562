import type { AgentOptions, Decision, Guardrail } from '../contracts/agent.js';
import type { EventBody, RunEvent } from '../contracts/events.js';
import type { JournalCall, StartedEntry } from '../contracts/journal.js';
import type { Model, ToolSpec } from '../contracts/model.js';
import type { Ending, ReasoningStep } from '../contracts/result.js';
import type { Strategy } from '../contracts/strategy.js';
import type { PendingCall } from '../contracts/tool.js';
import { type RunError, toRunError } from '../errors.js';
import { divergence } from '../journal/divergence.js';
import { INBOX_KEY } from '../journal/keys.js';
import type { RunRecord } from '../journal/record.js';
import { Timeline } from '../journal/timeline.js';
import { KnownIds } from '../writes/known-ids.js';
import type { Write } from '../writes/write.js';
import { AnswerStream } from './answer-stream.js';
import { CallIds } from './call-ids.js';
import { Lane } from './lane.js';
import type { EffectState, PendingEffect } from './pending-effect.js';
import { Steering } from './steering.js';
import { Stopwatch } from './stopwatch.js';

/** Ids that are made after a takeover start this far on, so that none is used twice. */
const IDS_PER_TAKEOVER = 10_000;
const LIVE_ONLY = /^(text|thinking)\.|^tool\.(progress|approval|external)$|^reasoning\.result$/;
const LABELS = { model: 'Model', tool: 'Tool', effect: 'Effect' };

export interface RunInputs {
  record: RunRecord;
  /** `takeover` is a resume that has just set the record aside, and so has nothing to follow. */
  mode: 'run' | 'resume' | 'takeover' | 'replay';
  /** Recorded replies serve requests that have changed since. */
  lenient?: boolean;
  /** The caller's `context` option. */
  data: unknown;
  approve: AgentOptions['approve'];
  optionNames: AgentOptions['optionNames'];
  /** What `resume` was given for the pending calls, by key. */
  decisions?: ReadonlyMap<string, Decision>;
  results?: ReadonlyMap<string, unknown>;
  listeners: ((event: RunEvent) => void)[];
  /** For a peer that names none. */
  defaultStrategy: Strategy;
}

export function tell(listeners: RunInputs['listeners'], event: RunEvent): void {
  for (const listener of listeners) {
    try {
      listener(event);
    } catch (error) {
      console.error('mull: an onEvent listener threw, and the run goes on.', error);
    }
  }
}

/** What all the scopes of one run share. */
export class RunState {
  readonly id: string;
  readonly record: RunRecord;
  readonly timeline: Timeline;
  readonly steering: Steering;
  readonly answer = new AnswerStream();
  /** Ids in the conversation, and ids in events and approvals: a strategy may dispatch one call twice. */
  readonly replyIds: CallIds;
  readonly dispatchIds: CallIds;
  /** Models that a fallback took over from, and models that turned out to reject a forced tool choice. */
  readonly failed = new Set<Model>();
  readonly unforceable = new Set<Model>();
  /** Tools from a catalog that a search has turned up. */
  readonly found = new Map<string, ToolSpec>();
  /** Steps that wait for an output guardrail. */
  readonly withheld = new Set<ReasoningStep>();
  /** The input guardrails of the agents that are at work. */
  readonly guards = new Set<{ input?: Guardrail }>();
  readonly pending = new Map<string, PendingCall>();
  /** Declared writes take their turns here. Those that are approved while they wait are kept by key, in case of a pause. */
  readonly lane = new Lane();
  readonly queued = new Map<string, StartedEntry['call']>();
  /** The writes whose outcome is unknown. */
  readonly unknownWrites: Write[] = [];
  readonly knownIds = new KnownIds();
  /** The open scopes, each of which can say whether its strategy is busy with something that is no effect. */
  readonly scopes = new Set<{ busy: boolean }>();
  readonly counts = { steps: 0, modelSteps: 0, requests: 0, effects: 0, hooks: 0 };
  paused = false;
  /** The caller has cancelled the run, so nothing new starts. Results that have come are still given out. */
  cancelling = false;
  /** Some strategy is not the version that was recorded. */
  upgraded = false;
  stopwatch: Stopwatch;
  /** Called when a resume has used up its journal. */
  onLive: (() => void) | undefined;
  /** Ends the run from outside the strategy. */
  interrupt!: (ending: Ending) => void;
  interrupted = this.untilInterrupted();
  private readonly effects = { running: 0, waiting: 0, paused: 0, queued: 0 };
  private seq = 0;
  /** Replayed events wait here until it is known that the strategy can follow the record. */
  private heldBack: RunEvent[] | undefined;
  /** The events that a replay would give, kept by a run that may be parked. */
  private readonly story: RunEvent[] | undefined;

  constructor(
    readonly inputs: RunInputs,
    keepsStory = false,
  ) {
    if (keepsStory) this.story = [];
    const { record, mode, lenient = false } = inputs;
    const { runId, history } = record.header;
    this.id = runId;
    this.record = record;
    this.timeline = new Timeline(record, this, mode === 'resume' || mode === 'replay', lenient);
    if (this.timeline.replaying) this.heldBack = [];
    this.stopwatch = new Stopwatch(mode === 'takeover' ? record.elapsed : 0);
    const used = record.takeovers.length * IDS_PER_TAKEOVER;
    [this.replyIds, this.dispatchIds, this.counts.requests] = [new CallIds(used), new CallIds(used), used];
    this.steering = new Steering(record.steering, {
      keep: (value, number) => {
        const { elapsed } = this.stopwatch;
        // A failed write ends the run by itself.
        record.write({ type: 'effect', key: INBOX_KEY + number, at: Date.now(), elapsed, value })?.catch(() => {});
      },
      announce: (text) => {
        this.knownIds.vouched(text);
        this.emit('', { type: 'inbox.message', text });
      },
    });
    record.onFailure = (error) => this.fail(toRunError(error, error.code));
    for (const { content } of history) {
      for (const part of content) if (part.type === 'call') this.replyIds.claim(part.id);
    }
  }

  get listening(): boolean {
    return this.inputs.listeners.length > 0;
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
    if (!LIVE_ONLY.test(event.type)) this.story?.push(event);
    if (this.heldBack) this.heldBack.push(event);
    else tell(this.inputs.listeners, event);
  }

  /** Whether all that is in flight can simply be started again. */
  get mayPark(): boolean {
    const { running, waiting, queued } = this.effects;
    return running + waiting + queued + this.counts.hooks === 0 && !this.cancelling && !this.timeline.draining;
  }

  /** Readies a parked run for a resume, whose listeners are told the story so far. */
  reopen(): void {
    this.paused = false;
    this.interrupted = this.untilInterrupted();
    this.seq = 0;
    for (const event of this.story ?? []) tell(this.inputs.listeners, { ...event, seq: ++this.seq, replayed: true });
  }

  private untilInterrupted(): Promise<Ending> {
    return new Promise((resolve) => {
      this.interrupt = resolve;
    });
  }

  releaseEvents(): void {
    const events = this.heldBack ?? [];
    this.heldBack = undefined;
    for (const event of events) tell(this.inputs.listeners, event);
  }

  /** Makes a call under its deadline, through the journal's executor if it has one. */
  perform<T>(effect: PendingEffect, kind: JournalCall['kind'], name: string, ms: number, work: () => T | Promise<T>) {
    const timed = () => effect.within(ms, `${LABELS[kind]} "${name}"`, work, this.inputs.optionNames?.stepTimeoutMs);
    const { journal } = this.record;
    return journal?.perform?.({ runId: this.id, key: effect.key, kind, name, signal: effect.signal }, timed) ?? timed();
  }

  /** Leaves a call for a later resume. It never settles. */
  pause(effect: PendingEffect, call: PendingCall): Promise<never> {
    if (effect.state) {
      this.pending.set(effect.key, call);
      this.move(effect, 'paused');
    }
    return new Promise(() => {});
  }

  /** Waits for a person, a download or a queue, which no time limit counts. */
  async offTheClock<T>(effect: PendingEffect, wait: () => T | Promise<T>): Promise<T> {
    const run = (running: boolean) => {
      if (effect.state) this.move(effect, running ? 'running' : 'waiting');
      if (effect.clock) effect.clock.running = running;
    };
    run(false);
    try {
      return await wait();
    } finally {
      run(true);
    }
  }

  /** Waits for another effect. If that one pauses the run, this one does not keep it from pausing. */
  async behind(effect: PendingEffect, other: Promise<unknown>): Promise<void> {
    if (effect.state) this.move(effect, 'queued');
    await other;
    if (effect.state) this.move(effect, 'running');
    effect.throwIfAborted();
    if (this.cancelling) await new Promise(() => {});
  }

  /** Runs a user's code that runs on replay too, so that the replay knows to wait for it. */
  async inHook<T>(work: () => Promise<T>, change = 1): Promise<T> {
    this.counts.hooks += change;
    try {
      return await work();
    } finally {
      this.counts.hooks -= change;
    }
  }

  /** The clock stops while nothing but waiting goes on, and the run pauses once nothing but pauses is left. */
  move(effect: PendingEffect, state: EffectState | undefined): void {
    const { effects } = this;
    if (effect.state) effects[effect.state]--;
    if (state) effects[state]++;
    else for (const calls of [this.pending, this.queued]) calls.delete(effect.key);
    effect.state = state;
    this.stopwatch.running = effects.running > 0 || effects.waiting + effects.paused === 0;
    const blocked = () => effects.paused > 0 && effects.running + effects.waiting === 0;
    if (!blocked()) return;
    void this.timeline.settled().then(() => {
      if (blocked()) this.interrupt({ status: 'paused', pending: [...this.pending.values()] });
    });
  }

  goLive(): boolean {
    const { end } = this.record;
    if (this.inputs.mode === 'resume') {
      this.stopwatch = new Stopwatch(end?.elapsed ?? this.timeline.elapsed);
      this.steering.announce();
      this.timeline.replaying = false;
      this.releaseEvents();
      if (this.cancelling) this.interrupt({ status: 'cancelled' });
      else this.onLive?.();
    } else if (end?.status === 'paused')
      this.interrupt({ status: 'paused', pending: Object.values(end.pending ?? {}) });
    else if (end?.status === 'cancelled') this.interrupt({ status: 'cancelled' });
    // A steering message was refused, which ended the run wherever it stood.
    else if (end?.error?.code === 'guardrail') this.fail(end.error);
    return this.inputs.mode === 'resume';
  }

  mayStillAsk(ms: number): boolean {
    const busy = this.counts.hooks > 0 || [...this.scopes].some((scope) => scope.busy);
    return busy && ms < Math.min(this.record.header.limits.stepTimeoutMs, this.record.header.limits.totalTimeoutMs);
  }

  diverged(where: string): void {
    this.fail(toRunError(divergence(this.id, where), 'replay_diverged'));
  }

  fail(error: RunError): void {
    this.interrupt({ status: 'failed', error });
  }
}
