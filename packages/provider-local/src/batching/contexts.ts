import { totalmem } from 'node:os';
import type { LlamaContext } from 'node-llama-cpp';
import { Slots } from './slots.js';

const MAX_SLOTS = 16;
const SMALLEST_SLOT = 2048;

/** How many tokens all slots may hold together. For a model of 3B weights, this takes about a seventh of the memory. */
export function tokenBudget(): number {
  const gibibytes = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 30;
  return SMALLEST_SLOT * Math.min(MAX_SLOTS, Math.round(gibibytes));
}

interface Settings {
  /** The most tokens that one call may have. */
  contextSize: number;
  budget: number;
  create(shape: { contextSize: number; sequences: number }): Promise<LlamaContext>;
}

/**
 * Keeps one llama.cpp context that suits the calls at hand. A context reserves the full size of every slot, so 16 slots
 * for the longest prompt would take many gigabytes. Instead one budget is split into many short slots or a few long ones.
 */
export class Contexts {
  #current?: { context: LlamaContext; size: number; slots: Slots };

  constructor(private readonly settings: Settings) {}

  /**
   * Given the room that each waiting call needs, oldest first, says how many of them can run now, and where. A new
   * context starts empty, so a call that needs one waits until those before it have ended.
   */
  async admit(rooms: number[], underWay: boolean): Promise<{ slots: Slots; admitted: number }> {
    let current = this.#current;
    const wanted = this.#sizeFor(Math.max(...rooms.slice(0, underWay ? 1 : MAX_SLOTS)));
    const crowded = current && !underWay && rooms.length > current.slots.count && wanted < current.size;
    if (!current || wanted > current.size || crowded) {
      this.#current = undefined;
      await current?.context.dispose();
      const context = await this.#create(wanted, Math.min(MAX_SLOTS, Math.floor(this.settings.budget / wanted)) || 1);
      const slots = new Slots(Array.from({ length: context.totalSequences }, () => context.getSequence()));
      current = this.#current = { context, size: wanted, slots };
    }
    const { size, slots } = current;
    const tooLong = rooms.findIndex((room) => room > size);
    return { slots, admitted: Math.min(slots.count, tooLong < 0 ? rooms.length : tooLong) };
  }

  #sizeFor(room: number): number {
    return Math.min(this.settings.contextSize, Math.max(SMALLEST_SLOT, 2 ** Math.ceil(Math.log2(room))));
  }

  /** Where memory is short, fewer calls run at once. */
  #create(contextSize: number, sequences: number): Promise<LlamaContext> {
    return this.settings.create({ contextSize, sequences }).catch((error) => {
      if (sequences === 1) throw error;
      return this.#create(contextSize, sequences >> 1);
    });
  }
}
