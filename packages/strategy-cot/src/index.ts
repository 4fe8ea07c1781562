export { chainOfThought } from './chain-of-thought.js';
export { normalizeAnswer } from './normalize-answer.js';
export type { ChainOfThoughtOptions } from './options.js';
