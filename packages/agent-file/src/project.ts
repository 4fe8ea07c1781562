import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { StrategyFactory, Tool } from '@mull/core';
import { readSource, type Source } from './document/source.js';
import { importFrom } from './packages.js';
import { messageOf, refusal } from './problem.js';
import { type Config, configSchema } from './schema/config.js';

const CONFIG_FILE = 'mull.config.json';

/** What a plug-in module exports. */
export interface Plugin {
  strategies?: Record<string, StrategyFactory>;
  tools?: readonly Tool[] | Record<string, Tool>;
  /** Functions that a file names as guardrails, or as its prepare_step. */
  hooks?: Record<string, (...args: never[]) => unknown>;
}

export interface Project {
  dir: string;
  config: Config;
  source?: Source<Config>;
  /** Imports them on first use. */
  plugins(): Promise<{ from: string; plugin: Plugin }[]>;
}

/** The nearest folder, from `dir` upwards, that holds a mull.config.json. */
export function findProject(dir: string): string | undefined {
  const at = resolve(dir);
  if (existsSync(join(at, CONFIG_FILE))) return at;
  return dirname(at) === at ? undefined : findProject(dirname(at));
}

export async function openProject(from: string): Promise<Project> {
  const dir = findProject(from);
  if (!dir) return { dir: resolve(from), config: {}, plugins: async () => [] };
  const source = await readSource(join(dir, CONFIG_FILE), configSchema);
  const load = async (from: string, at: number) => {
    const plugin = await source.attempt(['plugins', at], () => importPlugin(from, dir));
    if (!plugin) throw refusal(source.problems);
    return { from, plugin };
  };
  let plugins: ReturnType<Project['plugins']> | undefined;
  const listed = [...new Set(source.value.plugins)];
  return { dir, config: source.value, source, plugins: () => (plugins ??= Promise.all(listed.map(load))) };
}

async function importPlugin(from: string, dir: string): Promise<Plugin> {
  const path = resolve(dir, from.replaceAll('\\', '/'));
  const isFile = /\.[cm]?[jt]s$/.test(from) && existsSync(path);
  if (!isFile && /^[./]/.test(from))
    throw new Error(`There is no module ${path}: give the path of a .js or .mjs file.`);
  const module = (await importFrom(isFile ? pathToFileURL(path).href : from, dir).catch((error) => {
    throw new Error(`"${from}" could not be loaded. ${messageOf(error)}`);
  })) as Plugin & { default?: Plugin };
  const plugin = [module, module.default].find((each) => each?.strategies || each?.tools || each?.hooks);
  if (!plugin) throw new Error(`"${from}" exports neither strategies nor tools: export one of them, or hooks.`);
  return plugin;
}
