import { existsSync } from 'node:fs';
import { copyStore } from '@mull/store';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { postgresUrl, storePath, withStore } from '../open-store.js';
import { note, print } from '../terminal.js';

export const command = defineCommand({
  usage: ['store copy FROM TO'],
  flags: {},
  async run([action, from, to, extra]) {
    if (action !== 'copy' || !from || !to || extra) {
      throw usageError('Name the store to copy and the one to copy it into, each a SQLite file or a postgres:// URL.');
    }
    if (!postgresUrl(from) && !existsSync(storePath(from)))
      throw usageError(`There is no store at ${storePath(from)}.`);
    const copied = await withStore({ store: from }, async (source) => {
      const [live] = await source.runs.list({ status: 'running', limit: 1 });
      // Its copy could be resumed while it still runs, and its tools would run twice.
      if (live) throw new Error(`Run ${live.id} is still running: stop what is using the store, and copy it then.`);
      return withStore({ store: to }, (target) => copyStore(source, target));
    });
    const skipped = copied.runsAlreadyThere ? ` Runs that were there already: ${copied.runsAlreadyThere}.` : '';
    print(`Runs copied: ${copied.runs}. Rulebooks: ${copied.rulebooks}.${skipped}`);
    for (const agent of copied.rulebooksThatDiffer) {
      note(`The rulebook of "${agent}" was not copied: the target has another, or a locked one.`, 'red');
    }
    return copied.rulebooksThatDiffer.length ? EXIT.failed : EXIT.completed;
  },
});
