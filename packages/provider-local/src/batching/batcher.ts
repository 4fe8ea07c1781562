import { setImmediate as nextCycle } from 'node:timers/promises';
import type { SequenceEvaluateOptions, Token } from 'node-llama-cpp';
import type { Contexts } from './contexts.js';
import type { Slot, Slots } from './slots.js';

/** One model call, for as long as it lasts. */
export interface Call {
  /** The most tokens that it expects to come to, prompt and reply together. */
  readonly room: number;
  /** Hears of each spell in which the call waits for others. */
  queued?(waiting: Promise<void>): unknown;
  /** Set when the call is first served: how much of its prompt was already evaluated. */
  cachedTokens?: number;
}

/** A call's request for one token. */
interface Request {
  call: Call;
  tokens: Token[];
  /** The same object for as long as the settings last. */
  sampling: SequenceEvaluateOptions;
  signal: AbortSignal;
}

interface Step extends Request {
  resolve(token: Token | undefined): void;
  reject(error: unknown): void;
  endWait?: () => void;
}

/** A chunk of a prompt cannot be interrupted, so this bounds the wait after an abort. */
export const CHUNK = 64;
/** llama.cpp's CPU kernels take four rows at once, in less time than three one by one. */
const KERNEL_ROWS = 4;

const hasBegun = ({ call }: Step) => call.cachedTokens !== undefined;

/**
 * Continuous batching. In each round the oldest calls each get a slot, new prompts are evaluated, and then one pass over
 * the weights gives every call its next token. A call owns no slot between rounds: it finds its tokens again.
 */
export class Batcher {
  #steps: Step[] = [];
  #running = false;
  #calls = 0;
  readonly #arrival = new WeakMap<Call, number>();

  constructor(
    private readonly contexts: Contexts,
    /** Called before each piece of work. */
    private readonly pace: () => void,
  ) {}

  /** The token that follows `tokens`, or nothing if the model ends its turn. */
  next(request: Request): Promise<Token | undefined> {
    if (!this.#arrival.has(request.call)) this.#arrival.set(request.call, this.#calls++);
    return new Promise((resolve, reject) => {
      const step = { ...request, resolve, reject };
      this.#steps.push(step);
      if (!this.#running) void this.#run();
      else if (!hasBegun(step)) this.#wait(step);
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (true) {
      // Lets the calls of the last round ask again, so that they stay together.
      await nextCycle();
      for (const step of this.#steps) if (step.signal.aborted) this.#fail(step, step.signal.reason);
      if (!this.#steps.length) break;
      const arrival = ({ call }: Step) => this.#arrival.get(call) ?? 0;
      const waiting = this.#steps.toSorted((a, b) => arrival(a) - arrival(b));
      let batch = waiting.slice(0, 1);
      try {
        const rooms = waiting.map(({ call, tokens }) => Math.max(call.room, tokens.length + 1));
        const { slots, admitted } = await this.contexts.admit(rooms, waiting.some(hasBegun));
        batch = waiting.slice(0, admitted);
        await this.#decode(slots, await this.#prefill(slots, batch));
      } catch (error) {
        for (const step of batch) this.#fail(step, error);
      }
    }
    this.#running = false;
  }

  /** Gives each step a slot that holds all but its last token. Prompts go one by one, so that each can copy from the last. */
  async #prefill(slots: Slots, batch: Step[]): Promise<Map<Step, Slot>> {
    const placed = new Map<Step, Slot>();
    for (const step of batch.filter(hasBegun)) {
      const slot = slots.holding(step.tokens.slice(0, -1), [...placed.values()]);
      if (slot) placed.set(step, slot);
    }
    for (const step of batch.filter((step) => !placed.has(step))) {
      this.#serve([step]);
      const prefix = step.tokens.slice(0, -1);
      const slot = await slots.claim(prefix, [...placed.values()]);
      step.call.cachedTokens ??= slot.nextTokenIndex;
      while (slot.nextTokenIndex < prefix.length && !step.signal.aborted) {
        this.pace();
        await slot.evaluateWithoutGeneratingNewTokens(prefix.slice(slot.nextTokenIndex, slot.nextTokenIndex + CHUNK));
      }
      if (!step.signal.aborted) placed.set(step, slot);
    }
    return placed;
  }

  async #decode(slots: Slots, placed: Map<Step, Slot>): Promise<void> {
    const steps = [...placed.keys()];
    const [first] = steps;
    if (!first) return;
    this.#serve(steps);
    const padded = (steps.length + 1) % KERNEL_ROWS === 0 && steps.length < slots.count;
    const { row, moved } = await slots.gather([...placed.values()], steps.length + Number(padded));
    // An idle slot pads the batch by adding to what it holds, which leaves that of use as a prefix.
    const idle = row.find((slot) => !moved.includes(slot));
    if (idle && idle.nextTokenIndex + 2 >= idle.contextSize) await idle.clearHistory();
    this.pace();
    const sampled = row.map((slot) => {
      const step = steps[moved.indexOf(slot)];
      return slots.sample(slot, (step ?? first).tokens.slice(-1), step?.sampling);
    });
    const results = await Promise.allSettled(sampled);
    for (const [at, result] of results.entries()) {
      const step = steps[moved.indexOf(row[at] as Slot)];
      if (!step) continue;
      this.#remove(step);
      if (result.status === 'fulfilled') step.resolve(result.value);
      else step.reject(result.reason);
    }
  }

  /** The work that follows is for `served`, so every other call is queueing. */
  #serve(served: Step[]): void {
    for (const step of this.#steps) {
      if (!served.includes(step)) this.#wait(step);
      else {
        step.endWait?.();
        step.endWait = undefined;
      }
    }
  }

  #wait(step: Step): void {
    if (step.endWait) return;
    const waiting = new Promise<void>((resolve) => {
      step.endWait = resolve;
    });
    step.call.queued?.(waiting);
  }

  #remove(step: Step): void {
    step.endWait?.();
    this.#steps = this.#steps.filter((other) => other !== step);
  }

  #fail(step: Step, error: unknown): void {
    this.#remove(step);
    step.reject(error);
  }
}
