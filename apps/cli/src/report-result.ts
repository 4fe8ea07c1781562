import type { Change, PendingCall, Result } from '@mull/core';
import { EXIT } from './exit-codes.js';
import { brief, summaryOf } from './live-view.js';
import { note, print, printJson, visibleJson } from './terminal.js';

export const OUTPUT_FLAGS = {
  json: { help: 'Print the whole result as JSON' },
  quiet: { short: 'q', help: 'Show no steps' },
} as const;

const LIMIT_KEYS: Record<string, string> = {
  steps: 'reasoning.max_steps',
  time: 'reasoning.total_timeout',
  calls: 'budget.max_llm_calls',
  tokens: 'budget.max_tokens or llm.max_tokens',
  cost: 'budget.max_cost',
};

const OUTAGE = /^(timeout|auth|quota|rate_limited|unreachable|interrupted|server_error)$/;

/** Prints the answer on stdout and the rest on stderr, and gives the exit code. */
export function reportResult(
  result: Result,
  { json, quiet, resumable = true }: { json?: boolean; quiet?: boolean; resumable?: boolean },
): number {
  const { status, answer, output, reason, error, pending = [], plan, changes, runId, replayed } = result;
  if (json) printJson(result);
  // A dry run's answer speaks of writes that were never made.
  else if (plan) print(plan.map((write, at) => stepLine({ ...write, step: at + 1 })).join('\n'));
  else if (output !== undefined) printJson(output);
  else if (answer) print(answer);

  if (error) note(`error: ${error.message} (${error.code})`, 'red');
  if (reason === 'loop') note('The run was stopped, as the model was going round in a loop.', 'yellow');
  else if (reason) {
    const fix = LIMIT_KEYS[reason] ? `: raise ${LIMIT_KEYS[reason]} to allow more` : '';
    note(`The run was stopped by its ${reason} limit${fix}.`, 'yellow');
  }
  if (plan) note('This was a dry run, so nothing was changed.', 'yellow');
  if (!quiet || changes.some((change) => change.status !== 'done')) noteChanges(changes);
  notePending(pending);
  if (!replayed && pending[0]) {
    const { id, external, step } = pending[0];
    note(
      `Go on with: mull resume ${runId} ${external ? `--result ${id}=VALUE` : `--approve ${step ? 'all' : id}  (or --deny)`}`,
    );
  }
  if (!replayed && resumable && OUTAGE.test(error?.code ?? '')) note(`Try again with: mull resume ${runId} --retry`);
  if (!replayed && resumable && status === 'cancelled') note(`Cancelled. Go on with: mull resume ${runId}`);
  if (!quiet) note(`${replayed ? 'replay · ' : ''}${summaryOf(result)}`, 'dim');
  return EXIT[status];
}

export const stepLine = ({ step, name, input, why }: Pick<PendingCall, 'step' | 'name' | 'input' | 'why'>) =>
  `${step}. ${name} ${visibleJson(input)}${why ? `  (${why})` : ''}`;

const OUTCOMES = { done: 'done', failed: 'failed', denied: 'denied', skipped: 'skipped', unknown: 'may have run' };

/** The receipt: a line for each write that was not simply done, and then the counts. */
export function noteChanges(changes: readonly Change[], write = note): void {
  for (const { name, input, status } of changes) {
    if (status !== 'done') write(`${OUTCOMES[status]}: ${brief(`${name} ${visibleJson(input)}`)}`, 'yellow');
  }
  const counts = Object.entries(OUTCOMES).flatMap(([status, word]) => {
    const { length } = changes.filter((change) => change.status === status);
    return length ? `${length} ${word}` : [];
  });
  if (counts.length) write(`Changes: ${counts.join(', ')}.`);
}

export function notePending(pending: readonly PendingCall[]): void {
  for (const { id, name, input, external, why } of pending) {
    note(
      `Waiting for ${external ? 'a result' : 'approval'}: ${id}  ${name} ${visibleJson(input)}${why ? `  ${why}` : ''}`,
      'yellow',
    );
  }
}
