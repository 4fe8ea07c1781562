import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { suggest, type Tool } from '@mull/core';
import { importPackage } from '../packages.js';
import { isAll } from '../schema/values.js';
import { spelled } from '../spelling.js';
import type { Site } from './site.js';

/** One tool for all the file's skills. Each is looked for under `skills/` beside the file, and then in the project. */
export async function skillTools({ source, dir, project }: Site): Promise<Tool[]> {
  const { skills = [] } = source.value;
  if (!skills.length) return [];
  const shelves = [project.dir, dir].map((root) => join(root, 'skills')).filter(existsSync);
  const known = new Map(shelves.flatMap((shelf) => readdirSync(shelf).map((name) => [name, join(shelf, name)])));
  const names = [...known.keys()];
  const folders = skills.flatMap((item, at) => {
    const found = isAll([item]) ? shelves.at(-1) : known.get(spelled(item, names) ?? '');
    const fix = names.length ? suggest(item, names) : `write ${join(dir, 'skills', item, 'SKILL.md')}.`;
    if (!found) source.report('error', ['skills', at], `There is no skill "${item}": ${fix}`);
    return found ?? [];
  });
  if (!folders.length) return [];
  const open = async () => (await importPackage('@mull/tools', project.dir)).skills({ folders });
  const tool = await source.attempt(['skills'], open);
  return tool ? [tool] : [];
}
