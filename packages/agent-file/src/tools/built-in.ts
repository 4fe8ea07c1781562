import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { suggest, type Tool } from '@mull/core';
import { importPackage } from '../packages.js';
import { messageOf } from '../problem.js';
import { isAll } from '../schema/values.js';
import { spelled } from '../spelling.js';
import { BUILT_IN_NAMES as NAMES } from './names.js';
import type { Site } from './site.js';

/** A search or a link can carry what an agent has read to another service, so beside `knowledge` these must be asked for. */
export const isWebTool = (name: string) => name === 'web_search' || name === 'fetch_url';

export async function builtInTools(site: Site): Promise<Tool[]> {
  const { source, project } = site;
  const { builtins, knowledge = [] } = source.value;
  const named = new Set(knowledge.length ? ['kb_search'] : []);
  for (const [at, item] of builtins?.entries() ?? []) {
    const name = spelled(item, NAMES);
    if (name === 'kb_search' && !knowledge.length) {
      source.report('error', ['builtins', at], 'kb_search has nothing to search: list folders under knowledge.');
    } else if (name) named.add(name);
    else if (!isAll([item])) source.report('error', ['builtins', at], `There is no "${item}": ${suggest(item, NAMES)}`);
  }
  const byDefault = (name: string) => name === 'calculator' || (isWebTool(name) && !(knowledge.length && !builtins));
  const wanted = NAMES.filter((name) => named.has(name) || (byDefault(name) && isAll(builtins ?? ['all'])));
  if (!wanted.length) return [];

  const importing = importPackage('@mull/tools', project.dir);
  // A file that asks for none by name does without them where their package is not installed.
  const module = await (builtins || named.size
    ? source.attempt([builtins?.length ? 'builtins' : 'knowledge'], () => importing)
    : importing.catch(() => undefined));
  if (!module) return [];
  const { searxng_url, contact, allow_private = [] } = project.config.web ?? {};
  const makers = {
    calculator: () => module.calculator(),
    web_search: () => module.webSearch(searxng_url ? { engine: 'searxng', baseURL: searxng_url } : { contact }),
    fetch_url: () =>
      module.fetchUrl({ allowPrivate: allow_private.includes('true') || isAll(allow_private) || allow_private }),
    ask_user: () => module.askUser(),
    kb_search: () => module.kbSearch({ folders: knowledgeFolders(site) }),
  };
  return wanted.flatMap((name) => {
    try {
      return [makers[name]() as Tool];
    } catch (error) {
      source.report(named.has(name) ? 'error' : 'warning', ['builtins'], `${name} is left out. ${messageOf(error)}`);
      return [];
    }
  });
}

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();

/** Each is looked for beside the agent file, then in the project, then in the current folder. */
function knowledgeFolders({ source, dir, project }: Site): Record<string, string> {
  const shelves = [dir, project.dir, '.'].map((root) => resolve(root, 'knowledge')).filter(isFolder);
  const entries = (source.value.knowledge ?? []).map((name, at) => {
    if (/^[/\\]|(^|[/\\])\.\.([/\\]|$)/.test(name)) {
      source.report('error', ['knowledge', at], `"${name}" is a path, but must name a folder under knowledge/.`);
    }
    const found = shelves.map((shelf) => join(shelf, spelled(name, readdirSync(shelf)) ?? name)).find(isFolder);
    const expected = join(dir, 'knowledge', name);
    if (!found) source.report('warning', ['knowledge', at], `There is no folder ${expected}: put the documents there.`);
    return [name, found ?? expected];
  });
  return Object.fromEntries(entries);
}
