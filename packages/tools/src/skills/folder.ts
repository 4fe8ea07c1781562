import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, join, relative, resolve, sep } from 'node:path';
import { MullError } from '@mull/core';
import { parse } from 'yaml';
import { decode } from '../decode.js';

export interface Skill {
  name: string;
  description: string;
  body: string;
  /** The real path of its folder. */
  root: string;
}

const MAX_FILE_BYTES = 5_000_000;
const MAX_ENTRIES = 2000;
const NAME = /^(?=.{1,64}$)[\p{Ll}\p{Lo}\d]+(-[\p{Ll}\p{Lo}\d]+)*$/u;
/** Hidden files, such as `.env` and `.git`, are no part of a skill. This also matches `..`. */
const HIDDEN = /^(\.|node_modules$|__pycache__$)/;

const namesIn = (folder: string) => readdir(folder).catch((): string[] => []);
const skillFileIn = async (folder: string) => (await namesIn(folder)).find((name) => /^skill\.md$/i.test(name));

/** The skill in this folder, or else those in the folders directly under it. */
export async function findSkills(folder: string): Promise<Skill[]> {
  const own = await skillFileIn(folder);
  if (own) return [await readSkill(folder, own)];
  const skills: Skill[] = [];
  for (const child of (await namesIn(folder)).filter((name) => !HIDDEN.test(name)).sort()) {
    const file = await skillFileIn(join(folder, child));
    if (file) skills.push(await readSkill(join(folder, child), file));
  }
  if (skills.length) return skills;
  throw new MullError('bad_config', `There is no skill in ${folder}: write ${join(folder, 'SKILL.md')}.`);
}

async function readSkill(folder: string, file: string): Promise<Skill> {
  try {
    const root = await realpath(folder);
    const lines = (await readInside(root, file)).trim().split('\n');
    const isFence = (line = '') => line.trimEnd() === '---';
    const end = lines.findIndex((line, at) => at > 0 && isFence(line));
    if (!isFence(lines[0]) || end < 0)
      throw new Error('It must start with its name and description, between two lines of ---.');
    const { name, description } = frontMatter(lines.slice(1, end));
    const expected = basename(folder).normalize();
    if (typeof name !== 'string' || name.normalize() !== expected)
      throw new Error(`Its name is ${JSON.stringify(name) ?? 'missing'}, but must be its folder's: "${expected}".`);
    if (!NAME.test(expected))
      throw new Error(
        `The name "${name}" must be at most 64 lower-case letters, digits and single hyphens: rename it.`,
      );
    const summary = typeof description === 'string' ? description.trim().replace(/\s+/g, ' ') : '';
    if (!summary || [...summary].length > 1024)
      throw new Error('Its description must say when to use the skill, in 1 to 1,024 characters.');
    return {
      name: expected,
      description: summary,
      root,
      body: lines
        .slice(end + 1)
        .join('\n')
        .trim(),
    };
  } catch (cause) {
    throw new MullError('bad_config', `${join(folder, file)}: ${(cause as Error).message}`, { cause });
  }
}

/** Descriptions are prose, and people leave a ": " or a " #" in them unquoted, so a plain one is read as a block. */
function frontMatter(lines: string[]): { name?: unknown; description?: unknown } {
  // Text that was pasted from a web page has no-break spaces, which YAML does not take for spaces.
  const text = lines
    .join('\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^description:[ \t]+(?=[^\s"'|>#])(.*(\n[ \t]+\S.*)*)/m, (_all, prose) => {
      return `description: ${JSON.stringify(prose)}`;
    });
  // The blank line stands for the opening ---, so that an error has the file's line number.
  return Object(parse(`\n${text}`, { schema: 'failsafe', logLevel: 'error' }));
}

/** Reads a text file of the skill. Links are followed first, so none can lead out of the folder. */
export async function readInside(root: string, file: string): Promise<string> {
  const path = resolve(root, file.replaceAll('\\', '/'));
  const isInside = (each: string) =>
    each.startsWith(root + sep) &&
    !relative(root, each)
      .split(sep)
      .some((part) => HIDDEN.test(part));
  const real = isInside(path) ? await realpath(path).catch(() => '') : '';
  const found = isInside(real) ? await stat(real) : undefined;
  if (!found?.isFile()) throw new Error(`There is no file "${file}" inside the skill's folder.`);
  if (found.size > MAX_FILE_BYTES) throw new Error(`"${file}" is over ${MAX_FILE_BYTES / 1e6} MB, which is the limit.`);
  const text = decode(await readFile(real));
  if (text.includes('\0')) throw new Error(`"${file}" is not text.`);
  return text.replace(/\r\n?/g, '\n');
}

/** The skill's other files, nearest first. Links are left out. */
export async function filesOf(root: string): Promise<string[]> {
  const [folders, files] = [[''], [] as string[]];
  for (const folder of folders) {
    if (files.length + folders.length > MAX_ENTRIES) break;
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      if (HIDDEN.test(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else if (entry.isFile()) files.push(folder + entry.name);
    }
  }
  return files.filter((file) => !/^skill\.md$/i.test(file));
}
