import type { JsonObject } from '../contracts/message.js';
import { PROMPTS } from '../conversation/prompts.js';
import { describe } from '../errors.js';
import { type Observation, observationOf } from '../journal/observation.js';
import { textPart } from '../parts.js';
import type { Scope } from '../scope/scope.js';
import { isStop } from '../stop.js';

export function errorCodeOf(error: unknown): string | undefined {
  // A subclass of Error inherits the name "Error", unless it sets its own.
  const { code, name } = Object(error);
  const kind = name === 'Error' ? (error as Error).constructor.name.replace(/^Object$|^$/, name) : name;
  return [code, kind].find((label) => typeof label === 'string');
}

/** Turns whatever `work` returns or throws into an observation. */
export async function observe(
  scope: Scope,
  work: (seen: Observation) => unknown,
  withValue?: boolean,
): Promise<Observation> {
  const seen: Observation = {};
  const max = scope.settings.limits.maxObservationChars;
  try {
    Object.assign(seen, observationOf(await work(seen), max, withValue));
  } catch (error) {
    if (isStop(error)) throw error;
    seen.content = observationOf(`Error: ${describe(error)}`, max).content;
    seen.isError = true;
    seen.errorCode = errorCodeOf(error);
  }
  if (seen.originalInput) seen.content?.push(textPart(PROMPTS.edited(seen.input as JsonObject)));
  return seen;
}
