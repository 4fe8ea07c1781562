import type { Json, JsonObject } from './message.js';

/** A task, and how it was done. */
export interface Example {
  input: string;
  answer?: Json;
  /** For a strategy that writes programs, such as `code()`. */
  program?: string;
  /** The tool calls that it takes. */
  calls?: readonly { name: string; input: JsonObject }[];
}

export interface ChosenExample extends Example {
  /** With `perAnswer`: how near the task is to the examples that share this answer, taken together. At most 1. */
  similarity?: number;
}

export interface ExampleOptions {
  items: readonly Example[];
  /** How many a run is given. Those with a program are counted apart from the others. Default 6. */
  count?: number;
  /** For labels: rank the answers first, and take up to this many examples of each, so that several are on show. */
  perAnswer?: number;
  /** Gives a vector for each text. Without it, texts are compared by their words and spelling. */
  embed?(texts: string[]): Promise<ArrayLike<number>[]>;
}
