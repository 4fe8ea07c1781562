export type { AuditEntry, RunFile, RunQuery, RunStatus, RunSummary } from '@mull/store';
export { parseRunFile } from './run-file.js';
export { openStore, type Runs, type Store, type StoreOptions } from './store.js';
