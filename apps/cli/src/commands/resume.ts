import { existsSync } from 'node:fs';
import { originOf } from '@mull/agent-file';
import { type Decision, type JournalEntry, type JsonObject, readJson } from '@mull/core';
import { answerQuestions } from '../answer-questions.js';
import { defineCommand } from '../command.js';
import { usageError } from '../exit-codes.js';
import { findRun } from '../find-run.js';
import { interruptible } from '../interrupt.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { OUTPUT_FLAGS, reportResult } from '../report-result.js';
import { withSession, YES_FLAG } from '../session.js';
import { note } from '../terminal.js';

export const command = defineCommand({
  usage: ['resume RUN [--approve CALL]... [--deny CALL]... [--result CALL=VALUE]...', 'resume RUN --retry'],
  flags: {
    approve: { value: 'CALL', multiple: true, help: 'Let this waiting call run. "all": each that is waiting now' },
    deny: { value: 'CALL', multiple: true, help: 'Refuse this waiting call, or "all"' },
    reason: { value: 'TEXT', help: 'Tell the model why its calls are denied' },
    edit: { value: 'CALL=JSON', multiple: true, help: 'Let this waiting call run, with these arguments' },
    result: { value: 'CALL=VALUE', multiple: true, help: "An external tool's result, as text or JSON" },
    retry: { help: 'Go on with a run that failed or got no answer, from its last good step' },
    'take-over': { help: 'If the strategy cannot follow the record, start it again, told what was done' },
    agent: { value: 'FILE', help: 'The agent file, if it has moved' },
    ...OUTPUT_FLAGS,
    ...YES_FLAG,
    ...STORE_FLAG,
  },
  run: ([given], flags) =>
    withStore({ ...flags, create: false }, async (store) => {
      const { id, status } = await findRun(store, given, flags.store);
      if (status === 'running') throw new Error(`Run ${id} is still running in another process: wait, or stop that.`);
      const entries = await store.journal.read(id);
      const origin = originOf(entries);
      const file = flags.agent ?? origin.file;
      if (!existsSync(file)) throw usageError(`The agent file ${file} is not there: name it with --agent.`);
      const approvals = decisions(entries, flags);
      const results = Object.fromEntries(pairs('result', flags.result));
      const { retry, 'take-over': takeOver } = flags;
      const end = entries.at(-1);
      const unanswered = /^(failed|limited)$/.test(status) && end?.type === 'end' && !end.answer;
      if (/^(completed|limited|failed)$/.test(status) && !(retry && unanswered)) {
        note(
          `Run ${id} has ended, so this is a replay of its record.${unanswered ? ' --retry goes on with it.' : ''}`,
          'yellow',
        );
      }
      return withSession(file, store, { ...flags, ...origin }, ({ agent }, prompter) =>
        interruptible(async (signal) => {
          const running = agent.resume(id, { signal, approvals, results, retry, takeOver });
          return reportResult(await answerQuestions(running, agent, prompter, { signal }), flags);
        }),
      );
    }),
});

/** Reads each `CALL=VALUE` of a flag. A value that begins like JSON must be JSON. */
function pairs(flag: string, given: string[] = []): [string, unknown][] {
  return given.map((pair) => {
    const [, id, text = ''] = /^(.+?)=(.*)$/s.exec(pair) ?? [];
    const value = /^\s*[[{]/.test(text) ? readJson(text) : text;
    if (id && value !== undefined) return [id, value];
    throw usageError(
      `--${flag} is "${pair}", but must be a call's id, = and ${flag === 'edit' ? '' : 'text or '}whole JSON.`,
    );
  });
}

/** A call named by its id overrides `all`. */
function decisions(
  entries: readonly JournalEntry[],
  { approve = [], deny = [], edit, reason }: { approve?: string[]; deny?: string[]; edit?: string[]; reason?: string },
): Record<string, Decision> {
  const edits = pairs('edit', edit).map(([id, input]): [string, Decision] => [
    id,
    { approved: true, input: input as JsonObject },
  ]);
  const both = [...approve, ...edits.map(([id]) => id)].find((id) => deny.includes(id));
  if (both) throw usageError(`"${both}" is both approved and denied: choose one.`);
  if (reason && !deny.length) throw usageError('--reason is for a denial: add --deny CALL.');
  const pending = Object.values(entries.findLast((entry) => entry.type === 'end')?.pending ?? {});
  const waiting = pending.filter(({ external }) => !external);
  const denial = reason ? { approved: false, reason } : false;
  const verdicts = [...approve.map((id) => [id, true] as const), ...deny.map((id) => [id, denial] as const), ...edits];
  return Object.fromEntries([
    ...verdicts.flatMap(([id, verdict]) => (id === 'all' ? waiting.map((call) => [call.id, verdict] as const) : [])),
    ...verdicts.filter(([id]) => id !== 'all'),
  ]);
}
