export { connectTemporal, type StartOptions, type TemporalClient } from './client.js';
export type { TemporalOptions } from './connection.js';
export type { ResultOptions, TemporalRun } from './run.js';
export { startWorker, type TemporalWorker, type WorkerOptions } from './worker.js';
