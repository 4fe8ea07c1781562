export { code } from './code.js';
export type { CodeOptions } from './options.js';
export type { CodePrompts } from './prompts.js';
