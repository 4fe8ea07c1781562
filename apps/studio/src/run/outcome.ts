import type { Change } from '@mull/core';
import type { AuditEntry } from '../api/types';
import type { Span } from './spans';

const WORDS: Record<Change['status'], string> = {
  done: 'done',
  failed: 'failed',
  denied: 'denied',
  skipped: 'not run',
  unknown: 'may have run',
};

/** What became of a tool call that has ended, in the same words on every screen. */
export function outcomeOf({ change, decision, failed, errorCode = '' }: Partial<Span>): string {
  if (change) return WORDS[change];
  // Reads are not listed in a run's `changes`, and nor is a call that never reached its tool.
  if (decision === 'denied' || errorCode === 'not_approved') return WORDS.denied;
  if (/^(unknown_outcome|timeout)$/.test(errorCode)) return WORDS.unknown;
  if (/^(not_run|skipped)$/.test(errorCode)) return WORDS.skipped;
  return failed ? WORDS.failed : WORDS.done;
}

/** The same from the audit log, which also knows of a call that has begun and has no result. */
export function outcomeIn({ status, change, errorCode }: AuditEntry, running: boolean): string {
  if (status === 'waiting') return status;
  if (status === 'started') return running ? 'running' : WORDS.unknown;
  return outcomeOf({
    change,
    errorCode,
    failed: status === 'error',
    decision: status === 'denied' ? status : undefined,
  });
}
