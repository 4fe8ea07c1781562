// Why a write needs a person, or must go back to its model, whatever its tool says.
import { MullError } from '../errors.js';
import type { Observation } from '../journal/observation.js';
import type { Scope } from '../scope/scope.js';
import { type Attempt, isRewording } from '../writes/attempt.js';
import { readsFor } from '../writes/known-ids.js';
import type { Doubt } from '../writes/pass.js';
import { REASONS, WRITE_PROMPTS } from '../writes/prompts.js';
import { quoted, UNNAMED, type Write } from '../writes/write.js';

/** The calls that were sent back to the model which wrote this scope's calls. */
const sentBackIn = ({ attempt }: Scope) => attempt.chain.find(({ sentBack }) => sentBack)?.sentBack;

/** Throws the first time that a model asks for a write with an id that it made up. */
export function doubtAbout(scope: Scope, attempts: readonly Attempt[], write: Write): Doubt | undefined {
  const { knownIds, counts } = scope.run;
  const madeUp = write.declared && knownIds.findIn(write.asked);
  const insists = madeUp && (sentBackIn(scope)?.get(write.key) ?? Infinity) < counts.modelSteps;
  if (madeUp && !insists) {
    const reads = readsFor(...madeUp, scope.settings.tools.infos);
    throw new MullError('unknown_id', WRITE_PROMPTS.unknownId(...madeUp, reads));
  }
  return objectionTo(scope, attempts, write) ?? (madeUp ? { why: REASONS.madeUp(...madeUp), soft: true } : undefined);
}

/** Is told every result, on a replay too, so that a resumed run knows what was sent back. */
export function noteSentBack(scope: Scope, write: Write, seen: Observation): Observation {
  if (seen.errorCode === 'unknown_id') sentBackIn(scope)?.set(write.key, scope.run.counts.modelSteps);
  return seen;
}

/** Whether the write could do the work of one that was made, or may have been. */
export function objectionTo({ run }: Scope, attempts: readonly Attempt[], write: Write): Doubt | undefined {
  if (write.harmless) return undefined;
  // A model that has heard of an unmarked tool's unknown outcome may call it again. A program that caught it may not.
  const repeats = (unsure: Write) =>
    isRewording(unsure, write) && !write.tool.idempotent && (write.declared || unsure.turn === run.counts.modelSteps);
  const unsure = run.unknownWrites.find((each) => each.name === UNNAMED || repeats(each));
  if (unsure) return { why: REASONS.inPlaceOf(unsure.name, quoted(unsure.input), false) };
  for (const attempt of attempts) {
    const why = attempt.objectionTo(write);
    if (why) return { why };
  }
  return undefined;
}
