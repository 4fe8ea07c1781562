import type { EffectEntry } from '../contracts/journal.js';
import type { RunError } from '../errors.js';

const isModelCall = ({ key }: EffectEntry) => key.split('|')[1] === 'model';
const withoutOccurrence = ({ key }: EffectEntry) => key.replace(/\d+$/, '');

/** A tool's failure is not one here: it is an observation, and the tool may have taken effect. */
const errorOf = (entry: EffectEntry) =>
  entry.error ?? (isModelCall(entry) ? (entry.value as EffectEntry).error : undefined);

/**
 * The results that a retry sets aside, so that their calls are made again: the failures after which the strategy
 * achieved nothing more. Earlier failures stay, as the steps that followed them were built on them.
 */
export function failuresToRetry(results: readonly EffectEntry[], ending: RunError | undefined): EffectEntry[] {
  if (ending?.code === 'invalid_output') return results.filter(isModelCall).slice(-1);
  // Format 1 does not say when a call was made, so there it counts as made just before it ended.
  const lastGood = results.reduce((last, entry, at) => (errorOf(entry) ? last : Math.max(last, entry.after ?? at)), 0);
  const trailing = results.slice(lastGood).filter(errorOf);
  if (trailing.length) return trailing;
  // Another branch went on after the call that ended the run had failed.
  const cause = results.findLast((entry) => ending?.message.includes(errorOf(entry)?.message ?? '\0'));
  return results.filter((entry) => cause && errorOf(entry) && withoutOccurrence(entry) === withoutOccurrence(cause));
}
