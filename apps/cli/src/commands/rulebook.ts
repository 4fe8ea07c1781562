import { existsSync } from 'node:fs';
import { openRulebook, type Rulebook } from '@mull/rulebook';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { readInput } from '../read-input.js';
import { note, print, printJson, table } from '../terminal.js';

function versionOf(text: string | undefined): number {
  const digits = /^v?(\d+)$/i.exec(text ?? '')?.[1];
  if (digits) return Number(digits);
  throw usageError(text ? `"${text}" is not a version: give its number.` : 'Give the number of a version.');
}

/** Each gives its result as data, and as text for people. */
const ACTIONS: Record<string, (book: Rulebook, args: string[]) => Promise<[unknown, string]>> = {
  async show(book, [version]) {
    const shown = await (version ? book.version(versionOf(version)) : book.current());
    note(`Version ${shown.version}${'locked' in shown && shown.locked ? ', locked' : ''}`, 'dim');
    return [shown, shown.text];
  },
  async history(book) {
    const versions = await book.history();
    const rows = versions.map(({ version, at, source, runId, restores }) => [
      String(version),
      new Date(at).toLocaleString('sv'),
      source,
      runId ?? (restores === undefined ? '' : `version ${restores}`),
    ]);
    return [versions, rows.length ? table([['VERSION', 'WRITTEN', 'SOURCE', 'FROM'], ...rows]) : 'No versions yet.'];
  },
  async diff(book, args) {
    const diff = await book.diff(...args.slice(0, 2).map(versionOf));
    return [{ diff }, diff.trimEnd()];
  },
  async set(book, [file]) {
    if (!file && process.stdin.isTTY) throw usageError('Give the rules in a file, or on stdin.');
    const saved = await book.write(await readInput(file ?? '-', 1));
    return [saved, `Saved as version ${saved.version}.`];
  },
  async rollback(book, [version]) {
    const saved = await book.rollback(versionOf(version));
    return [saved, `Version ${saved.version} restores version ${saved.restores}.`];
  },
  async lock(book) {
    await book.lock();
    return [await book.current(), 'Locked.'];
  },
  async unlock(book) {
    await book.unlock();
    return [await book.current(), 'Unlocked.'];
  },
};

const isAction = (word: string | undefined) => Object.hasOwn(ACTIONS, word ?? '');

export const command = defineCommand({
  usage: [
    'rulebook show AGENT [VERSION]',
    'rulebook history AGENT',
    'rulebook diff AGENT [FROM] [TO]',
    'rulebook set AGENT [FILE]',
    'rulebook rollback AGENT VERSION',
    'rulebook lock|unlock AGENT',
  ],
  flags: { json: { help: 'Print JSON' }, ...STORE_FLAG },
  async run([first, second, ...args], flags) {
    const [action = 'show', agent] = isAction(first) ? [first, second] : [second, first];
    if (!agent) throw usageError('Name an agent, by its id or its file.');
    const act = isAction(action) ? ACTIONS[action] : undefined;
    if (!act) throw usageError(`There is no such action: choose from ${Object.keys(ACTIONS).join(', ')}.`);
    const isPath = /[/\\]|\.ya?ml$/i.test(agent) || agent === '.' || existsSync(`${agent}/SOUL.yaml`);
    const id = isPath ? await (await import('@mull/agent-file')).readAgentId(agent) : agent;
    const [data, text] = await withStore({ ...flags, create: /^(set|lock)$/.test(action) }, (store) =>
      act(openRulebook(store.rulebooks, id), args),
    );
    if (flags.json) printJson(data);
    else if (text) print(text);
    return EXIT.completed;
  },
});
