import type { EffectEntry, EndEntry } from '../contracts/journal.js';
import { kindOf } from './keys.js';
import type { Observation } from './observation.js';

const withoutOccurrence = ({ key }: EffectEntry) => key.replace(/\d+$/, '');
const errorOf = (entry: EffectEntry) =>
  entry.error ?? (kindOf(entry.key) === 'model' ? (entry.value as EffectEntry).error : undefined);

/** A deadline that passed, and a compaction that found nothing to drop, are failures too. */
const isFailure = (entry: EffectEntry) =>
  !!errorOf(entry) || kindOf(entry.key) === 'stop' || (kindOf(entry.key) === 'compact' && !entry.value);

/** One whose outcome is unknown stays, as it may have taken effect. So does a person's refusal. */
function isFailedTool({ key, value }: EffectEntry): boolean {
  const { isError, status } = (value ?? {}) as Observation;
  return kindOf(key) === 'tool' && !!isError && (!status || status === 'failed');
}

export const mayRetry = ({ status, answer }: EndEntry) => status === 'failed' || (status === 'limited' && !answer);

/**
 * The results that a retry sets aside, so that their calls are made again: the failures after which the strategy
 * achieved nothing more. Earlier failures stay, as the steps that followed them were built on them.
 */
export function failuresToRetry(results: readonly EffectEntry[], ending: EndEntry['error']): EffectEntry[] {
  if (ending?.code === 'invalid_output') return results.filter(({ key }) => kindOf(key) === 'model').slice(-1);
  // A tool's error that a model was asked about is an observation. One that ended the run is the failure.
  const lastAsked = results.findLastIndex(({ key }) => kindOf(key) === 'model');
  const failed = (entry: EffectEntry, at: number) =>
    isFailure(entry) || (!!ending && isFailedTool(entry) && at >= (results[lastAsked]?.after ?? 0));
  const lastGood = results.reduce(
    (last, entry, at) => (failed(entry, at) ? last : Math.max(last, entry.after ?? at)),
    0,
  );
  const trailing = results.filter((entry, at) => at >= lastGood && failed(entry, at));
  if (trailing.length) return trailing;
  // Another branch went on after the call that ended the run had failed.
  const cause = results.findLast((entry) => ending?.message.includes(errorOf(entry)?.message ?? '\0'));
  return results.filter((entry) => cause && errorOf(entry) && withoutOccurrence(entry) === withoutOccurrence(cause));
}
