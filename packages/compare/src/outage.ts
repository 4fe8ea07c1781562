import { MullError, type RunError } from '@mull/core';
import type { RunFacts } from './comparison.js';

/** No other run would fare better. */
const HOPELESS = /^(auth|quota|unreachable|model_not_found|model_unavailable|missing_package)$/;
/** The provider's doing, which may be this one request or all of them. */
const SUSPECT = /^(rate_limited|server_error|interrupted|timeout|bad_request|bad_config|model_failed)$/;
const MOST_TASKS = 5;

export const isSuspect = ({ failure }: RunFacts) => SUSPECT.test(failure?.code ?? '');

/** Gives a function that hears each run, and throws once a score would only measure a broken set-up. */
export function watchForOutage(totalRuns: number) {
  const failingTasks = new Set<string>();
  let failingRuns = 0;
  const stop = ({ code, message }: RunError, why: string) => new MullError(code, `Stopped, as ${why}. ${message}`);

  return (task: string, run: RunFacts): void => {
    if (run.failure && HOPELESS.test(run.failure.code)) throw stop(run.failure, 'the model cannot be used');
    if (!run.failure || !isSuspect(run)) failingTasks.clear();
    else if (++failingRuns === totalRuns) throw stop(run.failure, 'every run failed');
    else if (failingTasks.add(task).size === MOST_TASKS) throw stop(run.failure, `${MOST_TASKS} tasks in a row failed`);
  };
}
