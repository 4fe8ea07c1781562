import { MullError } from '@mull/core';
import type { RunFile } from '@mull/store';

const refusal = (why: string) => new MullError('bad_run_file', `This is not an exported run: ${why}.`);

/** Reads the text of an exported run. */
export function parseRunFile(text: string): RunFile {
  let file: Partial<RunFile> | null;
  try {
    // A byte order mark counts as white space.
    file = JSON.parse(text.trim());
  } catch (error) {
    throw refusal(`it is not whole JSON in UTF-8 (${(error as Error).message}), so export it again`);
  }
  if (file?.format !== 'mull-run') throw refusal('it has no "format": "mull-run", so make one with `mull runs export`');
  if (file.version !== 1) {
    const message = `The exported run has format version ${file.version}, but this @mull/store-sqlite reads version 1: upgrade it.`;
    throw new MullError('bad_run_file', message);
  }
  for (const [key, field] of [
    ['journal', 'type'],
    ['events', 'type'],
    ['audit', 'name'],
  ] as const) {
    const list: unknown = file[key];
    if (!Array.isArray(list) || list.some((item) => typeof item?.[field] !== 'string')) {
      throw refusal(`its "${key}" is damaged, so export it again`);
    }
  }
  if (file.journal?.[0]?.type !== 'header' || typeof file.run?.id !== 'string') {
    throw refusal('it does not say which run it holds, so export it again');
  }
  return file as RunFile;
}
