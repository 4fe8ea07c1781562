import type { Limits } from '../contracts/agent.js';
import type { EventBody } from '../contracts/events.js';
import type { EffectEntry } from '../contracts/journal.js';
import type { LimitReason, ReasoningStep, Usage } from '../contracts/result.js';
import type { ToolContext } from '../contracts/tool.js';
import { MullError, toRunError } from '../errors.js';
import type { Told } from '../journal/divergence.js';
import type { Position } from '../journal/timeline.js';
import { type Stop, stopFor } from '../stop.js';
import { Attempt } from '../writes/attempt.js';
import { PendingEffect } from './pending-effect.js';
import type { RunState } from './run-state.js';
import type { Settings } from './settings.js';
import type { Slots } from './slots.js';
import { addUsage, noUsage } from './usage.js';

/** A scope's own share of the limits. Its ancestors' shares bind it too. */
export interface Budget extends Pick<Partial<Limits>, 'maxModelCalls' | 'maxTokens' | 'maxCost'> {
  /** On the run's stopwatch. */
  deadline?: number;
  /** `reserve` leaves tokens and cost for a closing call. `spend` is for that call, which is made whatever is left. */
  closing?: 'reserve' | 'spend';
  toolSlots?: Slots;
  signal?: AbortSignal;
}

export interface EffectOptions {
  kind: string;
  name?: string;
  /** For a call that is carried over a takeover: the key that it has had. */
  key?: string;
  /** What tells it from other effects of its kind. Asked only in a journaled run. Defaults to the name. */
  identity?(): unknown;
  /** More about it, for the message when it does not match the journal. */
  tell?(): Partial<Told>;
  /** Its result has come, under this name. From a journal, that is the name it had then. */
  onResult?(name: string | undefined): void;
  /** No result will come, as the scope has ended. */
  onAbandon?(key: string): void;
  /** None has come so far, and the run is parked. */
  onSuspend?(key: string): void;
}

// A strategy that catches every stop and tries again would otherwise never let a timer fire.
const MAX_REFUSALS = 1000;
// Effects that finish at once must not keep the event loop from the rest of the program.
const EFFECTS_BETWEEN_YIELDS = 256;

/** The run, or one sub-run: its effects in flight, what it has spent, and the limits that stop it. */
export class Scope {
  /** This scope, then its ancestors. */
  readonly chain: readonly Scope[];
  readonly attempt: Attempt;
  readonly usage: Usage;
  readonly steps: ReasoningStep[];
  /** `failedAtTurn` is the number of the latest tool error that no later call has made up for. */
  readonly toolTally: { clean: number; failed: number; failedAtTurn: number };
  /** How many sub-runs have had each name. */
  readonly childNames: Map<string, number>;
  strategy: EffectEntry['strategy'];
  /** The tools that `prepareStep` hid from the latest model call. */
  hidden: readonly string[] | undefined;
  stop: Stop | undefined;
  closed = false;
  /** Called when the scope has stopped, nothing is in flight, and the strategy still has not returned. */
  onIdle: (() => void) | undefined;
  /** Called as it closes, and then forgotten. */
  onClose: Set<() => void> | undefined;
  private readonly effects = new Set<PendingEffect>();
  private readonly children = new Set<Scope>();
  private controller: AbortController | undefined;
  private lastCall: Partial<Usage> | undefined;
  private refusals = 0;
  private journaled = false;
  /** A stop is on its way through the journal, so nothing new should start. */
  private stopping = false;
  private expire: (() => void) | undefined;
  private unwatch: (() => void) | undefined;

