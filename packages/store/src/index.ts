export type { AuditEntry } from './audit.js';
export type * from './contract.js';
export { copyStore } from './copy-store.js';
export { createStore, type StoreParts } from './create-store.js';
export { askingFirst, type Fork, type ForkOptions, forkRun } from './fork.js';
export { openSession, type Session, type SessionKey } from './session.js';
export type * from './tables.js';
export { UnfinishedText } from './unfinished-text.js';
