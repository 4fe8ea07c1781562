import type { Result } from '@mull/core';
import { ensure } from '../check.js';
import type { Conditions, Trial } from './trial.js';

export type Try = (conditions?: Conditions) => Promise<Trial>;

const MAX_POINTS = 8;

export const ending = ({ status, reason, error }: Result) =>
  `${status}${reason ? ` (${reason})` : ''}${error ? ` with ${error.code}: ${error.message}` : '.'}`;

/** A strategy may give up, with an error of its own. It may not crash, or return nothing. */
export function ensureOrderly({ result }: Pick<Trial, 'result'>, when: string): void {
  const crashed = /^(strategy_failed|empty_reply)$/.test(result.error?.code ?? '');
  const fix = "Return an answer, or { status: 'failed', error } with a code of your own.";
  ensure(!crashed, `${when}, the run ended as ${ending(result)} ${fix}`);
}

/** Up to `MAX_POINTS` numbers, spread from 1 to `last`. */
export function points(last: number): number[] {
  const length = Math.min(last, MAX_POINTS);
  return Array.from({ length }, (_, at) => 1 + Math.round((at * (last - 1)) / Math.max(1, length - 1)));
}
