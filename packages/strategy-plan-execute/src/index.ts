export type { PlanExecuteOptions } from './options.js';
export { planExecute } from './plan-execute.js';
export type { PlanExecutePrompts } from './prompts.js';
