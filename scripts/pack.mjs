// npm run pack -- FOLDER [PACKAGE]...
// Writes the tarballs of those packages, and of the others of ours that they need. Without names, it writes all.
import { readdirSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { findPackages, withNeeds } from './packages.mjs';
import { buildAfresh, writeTarballs } from './tarballs.mjs';
import { install } from './workspace.mjs';

const [folder, ...names] = process.argv.slice(2);
const packages = choose();
// npm moves to the root before it runs a script, and a path is meant from where it was typed.
const to = resolve(process.env.INIT_CWD ?? '.', folder);

install(['--loglevel=error'], ['ignore', 2, 2]);
buildAfresh(packages);
const written = writeTarballs(packages, to).map(({ tarball }) => basename(tarball));

// An older tarball of the same package would match `*.tgz` too.
const packageOf = (file) => /^(.+?)-\d+\.\d+\.\d+.*\.tgz$/.exec(file)?.[1];
for (const file of readdirSync(to)) {
  if (!written.includes(file) && written.map(packageOf).includes(packageOf(file))) rmSync(join(to, file));
}
for (const file of written) console.log(join(to, file));

function choose() {
  const all = findPackages();
  try {
    if (!folder || folder.startsWith('-') || all.some((each) => [each.folder, each.manifest.name].includes(folder))) {
      throw new Error('Name a folder first, as in: npm run pack -- ../my-app/vendor strategy-react provider-openai');
    }
    return names.length ? withNeeds(names, all) : all.filter(({ manifest }) => !manifest.private);
  } catch (error) {
    console.error(error.message);
    process.exit(2);
  }
}
