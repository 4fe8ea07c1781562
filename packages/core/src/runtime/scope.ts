import type { Limits } from '../contracts/agent.js';
import type { EventBody } from '../contracts/events.js';
import type { EffectEntry } from '../contracts/journal.js';
import type { ResultPart } from '../contracts/message.js';
import type { LimitReason, ReasoningStep, Usage } from '../contracts/result.js';
import type { ModelCall } from '../contracts/strategy.js';
import type { ToolContext } from '../contracts/tool.js';
import { MullError, toRunError } from '../errors.js';
import { Flight } from './flight.js';
import type { Run } from './run.js';
import type { Setup } from './setup.js';
import { addUsage, noUsage } from './usage.js';

export interface Stop extends Error {
  reason: LimitReason | 'cancelled';
}

/** Whether a context call was refused by a limit. Catch it to return the best so far, and rethrow all else. */
export const isStop = (error: unknown): error is Stop => (error as Error | null)?.name === 'MullStop';

const stopFor = (reason: Stop['reason']): Stop =>
  Object.assign(new Error(`The run has stopped (${reason}).`), { name: 'MullStop', reason });

/** A scope's own share of the limits. Its ancestors' shares bind it too. */
export interface Budget extends Pick<Partial<Limits>, 'maxModelCalls' | 'maxTokens' | 'maxCost'> {
  /** On the run's stopwatch. */
  deadline?: number;
  /** Leave tokens and cost for a closing call. */
  reserve?: boolean;
  signal?: AbortSignal;
}

// A strategy that catches every stop and tries again would otherwise never let a timer fire.
const MAX_REFUSALS = 1000;
const EFFECTS_PER_BREATH = 256;

/** The run, or one sub-run: its effects in flight, what it has spent, and the limits that stop it. */
export class Scope {
  /** This scope, then its ancestors. */
  readonly chain: readonly Scope[];
  readonly steps: ReasoningStep[] = [];
  /** Results that are not yet in `last`. */
  readonly results = new Map<string, ResultPart>();
  readonly toolTally = { clean: 0, failed: 0, failedAtTurn: 0 };
  readonly childNames = new Map<string, number>();
  /** The conversation last sent, with its reply. */
  last: { setup: Setup; call: ModelCall } | undefined;
  stop: Stop | undefined;
  closed = false;
  /** Called when the scope has stopped, nothing is in flight, and the strategy still has not returned. */
  onIdle: (() => void) | undefined;
  private readonly flights = new Set<Flight>();
  private readonly children = new Set<Scope>();
  private controller: AbortController | undefined;
  private lastCall: Partial<Usage> = {};
  private refusals = 0;
  /** A stop is on its way through the journal, so nothing new should start. */
  private doomed = false;
  private expire: (() => void) | undefined;
  private unwatch: (() => void) | undefined;

