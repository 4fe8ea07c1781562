export type * from './contracts/message.js';
export type * from './contracts/model.js';
export { type ErrorCode, isMullError, MullError, type RunError } from './errors.js';
export { readJson } from './json.js';
export { type ModelFailure, modelError } from './model-error.js';
export { checkOptions, type OptionRule, suggest } from './options.js';
export { textOf } from './parts.js';
