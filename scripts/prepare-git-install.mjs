// When npm installs this repository from a git URL, this puts the mull command, with all that it needs, in dist/.
// It has to be whole: a git dependency cannot bring workspace packages, and ours are on no registry.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withNeeds } from './packages.mjs';
import { buildAfresh, writeTarballs } from './tarballs.mjs';
import { install, pnpm, root } from './workspace.mjs';

// npm sets this while it prepares its own clone. An install in a checkout has nothing to do here.
if (process.env._PACOTE_NO_PREPARE_) {
  const dist = join(root, 'dist');
  const packages = withNeeds(['cli', 'provider-local']);
  for (const folder of [dist, join(root, 'node_modules')]) rmSync(folder, { recursive: true, force: true });
  install(['--ignore-scripts']);
  buildAfresh(packages);

  mkdirSync(dist);
  const dependencies = Object.fromEntries(
    writeTarballs(packages, dist).map(({ manifest, tarball }) => [manifest.name, `file:${basename(tarball)}`]),
  );
  // Plain files in plain folders, as npm packs no links.
  const settings = `nodeLinker: hoisted\npackageImportMethod: copy\noverrides: ${JSON.stringify(dependencies)}\n`;
  writeFileSync(join(dist, 'pnpm-workspace.yaml'), readFileSync(join(root, 'pnpm-workspace.yaml'), 'utf8') + settings);
  writeFileSync(join(dist, 'package.json'), JSON.stringify({ private: true, dependencies }));
  writeFileSync(join(dist, '.npmrc'), '@mull:registry=not-on-npm\n');
  pnpm(['--dir', dist, 'install', '--ignore-scripts', '--no-frozen-lockfile', '--prefer-offline']);

  // npm packs this folder next, and would obey an ignore file that a dependency happens to ship.
  for (const path of readdirSync(dist, { recursive: true })) {
    if (/^\.(git|npm)ignore$/.test(basename(path))) rmSync(join(dist, path));
  }
}