  constructor(
    readonly run: Run,
    readonly parent: Scope | undefined,
    readonly path: string,
    readonly setup: Setup,
    readonly budget: Budget,
    readonly usage = noUsage(),
  ) {
    this.chain = [this, ...(parent?.chain ?? [])];
    this.stop = parent?.stop;
    parent?.children.add(this);
    if (budget.deadline !== undefined || budget.signal) this.watch();
  }

  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    return this.controller.signal;
  }

  emit(body: EventBody): void {
    if (!this.closed) this.run.emit(this.path, body);
  }

  toolContext(source: { signal: AbortSignal }, callId: string): ToolContext {
    return {
      context: this.run.init.data,
      runId: this.run.id,
      callId,
      get signal() {
        return source.signal;
      },
    };
  }

  /** Does `work`, unless the journal already has its outcome. `request` is what tells it from other effects. */
  effect<T>(kind: string, request: unknown, work: (flight: Flight) => Promise<T>, onAbandon?: () => void): Promise<T> {
    if (this.stop) return this.refuse();
    const { run } = this;
    return new Promise((resolve, reject) => {
      const flight = new Flight(run.timeline.key(this.path, kind, request), (stop) => {
        onAbandon?.();
        if (stop) reject(stop);
      });
      const start = () => {
        for (const scope of this.chain)
          if (run.stopwatch.elapsed >= (scope.budget.deadline ?? Infinity)) scope.expire?.();
        if (!flight.state || this.chain.some((scope) => scope.doomed)) return;
        work(flight).then(
          (value) => this.post(flight.key, { value }),
          (error) => this.post(flight.key, { error: toRunError(error, 'effect_failed') }),
        );
      };
      this.flights.add(flight);
      run.move(flight, 'running');
      run.timeline.wait(flight.key, {
        // Effects that finish at once must not keep the event loop from the rest of the program.
        start: () => (++run.counts.effects % EFFECTS_PER_BREATH ? start() : setTimeout(start)),
        receive: ({ value, error }) => {
          this.land(flight);
          if (error) reject(new MullError(error.code, error.message));
          else resolve(value as T);
        },
      });
    });
  }

  refuse(): Promise<never> {
    return this.closed || ++this.refusals > MAX_REFUSALS ? new Promise(() => {}) : Promise.reject(this.stop);
  }

  /** Reserves a model call, or stops the outermost scope that has no room for one. */
  admit(): boolean {
    for (const scope of this.chain.toReversed()) {
      const { maxModelCalls = Infinity, maxTokens = Infinity, maxCost = Infinity, reserve } = scope.budget;
      const { modelCalls, totalTokens, cost = 0 } = scope.usage;
      const closing = reserve ? scope.lastCall : {};
      if (modelCalls >= maxModelCalls) scope.halt('calls');
      else if (totalTokens + (closing.totalTokens ?? 0) >= maxTokens) scope.halt('tokens');
      else if (cost + (closing.cost ?? 0) >= maxCost) scope.halt('cost');
    }
    if (!this.stop) this.charge({ modelCalls: 1 });
    return !this.stop;
  }

  charge(spent: Partial<Usage>): void {
    for (const scope of this.chain) {
      addUsage(scope.usage, spent);
      if (spent.totalTokens) scope.lastCall = spent;
    }
  }

  /** An error counts as recovered once a call that began after it has succeeded. */
  observed(result: ResultPart, turn: number): void {
    this.results.set(result.id, result);
    for (const { toolTally } of this.chain) toolTally[result.isError ? 'failed' : 'clean']++;
    if (result.isError) this.toolTally.failedAtTurn = this.usage.toolCalls;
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
    this.stop ??= CLOSED;
    this.closed = true;
    this.unwatch?.();
    this.parent?.children.delete(this);
    this.parent?.checkIdle();
  }

  private abandonAll(stop: Stop | undefined): void {
    for (const flight of this.flights) {
      this.run.timeline.drop(flight.key);
      this.land(flight);
      flight.abandon(stop);
      flight.abort(stop);
    }
    this.controller?.abort(stop);
  }

  private land(flight: Flight): void {
    this.flights.delete(flight);
    this.run.move(flight, undefined);
    this.checkIdle();
  }

  private checkIdle(): void {
    if (!this.stop || this.closed || this.flights.size || this.children.size) return;
    void this.run.timeline.settled().then(() => this.onIdle?.());
  }

  private post(key: string, outcome: Pick<EffectEntry, 'value' | 'error'>): void {
    this.run.timeline.post({ type: 'effect', key, at: Date.now(), elapsed: this.run.stopwatch.elapsed, ...outcome });
  }

  /** A deadline or an abort is an effect too, so a replay stops at the same point without a timer. */
  private watch(): void {
    const { run } = this;
    const { deadline, signal } = this.budget;
    const key = run.timeline.key(this.path, 'stop', '');
    const announce = (value: 'time' | 'cancelled') => () => {
      if (this.doomed) return;
      this.doomed = true;
      this.post(key, { value });
    };
    const cancel = announce('cancelled');
    let disarm: (() => void) | undefined;
    this.unwatch = () => {
      run.timeline.drop(key);
      disarm?.();
      signal?.removeEventListener('abort', cancel);
    };
    run.timeline.wait(key, {
      start: () => {
        this.expire = announce('time');
        if (deadline !== undefined) disarm = run.stopwatch.alarm(deadline, this.expire);
        if (signal?.aborted) cancel();
        else signal?.addEventListener('abort', cancel);
      },
      receive: ({ value }) => this.halt(value as Stop['reason']),
    });
  }
}

const CLOSED = /* @__PURE__ */ stopFor('cancelled');
