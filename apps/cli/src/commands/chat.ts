import { randomUUID } from 'node:crypto';
import type { Message } from '@mull/core';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { interruptible } from '../interrupt.js';
import { MODEL_FLAG, STRATEGY_FLAG } from '../open-agent.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { OUTPUT_FLAGS, reportResult } from '../report-result.js';
import { withSession, YES_FLAG } from '../session.js';
import { note } from '../terminal.js';

const HELP = '/strategy NAME switches strategy, /new forgets the conversation, and /exit or Ctrl-D leaves.';

export const command = defineCommand({
  usage: ['chat FILE'],
  flags: { ...STRATEGY_FLAG, ...MODEL_FLAG, quiet: OUTPUT_FLAGS.quiet, ...YES_FLAG, ...STORE_FLAG },
  async run([file, extra], flags) {
    if (!file || extra) throw usageError('Name one agent file. `mull init` makes one.');
    return withStore(flags, (store) =>
      withSession(file, store, flags, async (loaded, prompter) => {
        let { agent } = loaded;
        let history: Message[] = [];
        let session = randomUUID();
        let code: number = EXIT.completed;
        note(`${loaded.name}. ${HELP}`, 'dim');
        while (true) {
          const line = (await interruptible((signal) => prompter.line('> ', signal)))?.trim();
          const [, word, rest = ''] = /^\/(\w+)(?:\s+(.*))?$/.exec(line ?? '') ?? [];
          if (line === undefined || word === 'exit' || word === 'quit') return code;
          if (word === 'new') [history, session] = [[], randomUUID()];
          else if (word === 'strategy') {
            try {
              agent = await loaded.withStrategy(rest || loaded.strategy);
            } catch (error) {
              note((error as Error).message, 'red');
            }
          } else if (word && !rest) note(HELP);
          else if (line) {
            const result = await interruptible((signal) => agent.run(line, { signal, history, metadata: { session } }));
            const ending = reportResult(result, flags);
            // A script hears of any turn that went wrong. A person has seen it.
            if (!process.stdin.isTTY) code ||= ending;
            if (result.status === 'cancelled' && !process.stdin.isTTY) return ending;
            if (result.answer) history = result.messages;
          }
        }
      }),
    );
  },
});
