import type { Message } from '../contracts/message.js';
import type { Result } from '../contracts/result.js';
import { addUsage } from '../scope/usage.js';
import type { Finished } from './ending.js';
import { blank, withoutUnchecked } from './guardrails.js';
import { toResult } from './result.js';
import type { StrategyRun } from './strategy-run.js';
import { usageIn } from './takeover.js';
import { withWrites } from './write-notes.js';

/** For a run that was cut short. A task that a guardrail refused must not reach the model with the next turn. */
export function saidSoFar({ conversation, successor, handoff, scope }: StrategyRun): Message[] {
  if (scope.run.record.header.refusal?.code === 'guardrail') return [...conversation.history];
  const messages = (successor ?? conversation).said();
  return successor ? messages.with(-1, { ...(messages.at(-1) as Message), holder: handoff?.name }) : messages;
}

/** Puts the result together for the caller. */
export function resultFor(root: StrategyRun, finished: Finished, elapsed: number): Result {
  const { conversation, scope, settings } = root;
  const { run } = scope;
  const { record, steering } = run;
  const shown =
    settings.heldSteps && finished.ending.answer === undefined ? withoutUnchecked(root, finished) : finished;
  const said = withWrites(shown.messages, conversation.history.length, scope.attempt.writes);
  const result = toResult(root, { ...shown, messages: conversation.view.forCaller(said, steering.read) }, elapsed);
  const last = record.header.checked && result.messages.at(-1);
  if (last) result.messages = result.messages.with(-1, { ...last, checked: true });
  // A parked run goes on adding to its own list.
  result.trace.steps = result.trace.steps.map((step) => (run.withheld.has(step) ? blank(step) : step));
  if (record.retried.length) addUsage(result.usage, usageIn(record.retried));
  if (!run.paused && steering.read < steering.texts.length) result.unread = steering.texts.slice(steering.read);
  if (run.inputs.mode === 'replay') result.replayed = true;
  return result;
}
