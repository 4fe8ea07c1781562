import { jsonrepair } from 'jsonrepair';
import type { Json } from '../contracts/message.js';
import { findJson, readJson } from '../json.js';

const MAX_REPAIR_CHARS = 200_000;

/**
 * `readJson` as it was when a run began. Journal format 1 guessed at what is now refused, dropped stray backslashes and
 * rounded long integers. Such a run's later requests hold what it read, so it replays only if it reads the same.
 */
export const jsonReader = (journalFormat: number | undefined): ((text: string) => Json | undefined) =>
  journalFormat === 1 ? (text) => findJson(text, repair) : readJson;

/** The version of `jsonrepair` is pinned, as another might guess otherwise. */
function repair(text: string, repaired = false): Json | undefined {
  try {
    return JSON.parse(repaired ? jsonrepair(text) : text);
  } catch {
    return repaired || text.length > MAX_REPAIR_CHARS ? undefined : repair(text, true);
  }
}
