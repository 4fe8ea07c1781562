import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { RunFacts } from './comparison.js';
import { badConfig } from './messages.js';

const HEADER = { format: 'mull-compare', version: 1 };

export interface Checkpoint {
  find(key: string): RunFacts | undefined;
  save(key: string, run: RunFacts): void;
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

  const runs = new Map(lines.map((line) => [line?.key, line?.run]));
  return {
    find: (key) => runs.get(key),
    save: (key, run) => appendFileSync(path, `${JSON.stringify({ key, run })}\n`),
  };
}

/** A line that a crash cut short reads as nothing, so its run is made again. */
function parsed(line: string): Partial<typeof HEADER & { key: string; run: RunFacts }> | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
