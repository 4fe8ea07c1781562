// Packs every built package, and fails if a tarball is not fit to publish.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { findPackages, typedEntries } from './packages.mjs';
import { tarballProblems } from './tarball-rules.mjs';
import { writeTarballs } from './tarballs.mjs';

async function publintProblems({ tarball }) {
  const bytes = new Uint8Array(readFileSync(tarball)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball: bytes }, level: 'suggestion' });
  // The `browser` field swaps a relative import. In `imports` it would name a built file, and tests read the source.
  return messages
    .filter(({ code }) => code !== 'USE_EXPORTS_OR_IMPORTS_BROWSER')
    .map((message) => formatMessage(message, pkg));
}

async function typeProblems(each) {
  const subpaths = typedEntries(each).map(({ subpath }) => subpath);
  if (!subpaths.length) return [];
  const args = [each.tarball, '--profile=esm-only', '--no-definitely-typed', '--entrypoints', ...subpaths];
  return promisify(execFile)('attw', args, { shell: process.platform === 'win32' }).then(
    () => [],
    (error) => [error.stdout || error.message],
  );
}

const folder = mkdtempSync(join(tmpdir(), 'mull-lint-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function report({ manifest }, problems) {
  for (const problem of problems) console.error(`${manifest.name}: ${problem}`);
  if (problems.length) process.exitCode = 1;
}

const packages = findPackages();
const queue = writeTarballs(packages, folder).values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const each of queue) {
      const own = tarballProblems(each, (path) => existsSync(join(each.dir, path)));
      report(each, [...own, ...(await publintProblems(each)), ...(await typeProblems(each))]);
    }
  }),
);
console.log(`Checked ${packages.length} tarballs.`);
