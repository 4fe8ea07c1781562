import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/**
 * Copies one of this command's own packages into `folder`, and gives its version. A new package then installs whether
 * or not a registry has that version.
 */
export function vendor(name: 'core' | 'testing', folder: string): string {
  const dist = dirname(createRequire(import.meta.url).resolve(`@mull/${name}`));
  const target = join(folder, 'vendor', name);
  const manifest = JSON.parse(readFileSync(join(dist, '..', 'package.json'), 'utf8'));
  // What is left out names the workspace, or would have npm build the copy.
  const { scripts, devDependencies, peerDependencies, ...kept } = manifest;
  const peers = peerDependencies && { '@mull/core': '*' };
  cpSync(dist, join(target, 'dist'), { recursive: true });
  writeFileSync(join(target, 'package.json'), `${JSON.stringify({ ...kept, peerDependencies: peers }, null, 2)}\n`);
  return manifest.version;
}
