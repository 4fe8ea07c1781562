import { randomUUID } from 'node:crypto';
import { createInbox, type Message } from '@mull/core';
import { answerQuestions } from '../answer-questions.js';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { interruptible } from '../interrupt.js';
import { MODEL_FLAG, STRATEGY_FLAG } from '../open-agent.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { OUTPUT_FLAGS, reportResult } from '../report-result.js';
import { REVIEW_FLAG, withSession, YES_FLAG } from '../session.js';
import { note } from '../terminal.js';

const HELP =
  'Type while it works to steer it. /strategy NAME switches strategy, /new forgets the conversation, and /exit or Ctrl-D leaves.';

export const command = defineCommand({
  usage: ['chat FILE'],
  flags: { ...STRATEGY_FLAG, ...MODEL_FLAG, ...REVIEW_FLAG, quiet: OUTPUT_FLAGS.quiet, ...YES_FLAG, ...STORE_FLAG },
  async run([file, extra], flags) {
    if (!file || extra) throw usageError('Name one agent file. `mull init` makes one.');
    return withStore(flags, (store) =>
      withSession(file, store, flags, async (loaded, prompter) => {
        let { agent } = loaded;
        let history: Message[] = [];
        let session = randomUUID();
        let code: number = EXIT.completed;
        // What came too late to steer a turn is the next one.
        let late = '';
        const inbox = createInbox();
        note(`${loaded.name}. ${HELP}`, 'dim');
        while (true) {
          const line = late || (await interruptible((signal) => prompter.line('> ', signal)))?.trim();
          late = '';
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
            const turn = (signal: AbortSignal) => {
              const running = agent.run(line, { signal, inbox, history, metadata: { session } });
              return answerQuestions(running, agent, prompter, { signal, inbox });
            };
            const result = await prompter.steering(inbox.send, () => interruptible(turn));
            const unread = [...(result.unread ?? []), ...inbox.take()].join('\n');
            if (result.status !== 'cancelled') late = unread;
            else if (unread) note(`Not sent, as the turn was cancelled: ${unread}`, 'yellow');
            const ending = reportResult(result, flags);
            // A script hears of any turn that went wrong. A person has seen it.
            if (!process.stdin.isTTY) code ||= ending;
            if (result.status === 'cancelled' && !process.stdin.isTTY) return ending;
            // The model must know of a tool that ran, however the turn ended.
            if (result.answer || result.usage.toolCalls) history = result.messages;
          }
        }
      }),
    );
  },
});
