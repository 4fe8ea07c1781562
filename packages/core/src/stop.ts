import type { LimitReason } from './contracts/result.js';

export interface Stop extends Error {
  reason: LimitReason | 'cancelled';
}

/** Whether a context call was refused by a limit. Catch it to return the best so far, and rethrow all else. */
export const isStop = (error: unknown): error is Stop => (error as Error | null)?.name === 'MullStop';

export const stopFor = (reason: Stop['reason']): Stop =>
  Object.assign(new Error(`The run has stopped (${reason}).`), { name: 'MullStop', reason });
