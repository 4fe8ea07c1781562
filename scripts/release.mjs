// pnpm release --registry URL
// Publishes each package whose version that registry does not have yet. The registry is never assumed.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findPackages } from './packages.mjs';
import { buildAfresh, writeTarballs } from './tarballs.mjs';
import { output, root } from './workspace.mjs';

const { registry } = parseArgs({ options: { registry: { type: 'string' } } }).values;
if (!URL.canParse(registry)) {
  console.error('Name the registry, as in: pnpm release --registry http://127.0.0.1:4873');
  process.exit(2);
}
// A registry that is configured for the scope would win over --registry.
const there = [`--registry=${registry}`, `--@mull:registry=${registry}`];

function isPublished({ name, version }) {
  const options = { cwd: root, encoding: 'utf8', shell: process.platform === 'win32' };
  const { status, stdout, stderr } = spawnSync('npm', ['view', `${name}@${version}`, 'version', ...there], options);
  if (status !== 0 && !stderr.includes('E404')) throw new Error(`${registry} could not be read:\n${stderr}`);
  return stdout.trim() === version;
}

/** A package goes out after those that it names, so that a release that breaks off leaves none wanting. */
function inOrder(packages) {
  const waits = ({ manifest }) =>
    packages.some((other) => other.manifest.name in { ...manifest.dependencies, ...manifest.peerDependencies });
  const later = packages.filter(waits);
  if (later.length === packages.length) return later;
  return [...packages.filter((each) => !waits(each)), ...inOrder(later)];
}

const due = inOrder(findPackages().filter(({ manifest }) => !manifest.private && !isPublished(manifest)));
if (!due.length) {
  console.log(`${registry} has every version already.`);
  process.exit(0);
}
const folder = mkdtempSync(join(tmpdir(), 'mull-release-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
buildAfresh(due);
for (const { tarball } of writeTarballs(due, folder)) {
  process.stdout.write(output('npm', ['publish', tarball, '--access=public', '--loglevel=error', ...there]));
}
