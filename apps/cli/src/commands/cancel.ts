import { createAgent, defineStrategy, type JournalHeader } from '@mull/core';
import { defineCommand } from '../command.js';
import { EXIT } from '../exit-codes.js';
import { findRun } from '../find-run.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { noteChanges } from '../report-result.js';
import { note, printJson } from '../terminal.js';

const offline = () => Promise.reject(new Error('A cancel calls nothing.'));

export const command = defineCommand({
  usage: ['cancel RUN'],
  flags: { json: { help: 'Print the result as JSON' }, ...STORE_FLAG },
  run: ([given], flags) =>
    withStore({ ...flags, create: false }, async (store) => {
      const { id, status } = await findRun(store, given, flags.store);
      if (status === 'running') throw new Error(`Run ${id} is still running in another process: stop that one.`);
      if (!/^(paused|interrupted|cancelled)$/.test(status))
        throw new Error(`Run ${id} has already ended as ${status}.`);
      const [{ capabilities }] = (await store.journal.read(id)) as [JournalHeader];
      // With no agent of its own to follow the record, this needs no agent file, key or server.
      const agent = createAgent({
        model: { contract: 1, provider: 'none', id: 'none', capabilities, generate: offline },
        strategy: defineStrategy({ name: 'mull cancel', reason: offline }),
        journal: store.journal,
        onEvent: store.onEvent,
      });
      const result = await agent.cancel(id);
      if (result.error) throw new Error(result.error.message);
      if (flags.json) printJson(result);
      note(`Run ${id} is cancelled. No call that was waiting will run.`);
      noteChanges(result.changes);
      return EXIT.completed;
    }),
});
