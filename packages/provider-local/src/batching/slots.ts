import { randomInt } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type {
  CustomBatchingPrioritizationStrategy,
  EvaluationPriority,
  LlamaContextSequence,
  SequenceEvaluateOptions,
  Token,
} from 'node-llama-cpp';

/** One of a context's sequences. It keeps what it evaluated after its call ends, as a cache for later calls. */
export type Slot = LlamaContextSequence;

interface Sampler {
  sampling?: SequenceEvaluateOptions;
  tokens: ReturnType<Slot['evaluate']>;
}

/** llama.cpp decodes sequences together only if they come in order. `Slots.sample` gives a slot's place as its priority. */
export const inSlotOrder: CustomBatchingPrioritizationStrategy = ({ items }) =>
  items
    .toSorted((a, b) => a.evaluationPriority - b.evaluationPriority)
    .map((item) => ({ item, processAmount: item.tokens.length }));

/** Fewer tokens than this are as quick to evaluate as to copy. */
const WORTH_COPYING = 8;

const sharedLength = (slot: Slot, tokens: Token[]) => slot.compareContextTokens(tokens).firstDifferentIndex;

/** Gives each target what its source held, all at once. node-llama-cpp moves a sequence's state only through a file. */
async function transfer(...moves: [source: Slot, target: Slot][]): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'mull-'));
  try {
    const file = (index: number) => join(folder, String(index));
    for (const [index, [source]] of moves.entries()) await source.saveStateToFile(file(index));
    for (const [index, [, target]] of moves.entries()) {
      await target.clearHistory();
      // The risk is a file from another model.
      await target.loadStateFromFile(file(index), { acceptRisk: true });
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Decides which of a context's sequences holds which tokens. */
export class Slots {
  /** Least recently used first. */
  #byAge: Slot[];
  readonly #samplers = new Map<Slot, Sampler>();

  constructor(private readonly slots: Slot[]) {
    this.#byAge = [...slots];
  }

  get count(): number {
    return this.slots.length;
  }

  /**
   * Adds `last` to a slot, and picks the token after it. A sampler is kept while its settings last: each holds a
   * megabyte or two that the garbage collector cannot see, so one for each token would pile up to gigabytes.
   */
  async sample(slot: Slot, last: Token[], sampling?: SequenceEvaluateOptions): Promise<Token | undefined> {
    let sampler = this.#samplers.get(slot);
    this.#samplers.delete(slot);
    if (!sampler || sampler.sampling !== sampling) {
      void sampler?.tokens.return();
      const evaluationPriority = this.slots.indexOf(slot) as EvaluationPriority;
      // The default seed is the time in seconds, which would make concurrent samples agree.
      sampler = {
        sampling,
        tokens: slot.evaluate(last, { ...sampling, seed: randomInt(2 ** 31), evaluationPriority }),
      };
    }
    const { done, value } = await sampler.tokens.next(last);
    if (done) return undefined;
    this.#samplers.set(slot, sampler);
    return value;
  }

  /** The slot that holds exactly `tokens`, if there is one that is not `taken`. */
  holding(tokens: Token[], taken: Slot[]): Slot | undefined {
    return this.slots.find(
      (slot) =>
        slot.nextTokenIndex === tokens.length && !taken.includes(slot) && sharedLength(slot, tokens) === tokens.length,
    );
  }

  /** A slot that is not `taken`, left holding the longest start of `tokens` that any slot has. */
  async claim(tokens: Token[], taken: Slot[]): Promise<Slot> {
    const free = this.#byAge.filter((slot) => !taken.includes(slot));
    const [best] = [...free, ...taken].sort((a, b) => sharedLength(b, tokens) - sharedLength(a, tokens)) as [Slot];
    const shared = sharedLength(best, tokens);
    // The best slot is written over only if that loses nothing, as another conversation may come back to it.
    const slot = free.includes(best) && shared === best.nextTokenIndex ? best : (free[0] as Slot);
    if (shared - sharedLength(slot, tokens) >= WORTH_COPYING) await transfer([best, slot]);
    await slot.adaptStateToTokens(tokens, false);
    return slot;
  }

  /**
   * Makes the `busy` slots neighbours, as llama.cpp reads all the weights once for each unbroken run of sequences.
   * Returns `width` slots in a row, and where in that row each of `busy` now is.
   */
  async gather(busy: Slot[], width: number): Promise<{ row: Slot[]; moved: Slot[] }> {
    const inPlace = (row: Slot[]) => row.filter((slot) => busy.includes(slot)).length;
    const [row] = Array.from({ length: this.count - width + 1 }, (_, at) => this.slots.slice(at, at + width)).sort(
      (a, b) => inPlace(b) - inPlace(a),
    ) as [Slot[]];
    const gaps = row.filter((slot) => !busy.includes(slot));
    const moved: Slot[] = [];
    for (const slot of busy) {
      const gap = row.includes(slot) ? undefined : gaps.pop();
      if (gap) {
        await transfer([slot, gap], [gap, slot]);
        this.#byAge = this.#byAge.map((other) => (other === slot ? gap : other === gap ? slot : other));
      }
      moved.push(gap ?? slot);
    }
    this.#byAge = [...this.#byAge.filter((slot) => !moved.includes(slot)), ...moved];
    return { row, moved };
  }
}
