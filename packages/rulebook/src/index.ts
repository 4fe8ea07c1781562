export { memoryRulebooks } from './memory-rulebooks.js';
export type { RulebookPrompts } from './prompts.js';
export { openRulebook, type Rulebook } from './rulebook.js';
export type { RulebookStore, RulebookVersion } from './store.js';
export { type RulebookOptions, withRulebook } from './with-rulebook.js';
