import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatProblem, type LoadedAgent, loadAgent } from '@mull/agent-file';
import { type CompareOptions, compare, htmlReport, readTasks, textReport } from '@mull/compare';
import { type Strategy, suggest } from '@mull/core';
import type { RunStore } from '@mull/store';
import { defineCommand, type Values } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { interruptible } from '../interrupt.js';
import { MODEL_FLAG } from '../open-agent.js';
import { STORE_FLAG, storePath, withStore } from '../open-store.js';
import { progressBar } from '../progress-bar.js';
import { YES_FLAG } from '../session.js';
import { note, print, printJson } from '../terminal.js';

const SCORINGS = ['exact', 'numeric', 'contains'] as const;

const FLAGS = {
  tasks: { short: 't', value: 'FILE', help: 'JSON Lines or CSV, with a question and its answer in each row' },
  strategies: { short: 's', value: 'A,B', multiple: true, help: "To set against a plain call. Default: the file's" },
  score: { value: 'HOW', help: 'exact, numeric, contains, or a module. Default: numeric for numbers, else exact' },
  input: { value: 'COLUMN', help: 'The column of questions, if its name is unusual' },
  expected: { value: 'COLUMN', help: 'The column of answers, likewise' },
  decimal: { value: 'MARK', help: 'The decimal mark of the answers, where it is in doubt' },
  limit: { short: 'n', value: 'N', help: 'Take only the first N tasks' },
  concurrency: { short: 'c', value: 'N', help: 'Runs at a time. Default: 4, or 1 for a local model or Ollama' },
  html: { value: 'FILE', help: 'Write a report with a plot and every answer' },
  json: { help: 'Print the whole comparison as JSON' },
  checkpoint: { value: 'FILE', help: 'Keep finished runs here, also once the comparison is complete' },
  fresh: { help: 'Forget the runs of an interrupted comparison' },
  quiet: { short: 'q', help: 'Show no progress' },
  ...MODEL_FLAG,
  ...YES_FLAG,
  ...STORE_FLAG,
} as const;

type Flags = Values<typeof FLAGS>;

export const command = defineCommand({
  usage: ['compare FILE --tasks tasks.jsonl --strategies react,tot [--html report.html]'],
  flags: FLAGS,
  async run([file, stray], flags) {
    const { input, expected, decimal } = flags;
    if (!file) throw usageError('Name an agent file. `mull init` makes one.');
    if (stray) throw usageError(`"${stray}" was not expected: list strategies with commas and no spaces.`);
    if (!flags.tasks) throw usageError('Name a file of tasks with --tasks.');
    if (flags.fresh && flags.checkpoint) throw usageError('--fresh leaves a --checkpoint alone: name a new one.');
    const [limit, concurrency] = [countOf(flags, 'limit'), countOf(flags, 'concurrency')];
    const onWarning = (message: string) => note(`warning: ${message}`, 'yellow');
    const tasks = (await readTasks(flags.tasks, { input, expected, decimal: decimal as '.', onWarning })).slice(
      0,
      limit,
    );
    const score = await scoringOf(flags.score);
    if (flags.html) checkWritable(flags.html);

    return withStore(flags, async (store) => {
      const approve = flags.yes ? () => true : undefined;
      const loaded = await loadAgent(file, { model: flags.model, approve, rulebooks: locked(store.rulebooks) });
      try {
        for (const warning of loaded.warnings) note(formatProblem(warning), 'yellow');
        return await runAndReport(loaded, { tasks, score, concurrency }, flags);
      } finally {
        await loaded.close();
      }
    });
  },
});

async function runAndReport(
  loaded: LoadedAgent,
  options: Pick<CompareOptions, 'tasks' | 'score' | 'concurrency'>,
  flags: Flags,
): Promise<number> {
  const strategies = await strategiesOf(loaded, flags.strategies);
  const own = `${digest(loaded.file, resolve(flags.tasks ?? ''), flags.model)}.jsonl`;
  const checkpoint = flags.checkpoint ?? join(dirname(storePath(flags.store)), 'compare', own);
  if (flags.fresh) rmSync(checkpoint, { force: true });
  const revision = digest(readFileSync(loaded.file, 'utf8'), flags.model, process.env.MULL_LOCAL_MODEL);
  const bar = flags.quiet ? undefined : progressBar();

  const comparison = await interruptible((signal) =>
    compare({
      ...{ ...options, agent: loaded.agent.options, strategies, checkpoint, revision, signal },
      onProgress: ({ done, total, outcome }) => bar?.advance(done, total, outcome.resumed),
    }),
  ).finally(() => bar?.clear());

  if (flags.json) printJson(comparison);
  else print(textReport(comparison));
  if (flags.html) {
    writeFileSync(flags.html, htmlReport(comparison));
    note(`Wrote ${flags.html}.`, 'dim');
  }
  if (comparison.unfinished) {
    note(`Interrupted. Run the same command${flags.fresh ? ', without --fresh,' : ''} to go on.`, 'yellow');
    return EXIT.cancelled;
  }
  if (!flags.checkpoint) rmSync(checkpoint, { force: true });
  return EXIT.completed;
}

const digest = (...values: unknown[]) => createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 16);

function countOf(flags: Flags, name: 'limit' | 'concurrency'): number | undefined {
  const given = flags[name];
  if (given === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(given)) throw usageError(`--${name} is "${given}", but must be a whole number from 1.`);
  return Number(given);
}

/** Found out before the runs are paid for. */
function checkWritable(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
  } catch (error) {
    throw usageError(`--html ${path} cannot be written (${(error as Error).message}): name another file.`);
  }
}

/** The agent follows its rules, and learns none from the tasks that it is judged on. */
const locked = (books: RunStore['rulebooks']): RunStore['rulebooks'] => ({
  contract: books.contract,
  read: async (agent) => ({ ...(await books.read(agent)), locked: true }),
  versions: (agent) => books.versions(agent),
  append: () => 'locked',
  setLocked() {},
});

async function strategiesOf(loaded: LoadedAgent, lists = [loaded.strategy]): Promise<Record<string, Strategy>> {
  const names = new Set(lists.flatMap((list) => list.toLowerCase().split(',')).map((name) => name.trim()));
  const rivals = [...names].filter((name) => name && name !== 'plain');
  if (!rivals.length) throw usageError('Name a strategy to set against the plain call: `mull strategies` lists them.');
  const made = rivals.map(async (name) => [name, (await loaded.withStrategy(name)).options.strategy]);
  return Object.fromEntries(await Promise.all(made));
}

async function scoringOf(how: string | undefined): Promise<CompareOptions['score']> {
  const builtIn = SCORINGS.find((name) => name === how?.toLowerCase());
  if (how === undefined || builtIn) return builtIn;
  if (!existsSync(how)) throw usageError(`--score "${how}" is neither a scoring nor a file: ${suggest(how, SCORINGS)}`);
  const exported = await import(pathToFileURL(how).href).catch((error) => {
    throw usageError(`--score ${how} cannot be imported (${error?.message}): it must be a JavaScript module.`);
  });
  const score = exported.score ?? exported.default;
  if (typeof score !== 'function') throw usageError(`${how} has no scorer: export a function as default or "score".`);
  return score;
}
