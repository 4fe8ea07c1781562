// Commits the working tree to a repository in a temporary folder, and packs everything there.
import { cpSync, existsSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPackages } from '../../scripts/packages.mjs';
import { root } from '../../scripts/workspace.mjs';
import { sh } from './shell.js';

export default async function copyAndPack({ provide }) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'mull-ecosystem-')));
  // Removing so many files must not block the test runner.
  const remove = () => sh(tmpdir(), 'rm -rf "$BASE"', { BASE: base });
  const copy = join(base, 'mull');
  try {
    const files = (await sh(root, 'git ls-files -z --cached --others --exclude-standard')).split('\0');
    for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
    await sh(copy, 'git init -q -b main && git add -A && git commit -q --no-gpg-sign -m Copy');
    // Builds that the checkout has done already need not be done again.
    const cache = join('.turbo', 'cache');
    if (existsSync(join(root, cache))) cpSync(join(root, cache), join(copy, cache), { recursive: true });
    const names = findPackages().map(({ folder }) => folder);
    await sh(copy, `npm run pack -- ../tarballs ${names.join(' ')}`);
  } catch (error) {
    await remove();
    throw error;
  }
  provide('base', base);
  return remove;
}
