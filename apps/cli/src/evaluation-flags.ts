import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatProblem, type LoadedAgent, type LoadOptions, loadAgent } from '@mull/agent-file';
import { type CompareOptions, readTasks } from '@mull/compare';
import { type Strategy, suggest } from '@mull/core';
import type { RunStore } from '@mull/store';
import type { Values } from './command.js';
import { usageError } from './exit-codes.js';
import { MODEL_FLAG } from './open-agent.js';
import { STORE_FLAG, storePath, withStore } from './open-store.js';
import { YES_FLAG } from './session.js';
import { note } from './terminal.js';

const SCORINGS = ['exact', 'numeric', 'contains'] as const;

/** What `compare` and `learn` share. */
export const EVALUATION_FLAGS = {
  tasks: { short: 't', value: 'FILE', help: 'JSON Lines or CSV, with a question and its answer in each row' },
  score: { value: 'HOW', help: 'exact, numeric, contains, or a module. Default: numeric for numbers, else exact' },
  setup: { value: 'FILE', help: 'A module whose setup(task) gives each run its own tools, context and scorer' },
  input: { value: 'COLUMNS', help: 'The column of questions, if its name is unusual, or several to join' },
  expected: { value: 'COLUMN', help: 'The column of answers, likewise' },
  decimal: { value: 'MARK', help: 'The decimal mark of the answers, where it is in doubt' },
  limit: { short: 'n', value: 'N', help: 'Take only the first N tasks' },
  concurrency: {
    short: 'c',
    value: 'N',
    help: 'Runs at a time. Default: 4; 1 for Ollama; on a local model, 1 to compare and 8 to learn',
  },
  checkpoint: { value: 'FILE', help: 'Keep finished runs here, also once the work is complete' },
  fresh: { help: 'Forget the runs of an interrupted start' },
  quiet: { short: 'q', help: 'Show no progress' },
  ...MODEL_FLAG,
  ...YES_FLAG,
  ...STORE_FLAG,
} as const;

type Flags = Values<typeof EVALUATION_FLAGS>;

export async function evaluationOf(flags: Flags) {
  const { input, expected, decimal } = flags;
  if (!flags.tasks) throw usageError('Name a file of tasks with --tasks.');
  if (flags.fresh && flags.checkpoint) throw usageError('--fresh leaves a --checkpoint alone: name a new one.');
  const [limit, concurrency] = [countOf('limit', flags.limit), countOf('concurrency', flags.concurrency)];
  const onWarning = (message: string) => note(`warning: ${message}`, 'yellow');
  const tasks = await readTasks(flags.tasks, { input, expected, decimal: decimal as '.', limit, onWarning });
  const setup = flags.setup ? await importFunction<CompareOptions['setup']>('setup', flags.setup) : undefined;
  return { tasks, concurrency, setup, score: await scoringOf(flags.score) };
}

export function countOf(name: string, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(given)) throw usageError(`--${name} is "${given}", but must be a whole number from 1.`);
  return Number(given);
}

export const listOf = (lists: readonly string[] = []) => [
  ...new Set(lists.flatMap((list) => list.split(',')).flatMap((name) => name.trim() || [])),
];

export async function strategiesOf(loaded: LoadedAgent, lists: string[] = []): Promise<Record<string, Strategy>> {
  const names = listOf(lists.map((list) => list.toLowerCase())).filter((name) => name !== 'plain');
  const made = names.map(async (name) => [name, (await loaded.withStrategy(name)).options.strategy]);
  return Object.fromEntries(await Promise.all(made));
}

export type Load = (file: string, options?: LoadOptions) => Promise<LoadedAgent>;

/** Gives `work` a way to load agents whose runs are not stored, and closes them all when it is done. */
export function withAgents(flags: Flags, work: (load: Load) => Promise<number>): Promise<number> {
  return withStore(flags, async (store) => {
    const opened: LoadedAgent[] = [];
    const shared = {
      model: flags.model,
      approve: flags.yes ? () => true : undefined,
      rulebooks: locked(store.rulebooks),
    };
    try {
      return await work(async (file, options) => {
        const loaded = await loadAgent(file, { ...shared, ...options });
        opened.push(loaded);
        for (const warning of loaded.warnings) note(formatProblem(warning), 'yellow');
        return loaded;
      });
    } finally {
      await Promise.all(opened.map((loaded) => loaded.close()));
    }
  });
}

/** The agent follows its rules, and learns none from the tasks that it is judged on. */
const locked = (books: RunStore['rulebooks']): RunStore['rulebooks'] => ({
  contract: books.contract,
  read: async (agent) => ({ ...(await books.read(agent)), locked: true }),
  versions: (agent) => books.versions(agent),
  append: () => 'locked',
  setLocked() {},
});

const digest = (...values: unknown[]) => createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 16);

/** Where a command keeps its runs, and a revision that changes with the agent files and the setup module. */
export function checkpointOf(command: string, files: readonly string[], flags: Flags) {
  const own = `${digest(...files, resolve(flags.tasks ?? ''), flags.model)}.jsonl`;
  const checkpoint = flags.checkpoint ?? join(dirname(storePath(flags.store)), command, own);
  if (flags.fresh) rmSync(checkpoint, { force: true });
  const sources = [...files, ...(flags.setup ? [flags.setup] : [])].map((file) => readFileSync(file, 'utf8'));
  return { checkpoint, revision: digest(...sources, flags.model, process.env.MULL_LOCAL_MODEL) };
}

export const noteInterrupted = ({ fresh }: Flags) =>
  note(`Interrupted. Run the same command${fresh ? ', without --fresh,' : ''} to go on.`, 'yellow');

/** Found out before the runs are paid for. `inputs` are the files that the command reads. */
export function checkWritable(flag: string, path: string, inputs: readonly (string | undefined)[]): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const found = statSync(path, { throwIfNoEntry: false });
    accessSync(found ? path : dirname(path), constants.W_OK);
    if (found?.isDirectory()) throw new Error('it is a folder');
    for (const input of inputs.filter((each) => each !== undefined)) {
      const other = statSync(input, { throwIfNoEntry: false });
      const linked = found?.ino && found.ino === other?.ino && found.dev === other.dev;
      if (linked || resolve(input) === resolve(path)) throw new Error(`that would overwrite ${input}`);
    }
  } catch (error) {
    throw usageError(`--${flag} ${path} cannot be written (${(error as Error).message}): name another file.`);
  }
}

async function scoringOf(how: string | undefined): Promise<CompareOptions['score']> {
  const builtIn = SCORINGS.find((name) => name === how?.toLowerCase());
  if (how === undefined || builtIn) return builtIn;
  if (!existsSync(how)) throw usageError(`--score "${how}" is neither a scoring nor a file: ${suggest(how, SCORINGS)}`);
  return importFunction('score', how);
}

async function importFunction<T>(name: string, file: string): Promise<T> {
  const exported = await import(pathToFileURL(file).href).catch((error) => {
    throw usageError(`--${name} ${file} cannot be imported (${error?.message}): it must be a JavaScript module.`);
  });
  const found = exported[name] ?? exported.default;
  if (typeof found !== 'function')
    throw usageError(`--${name} ${file} must export a function as default or "${name}".`);
  return found;
}
