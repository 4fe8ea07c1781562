import { fstatSync } from 'node:fs';
import { answerQuestions } from '../answer-questions.js';
import { defineCommand } from '../command.js';
import { usageError } from '../exit-codes.js';
import { interruptible } from '../interrupt.js';
import { MODEL_FLAG, STRATEGY_FLAG } from '../open-agent.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { readInput } from '../read-input.js';
import { OUTPUT_FLAGS, reportResult } from '../report-result.js';
import { runOnTemporal, wantsTemporal } from '../run-on-temporal.js';
import { REVIEW_FLAG, withSession, YES_FLAG } from '../session.js';
import { TEMPORAL_FLAGS } from '../temporal-flags.js';
import { note } from '../terminal.js';

const MAX_QUESTION_MB = 10;

export const command = defineCommand({
  usage: ['run FILE "QUESTION"', 'run FILE < question.txt', 'run FILE "QUESTION" - < more.txt'],
  flags: {
    ...STRATEGY_FLAG,
    ...MODEL_FLAG,
    ...REVIEW_FLAG,
    'dry-run': { help: 'List the writes that it would make, and make none' },
    ...OUTPUT_FLAGS,
    ...YES_FLAG,
    ...STORE_FLAG,
    ...TEMPORAL_FLAGS,
  },
  async run([file, ...words], flags) {
    if (!file) throw usageError('Name an agent file. `mull init` makes one.');
    const question = await readQuestion(words);
    if (wantsTemporal(flags)) return runOnTemporal(file, question, flags);
    return withStore(flags, (store) =>
      withSession(file, store, flags, ({ agent }, prompter) =>
        interruptible(async (signal) =>
          reportResult(await answerQuestions(agent.run(question, { signal }), agent, prompter, { signal }), flags),
        ),
      ),
    );
  },
});

/** Beside a question, stdin is read only when asked for: many callers leave it open and never write to it. */
async function readQuestion(words: string[]): Promise<string> {
  const piped = words.at(-1) === '-' || (!words.length && !process.stdin.isTTY);
  // Without bigint, Node 20 takes the next module's path for this pipe, and stops following its links.
  const input = fstatSync(0, { bigint: true });
  if (!piped && (input.isFIFO() || input.size > 0))
    note('stdin is not read beside a question, unless - follows it.', 'dim');
  const typed = (words.at(-1) === '-' ? words.slice(0, -1) : words).join(' ');
  const question = `${typed}\n\n${piped ? await readInput('-', MAX_QUESTION_MB) : ''}`.trim();
  if (!question) throw usageError('The question is empty: give it after the file, or on stdin.');
  return question;
}
