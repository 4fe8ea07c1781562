import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { JournalEntry } from '@mull/core';
import type { RunFacts } from './comparison.js';
import { badConfig } from './messages.js';

const HEADER = { format: 'mull-compare', version: 1 };

export interface KeptRun {
  run: RunFacts;
  /** From `setup`'s scorer, which cannot be asked again once the state that it judged is gone. */
  score?: number;
  /** To replay, which shows whether the strategy would still send the same prompts. */
  journal?: JournalEntry[];
}

export interface Checkpoint {
  find(key: string): KeptRun | undefined;
  save(key: string, kept: KeptRun): void;
}

/** JSON Lines: a header, then each finished run under the digest of all that led to it. It is only ever appended to. */
export function openCheckpoint(path: string): Checkpoint {
  let text: string;
  try {
    mkdirSync(dirname(path), { recursive: true });
    text = readFileSync(path, { encoding: 'utf8', flag: 'a+' });
  } catch (error) {
    throw badConfig(`The checkpoint ${path} cannot be opened (${(error as Error).message}): name another file.`);
  }
  const [header, ...lines] = text.split('\n').map(parsed);
  if (!text) appendFileSync(path, `${JSON.stringify(HEADER)}\n`);
  else if (header?.format !== HEADER.format) throw badConfig(`${path} is not a checkpoint: name another file.`);
  else if (header.version !== HEADER.version) {
    throw badConfig(`${path} is in checkpoint format ${header.version}, but this release reads format 1: upgrade.`);
  } else if (!text.endsWith('\n')) appendFileSync(path, '\n');

  const runs = new Map(lines.map((line) => [line?.key, line as KeptRun]));
  return {
    find: (key) => runs.get(key),
    save: (key, kept) => appendFileSync(path, `${JSON.stringify({ key, ...kept })}\n`),
  };
}

/** A line that a crash cut short reads as nothing, so its run is made again. */
function parsed(line: string): Partial<typeof HEADER & KeptRun & { key: string }> | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
