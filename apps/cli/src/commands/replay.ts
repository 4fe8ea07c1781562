import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { originOf, replayRun } from '@mull/agent-file';
import type { JournalEntry, Result } from '@mull/core';
import { parseRunFile } from '@mull/store-sqlite';
import { defineCommand } from '../command.js';
import { findRun } from '../find-run.js';
import { interruptible } from '../interrupt.js';
import { liveView } from '../live-view.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { readInput } from '../read-input.js';
import { OUTPUT_FLAGS, reportResult } from '../report-result.js';
import { note } from '../terminal.js';

const MAX_FILE_MB = 400;

export const command = defineCommand({
  usage: ['replay RUN', 'replay EXPORTED_FILE'],
  flags: {
    project: { value: 'FOLDER', help: "The project whose plug-ins supply the run's strategy" },
    ...OUTPUT_FLAGS,
    ...STORE_FLAG,
  },
  async run([given], flags) {
    const isFile = given !== undefined && (given === '-' || /[./\\]/.test(given) || existsSync(given));
    const { entries, dir, kept } = await (isFile ? fromFile(given) : fromStore(given, flags.store));
    if (entries.at(-1)?.type !== 'end') {
      throw new Error('The run was interrupted or is still going, so it has no ending to replay: resume it first.');
    }
    note('Replay: this is a recording. No model or tool is called.', 'yellow');
    return interruptible(async (signal) => {
      const result = await replayRun(entries, { dir: flags.project ?? dir, kept, signal, onEvent: liveView(flags) });
      if (result.fromRecord)
        note(
          'Another version of the strategy recorded this run, so it was not run again: this is the stored result.',
          'yellow',
        );
      return reportResult(result, flags);
    });
  },
});

interface Recording {
  entries: readonly JournalEntry[];
  dir?: string;
  kept?: Result;
}

/** A file may be a stranger's, so the path in it is not followed. */
async function fromFile(path: string): Promise<Recording> {
  const { journal, events } = parseRunFile(await readInput(path, MAX_FILE_MB));
  const last = events.at(-1);
  return { entries: journal, kept: last?.type === 'reasoning.result' ? last.result : undefined };
}

const fromStore = (given: string | undefined, flag: string | undefined): Promise<Recording> =>
  withStore({ store: flag, create: false }, async (store) => {
    const { id } = await findRun(store, given, flag);
    const entries = await store.journal.read(id);
    const dir = dirname(originOf(entries).file);
    return { entries, kept: await store.runs.result(id), dir: existsSync(dir) ? dir : undefined };
  });
