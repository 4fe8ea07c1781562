import { createRegistry, MullError, type Strategy, type StrategyFactory, suggest } from '@mull/core';
import { BUILT_IN, type Entry, type Makings } from './built-in-strategies.js';
import { importPackage } from './packages.js';
import { openProject, type Project } from './project.js';
import { spelled } from './spelling.js';

/** The strategies that only a learned file chooses. They are not listed, and give way to a plug-in's of the same name. */
const LEARNED_STRATEGIES: Entry[] = (['classify', 'extract'] as const).map((name) => ({
  name,
  aliases: [],
  from: '@mull/learn',
  description: '',
  create: async (options, { project }) =>
    (await importPackage('@mull/learn/apply', project.dir))[name](options as never),
}));

const PIN = /(?<=.)\s*@([^@/]*)$/;

/** A strategy's name without the range of versions that may follow it, as in `react@^1.1`. */
export const unpinned = (name: string) => name.replace(PIN, '');

async function checkPin(written: string, { version }: Strategy): Promise<void> {
  const range = PIN.exec(written)?.[1];
  if (range === undefined) return;
  const { default: semver } = await import('semver');
  if (range.trim() && semver.satisfies(version, range, { includePrerelease: true })) return;
  const problem =
    range.trim() && semver.validRange(range)
      ? `version ${version} is installed: install one that matches, or change the pin`
      : `"${range}" is no range of versions: write one such as ^${version}`;
  throw new MullError('bad_pin', `The strategy is pinned as "${written}", but ${problem}.`);
}

const builtIn = (name: string) => BUILT_IN.find((entry) => spelled(name, [entry.name, ...entry.aliases]));

async function fromPlugins(project: Project): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const { from, plugin } of await project.plugins()) {
    for (const [name, factory] of Object.entries<StrategyFactory>(plugin.strategies ?? {})) {
      const rival = builtIn(name) ?? entries.find((entry) => spelled(name, [entry.name]));
      if (rival) throw new Error(`${from} and ${rival.from} both have a strategy "${name}": rename or remove one.`);
      const registry = createRegistry({ [name]: factory });
      const create = async (options: object) => registry.create(name, options);
      entries.push({ name, aliases: [], from, description: '', create });
    }
  }
  return entries;
}

/** Plug-ins are imported only for a name that is not built in. */
export const findStrategy = async (name: string, project: Project): Promise<Entry | undefined> =>
  builtIn(unpinned(name)) ??
  [...(await fromPlugins(project)), ...LEARNED_STRATEGIES].find((entry) => spelled(unpinned(name), [entry.name]));

export async function noSuchStrategy(name: string, project: Project): Promise<string> {
  const known = [...BUILT_IN, ...(await fromPlugins(project))].map((entry) => entry.name);
  return `There is no strategy "${name}": ${suggest(unpinned(name), known)}`;
}

/** The file's options reach only the strategy that they were written for. */
export async function createStrategy(name: string, makings: Makings): Promise<Strategy> {
  const { project, definition } = makings;
  const { strategy = 'direct', options = {} } = definition.reasoning ?? {};
  const make = async (name: string, given?: object, within: Entry[] = []): Promise<Strategy> => {
    const entry = await findStrategy(name, project);
    if (!entry) throw new MullError('bad_config', await noSuchStrategy(name, project));
    if (within.includes(entry)) throw new Error(`The strategy "${name}" cannot be a part of itself: name another.`);
    const own = given ?? (spelled(unpinned(strategy), [entry.name, ...entry.aliases]) ? options : {});
    const made = await entry.create(own, makings, (part, given = {}) => make(part, given, [...within, entry]));
    await checkPin(name, made);
    return made;
  };
  return make(name);
}

export interface StrategyListing {
  name: string;
  aliases: string[];
  /** The package or plug-in module. */
  from: string;
  description: string;
}

/** The names that an agent file in `dir` may use: the built-in ones, then those of the project's plug-ins. */
export async function listStrategies(dir = '.'): Promise<StrategyListing[]> {
  const entries = [...BUILT_IN, ...(await fromPlugins(await openProject(dir)))];
  return entries.map(({ create, ...listing }) => listing);
}