  /** A scope that `continues` one that has closed adds to that one's usage and steps. */
  constructor(
    readonly run: RunState,
    readonly parent: Scope | undefined,
    readonly path: string,
    readonly settings: Settings,
    readonly budget: Budget,
    continues?: Scope,
    attempt?: Attempt,
  ) {
    this.chain = [this, ...(parent?.chain ?? [])];
    this.attempt = attempt ?? (continues ?? parent)?.attempt ?? new Attempt();
    this.usage = continues?.usage ?? noUsage();
    this.steps = continues?.steps ?? [];
    this.toolTally = continues?.toolTally ?? { clean: 0, failed: 0, failedAtTurn: 0 };
    this.childNames = continues?.childNames ?? new Map();
    this.stop = parent?.stop;
    parent?.children.add(this);
    run.scopes.add(this);
    if (budget.deadline !== undefined || budget.signal) this.watch();
  }

  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    return this.controller.signal;
  }

  /** Its strategy waits for no effect and no sub-run, so it is at work on something of its own. */
  get busy(): boolean {
    return !this.effects.size && !this.children.size;
  }

  emit(body: EventBody): void {
    if (!this.closed) this.run.emit(this.path, body);
  }

  toolContext(source: { signal: AbortSignal }, callId: string): ToolContext {
    return {
      context: this.run.inputs.data,
      runId: this.run.id,
      callId,
      get signal() {
        return source.signal;
      },
    };
  }

  /** Does `work`, unless the journal already has its outcome. Every model call and tool call comes through here. */
  effect<T>(options: EffectOptions, work: (effect: PendingEffect) => Promise<T>): Promise<T> {
    if (this.stop) return this.refuse();
    const { run } = this;
    const { kind, name, identity = () => name ?? '' } = options;
    return new Promise((resolve, reject) => {
      const position = options.key ? { key: options.key } : run.timeline.position(this.path, kind, identity);
      const effect = new PendingEffect(position.key, (stop) => {
        options.onAbandon?.(position.key);
        if (stop) reject(stop);
      });
      const start = () => {
        if (effect.state === 'paused') run.move(effect, 'running');
        const { elapsed } = run.stopwatch;
        for (const scope of this.chain)
          if (elapsed >= (scope.budget.deadline ?? Infinity) + run.record.forgivenMs) scope.expire?.();
        if (!effect.state || run.cancelling || this.chain.some((scope) => scope.stopping)) return;
        work(effect).then(
          (value) => this.post(position, { name, value }, effect),
          (error) => this.post(position, { name, error: toRunError(error, 'effect_failed') }),
        );
      };
      this.effects.add(effect);
      run.move(effect, 'running');
      run.timeline.wait({
        position,
        start: () => (++run.counts.effects % EFFECTS_BETWEEN_YIELDS ? start() : setTimeout(start)),
        receive: ({ name, value, error }) => {
          this.forget(effect);
          options.onResult?.(name);
          if (error) reject(new MullError(error.code, error.message));
          else resolve(value as T);
        },
        suspend: () => options.onSuspend?.(position.key),
        tell: () => ({ name, strategy: this.strategy, ...options.tell?.() }),
      });
    });
  }

  /** The answer to any call once the scope has stopped. */
  refuse(): Promise<never> {
    return this.closed || ++this.refusals > MAX_REFUSALS ? new Promise(() => {}) : Promise.reject(this.stop);
  }

  /** Reserves a model call, or stops the outermost scope that has no room for one. */
  admit(): boolean {
    for (const scope of this.chain.toReversed()) {
      const limit = scope.limitMet();
      if (limit) scope.halt(limit);
    }
    if (!this.stop) this.charge({ modelCalls: 1 });
    return !this.stop;
  }

  /** The limit that leaves no room for another model call, counting what is `owed` and not yet charged. */
  limitMet(owed?: Usage): LimitReason | undefined {
    const { maxModelCalls = Infinity, maxTokens = Infinity, maxCost = Infinity, closing } = this.budget;
    const { modelCalls, totalTokens, cost = 0 } = owed ? addUsage({ ...this.usage }, owed) : this.usage;
    const reserved = closing === 'reserve' ? this.lastCall : undefined;
    if (modelCalls >= maxModelCalls) return 'calls';
    if (closing === 'spend' && !this.lastCall && !owed) return undefined;
    if (totalTokens + (reserved?.totalTokens ?? 0) >= maxTokens) return 'tokens';
    return cost + (reserved?.cost ?? 0) >= maxCost ? 'cost' : undefined;
  }

  charge(spent: Partial<Usage>): void {
    for (const scope of this.chain) {
      addUsage(scope.usage, spent);
      if (spent.totalTokens) scope.lastCall = spent;
    }
  }

  /** Counts a tool's result. An error counts as made up for once a call that began after it has succeeded. */
  tally(failed: boolean, turn: number): void {
    for (const { toolTally } of this.chain) toolTally[failed ? 'failed' : 'clean']++;
    if (failed) this.toolTally.failedAtTurn = this.usage.toolCalls;
    else if (turn > this.toolTally.failedAtTurn) this.toolTally.failedAtTurn = 0;
  }

  /** Refuses all that follows. Calls in flight may finish, unless time is up or the scope was cancelled. */
  halt(reason: Stop['reason']): void {
    this.stop ??= stopFor(reason);
    for (const child of this.children) child.halt(reason);
    if (reason === 'time' || reason === 'cancelled') this.abandonAll(this.stop);
    this.checkIdle();
  }

  /** What is still in flight lost a race: it is aborted, and its promise never settles. */
  close(): void {
    if (this.closed) return;
    for (const child of this.children) child.close();
    this.abandonAll(undefined);
    for (const action of this.onClose ?? []) action();
    this.stop ??= CLOSED;
    this.closed = true;
    this.unwatch?.();
    this.run.scopes.delete(this);
    this.parent?.children.delete(this);
    this.parent?.checkIdle();
  }

  private abandonAll(stop: Stop | undefined): void {
    for (const effect of this.effects) {
      this.run.timeline.drop(effect.key);
      this.forget(effect);
      effect.abandon(stop);
      effect.abort(stop);
    }
    this.controller?.abort(stop);
  }

  private forget(effect: PendingEffect): void {
    this.effects.delete(effect);
    this.run.move(effect, undefined);
    this.checkIdle();
  }

  private checkIdle(): void {
    if (this.stop && !this.closed && this.busy) void this.run.timeline.settled().then(() => this.onIdle?.());
  }

  private post(
    position: Position,
    outcome: Pick<EffectEntry, 'name' | 'value' | 'error'>,
    effect?: PendingEffect,
  ): void {
    const { timeline, stopwatch } = this.run;
    const entry: EffectEntry = { type: 'effect', ...position, at: Date.now(), elapsed: stopwatch.elapsed, ...outcome };
    if (!this.journaled) entry.strategy = this.strategy;
    this.journaled = true;
    timeline.post(entry, effect?.request);
  }

  /** A deadline or an abort is an effect too, so a replay stops at the same point without a timer. */
  private watch(): void {
    const { run } = this;
    const { deadline, signal } = this.budget;
    const position = run.timeline.position(this.path, 'stop', () => '');
    const announce = (value: 'time' | 'cancelled') => () => {
      if (this.stopping) return;
      this.stopping = true;
      this.post(position, { value });
    };
    const cancel = announce('cancelled');
    let disarm: (() => void) | undefined;
    const suspend = () => {
      disarm?.();
      signal?.removeEventListener('abort', cancel);
    };
    this.unwatch = () => {
      run.timeline.drop(position.key);
      suspend();
    };
    run.timeline.wait({
      position,
      suspend,
      start: () => {
        this.expire = announce('time');
        if (deadline !== undefined) disarm = run.stopwatch.alarm(deadline + run.record.forgivenMs, this.expire);
        if (signal?.aborted) cancel();
        else signal?.addEventListener('abort', cancel);
      },
      receive: ({ value }) => this.halt(value as Stop['reason']),
    });
  }
}

const CLOSED = /* @__PURE__ */ stopFor('cancelled');
