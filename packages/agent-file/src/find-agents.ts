import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { suggest } from '@mull/core';
import { readYaml } from './document/read-yaml.js';
import { readSource } from './document/source.js';
import { findProject } from './project.js';
import { agentSchema } from './schema/agent.js';
import { bare } from './spelling.js';

const SOUL = /(^|\.)soul\.ya?ml$/i;
const SKIPPED = /^(\.|node_modules$|knowledge$)/;

const keysOf = (file: string) =>
  readYaml(file).then(
    ({ value }) => new Map(Object.entries(value ?? {}).map(([key, each]) => [bare(key), each])),
    () => undefined,
  );

async function yamlFiles(dir: string, depth: number): Promise<string[]> {
  const found: string[] = [];
  for (const name of (await readdir(dir).catch(() => [])).sort()) {
    const path = join(dir, name);
    const entry = SKIPPED.test(name) ? undefined : await stat(path).catch(() => undefined);
    if (entry?.isFile() && /\.ya?ml$/i.test(name)) found.push(path);
    else if (entry?.isDirectory() && depth > 0) found.push(...(await yamlFiles(path, depth - 1)));
  }
  return found;
}

/** Each SOUL.yaml under `dir`, broken or not, and each other YAML file that has an id and a key of an agent. */
export async function findAgentFiles(dir: string): Promise<string[]> {
  const found: string[] = [];
  for (const file of await yamlFiles(dir, 6)) {
    const keys = SOUL.test(basename(file)) ? undefined : await keysOf(file);
    const fits = keys?.has('id') && ['llm', 'systemprompt', 'reasoning', 'channels'].some((key) => keys.has(key));
    if (fits || SOUL.test(basename(file))) found.push(file);
  }
  return found;
}

/** A folder stands for the SOUL.yaml in it. */
export async function agentFileAt(path: string): Promise<string> {
  const names = await readdir(path).catch(() => undefined);
  return names ? resolve(path, names.find((name) => /^soul\.ya?ml$/i.test(name)) ?? 'SOUL.yaml') : resolve(path);
}

/** Opens nothing that the file names. */
export const readAgentId = async (path: string): Promise<string> =>
  (await readSource(await agentFileAt(path), agentSchema)).value.id;

/** Looks beside and below the file, then in the folders beside its own, then in the whole project. */
export async function findPeer(id: string, from: string): Promise<string> {
  const dir = dirname(from);
  const project = findProject(dir);
  const known = new Set<string>();
  const places: [string, number][] = [[dir, 1]];
  if (project !== dir) places.push([dirname(dir), 1]);
  if (project) places.push([project, 6]);
  for (const [place, depth] of places) {
    const matches: string[] = [];
    for (const file of await yamlFiles(place, depth)) {
      const keys = await keysOf(file);
      // A broken file goes by its name, so that its own fault is the one reported.
      const name = SOUL.test(basename(file)) ? basename(dirname(file)) : basename(file).replace(/\.\w+$/, '');
      const own = keys ? keys.get('id') : name;
      if (own === undefined) continue;
      if (keys) known.add(String(own));
      if (bare(String(own)) === bare(id)) matches.push(file);
    }
    if (matches.length > 1) throw new Error(`${matches.join(' and ')} both have the id "${id}": rename one.`);
    if (matches[0]) return matches[0];
  }
  throw new Error(`No agent file near this one has the id "${id}": ${suggest(id, [...known])}`);
}
