import { existsSync } from 'node:fs';
import { originOf } from '@mull/agent-file';
import type { JournalEntry } from '@mull/core';
import { defineCommand } from '../command.js';
import { usageError } from '../exit-codes.js';
import { findRun } from '../find-run.js';
import { interruptible } from '../interrupt.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { OUTPUT_FLAGS, reportResult } from '../report-result.js';
import { withSession, YES_FLAG } from '../session.js';
import { note } from '../terminal.js';

export const command = defineCommand({
  usage: ['resume RUN [--approve CALL]... [--deny CALL]...'],
  flags: {
    approve: { value: 'CALL', multiple: true, help: 'Let this waiting call run. "all": each that is waiting now' },
    deny: { value: 'CALL', multiple: true, help: 'Refuse this waiting call, or "all"' },
    agent: { value: 'FILE', help: 'The agent file, if it has moved' },
    ...OUTPUT_FLAGS,
    ...YES_FLAG,
    ...STORE_FLAG,
  },
  run: ([given], flags) =>
    withStore({ ...flags, create: false }, async (store) => {
      const { id, status } = findRun(store, given, flags.store);
      if (status === 'running') throw new Error(`Run ${id} is still running in another process: wait, or stop that.`);
      const entries = await store.journal.read(id);
      const origin = originOf(entries);
      const file = flags.agent ?? origin.file;
      if (!existsSync(file)) throw usageError(`The agent file ${file} is not there: name it with --agent.`);
      const approvals = decisions(entries, flags);
      if (/^(completed|limited|failed)$/.test(status)) note(`Run ${id} has ended, so this is a replay.`, 'yellow');
      return withSession(file, store, { ...flags, ...origin }, ({ agent }) =>
        interruptible(async (signal) => reportResult(await agent.resume(id, { signal, approvals }), flags)),
      );
    }),
});

/** A call named by its id overrides `all`. */
function decisions(
  entries: readonly JournalEntry[],
  { approve = [], deny = [] }: { approve?: string[]; deny?: string[] },
) {
  const both = approve.find((id) => deny.includes(id));
  if (both) throw usageError(`"${both}" is both approved and denied: choose one.`);
  const waiting = Object.values(entries.findLast((entry) => entry.type === 'end')?.pending ?? {});
  const verdicts = [...approve.map((id) => [id, true] as const), ...deny.map((id) => [id, false] as const)];
  return Object.fromEntries([
    ...verdicts.flatMap(([id, verdict]) => (id === 'all' ? waiting.map((call) => [call.id, verdict] as const) : [])),
    ...verdicts.filter(([id]) => id !== 'all'),
  ]);
}
