import { existsSync } from 'node:fs';
import { originOf } from '@mull/agent-file';
import { type ContentPart, type JournalEntry, textOf } from '@mull/core';
import { forkRun } from '@mull/store';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { findRun } from '../find-run.js';
import { interruptible } from '../interrupt.js';
import { brief } from '../live-view.js';
import { MODEL_FLAG } from '../open-agent.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { OUTPUT_FLAGS, reportResult } from '../report-result.js';
import { withSession, YES_FLAG } from '../session.js';
import { note, print } from '../terminal.js';

export const command = defineCommand({
  usage: ['fork RUN --steps', 'fork RUN [--at N] [--instructions TEXT] [--task TEXT] [--text TEXT] [--model MODEL]'],
  flags: {
    steps: { help: 'List the steps, with the numbers that --at takes' },
    at: { value: 'N', help: 'The first step to make again. Default: the first of the run' },
    instructions: { value: 'TEXT', help: 'Other instructions' },
    task: { value: 'TEXT', help: 'Another question' },
    text: { value: 'TEXT', help: "Put this in place of the reply or the tool's result at --at, and go on after it" },
    agent: { value: 'FILE', help: 'The agent file, if it has moved' },
    ...MODEL_FLAG,
    ...OUTPUT_FLAGS,
    ...YES_FLAG,
    ...STORE_FLAG,
  },
  run: ([given], flags) =>
    withStore({ ...flags, create: false }, async (store) => {
      const { id } = await findRun(store, given, flags.store);
      const entries = await store.journal.read(id);
      if (flags.steps) {
        print(entries.flatMap(stepLine).join('\n'));
        return EXIT.completed;
      }
      const { at, instructions, task, text } = flags;
      if (at === undefined ? text !== undefined : !/^[1-9]\d*$/.test(at)) {
        throw usageError(`--at needs the number of a step: \`mull fork ${id} --steps\` lists them.`);
      }
      const origin = originOf(entries);
      const file = flags.agent ?? origin.file;
      if (!existsSync(file)) throw usageError(`The agent file ${file} is not there: name it with --agent.`);
      return withSession(
        file,
        store,
        { ...flags, ...origin, model: flags.model ?? origin.model },
        async ({ agent }) => {
          const model = flags.model ? agent.options.model : undefined;
          const fork = await forkRun(agent, entries, { at: Number(at ?? 1), instructions, task, text, model });
          if (!flags.quiet) note(`Forked ${id} as ${fork.runId}.`, 'dim');
          return interruptible(async (signal) => reportResult(await fork.agent.resume(fork.runId, { signal }), flags));
        },
      );
    }),
});

function stepLine(entry: JournalEntry, index: number): string[] {
  if (entry.type !== 'effect') return [];
  const [scope, kind = ''] = entry.key.split('|');
  if (!/^(model|tool|answer)$/.test(kind)) return [];
  const { content = [], error = entry.error } = (entry.value ?? {}) as { content?: ContentPart[]; error?: Error };
  const what = [kind === 'model' ? 'model' : 'tool ', scope, entry.name].filter(Boolean).join(' ');
  return [`${`${index}`.padStart(4)}  ${brief(`${what}: ${error?.message ?? (textOf(content) || '(no text)')}`, 110)}`];
}
