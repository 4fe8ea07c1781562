import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject } from 'vitest';
import { codeBlocks } from '../../scripts/markdown.mjs';
import { withNeeds } from '../../scripts/packages.mjs';
import { sh } from './shell.js';

export const base: string = inject('base');
const repository = join(base, 'mull');
export const sharedBuilds = { TURBO_CACHE_DIR: join(repository, '.turbo', 'cache') };

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

const addPrograms = (dir: string) =>
  cpSync(fileURLToPath(new URL('programs', import.meta.url)), dir, { recursive: true });

/** A project with no dependencies. Its npm finds `@mull/*` in the given registry, or nowhere. */
export function emptyProject(registry = 'not-on-npm') {
  const dir = mkdtempSync(join(base, 'app-'));
  writeFileSync(join(dir, 'package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(join(dir, '.npmrc'), `@mull:registry=${registry}\n`);
  addPrograms(dir);
  return dir;
}

export async function projectWith(packages: string[], others: string[] = []) {
  const dir = emptyProject();
  const tarballs = withNeeds(packages).map(({ manifest: { name, version } }) =>
    join('..', 'tarballs', `${name.replace('@', '').replace('/', '-')}-${version}.tgz`),
  );
  await sh(dir, `npm install ${[...tarballs, ...others].join(' ')}`);
  return dir;
}

/** A folder that holds nothing but a clone named `mull`. */
export async function besideAClone() {
  const dir = mkdtempSync(join(base, 'home-'));
  await sh(dir, 'git clone -q ../mull mull');
  return dir;
}

/** The name of every package in a project, once for each copy. */
export const installed = (dir: string) =>
  Object.keys(readJson(dir, 'package-lock.json').packages)
    .filter(Boolean)
    .map((path) => path.split('node_modules/').at(-1));

/** A code block from the page on installing, by its section. */
export function documented(heading: string, language = 'sh'): string {
  const page = readFileSync(join(repository, 'docs', 'installing.md'), 'utf8');
  const section = page.split(/^## /m).find((text) => text.startsWith(heading)) ?? '';
  return codeBlocks(section).find((block) => block.language === language).code;
}

export const filesIn = (...path: string[]) => readdirSync(join(...path), { recursive: true }) as string[];
