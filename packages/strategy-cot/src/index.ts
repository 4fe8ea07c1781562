export { normalizeAnswer } from '@mull/core/strategy';
export { chainOfThought } from './chain-of-thought.js';
export type { ChainOfThoughtOptions } from './options.js';
