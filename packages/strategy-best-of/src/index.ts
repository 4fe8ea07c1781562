export { bestOf } from './best-of.js';
export type { Attempt, BestOfOptions, Verify } from './options.js';
export type { BestOfPrompts } from './prompts.js';
