export type { AuditEntry } from './audit.js';
export { parseRunFile, type RunFile } from './run-file.js';
export type { RunQuery, RunStatus, RunSummary } from './run-list.js';
export { openStore, type Runs, type Store, type StoreOptions } from './store.js';
