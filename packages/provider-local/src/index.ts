export { type LocalOptions, local } from './local.js';
export type { Progress } from './progress.js';
