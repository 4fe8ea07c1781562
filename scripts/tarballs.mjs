import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { mapLinks, relativeLinks } from './markdown.mjs';
import { findPackages } from './packages.mjs';
import { output, pnpm, root } from './workspace.mjs';

/** Turbo restores a cached build over whatever is there, so the old output goes first. */
export function buildAfresh(packages) {
  for (const { dir } of packages) rmSync(join(dir, 'dist'), { recursive: true, force: true });
  const filters = packages.map(({ manifest }) => `--filter=${manifest.name}`);
  pnpm(['--silent', 'build', '--log-order=grouped', ...filters], ['ignore', 2, 2]);
}

/** Packs built packages into the folder `to`, and gives each its `tarball` and the `paths` in it. */
export function writeTarballs(packages, to) {
  const versions = Object.fromEntries(findPackages().map(({ manifest }) => [manifest.name, manifest.version]));
  const stage = mkdtempSync(join(tmpdir(), 'mull-pack-'));
  try {
    const copies = packages.map(({ dir, folder, manifest }) => {
      const copy = join(stage, folder);
      cpSync(dir, copy, { recursive: true, filter: (path) => basename(path) !== 'node_modules' });
      cpSync(join(root, 'LICENSE'), join(copy, 'LICENSE'));
      copyDocs(dir, copy);
      writeFileSync(join(copy, 'package.json'), `${JSON.stringify(published(manifest, versions), null, 2)}\n`);
      return copy;
    });
    mkdirSync(to, { recursive: true });
    const packed = JSON.parse(
      output('npm', ['pack', '--json', '--loglevel=error', `--pack-destination=${to}`, ...copies], stage),
    );
    return packages.map((each) => {
      const { filename, files } = Object.values(packed).find(({ name }) => name === each.manifest.name);
      return { ...each, tarball: join(to, filename), paths: files.map(({ path }) => path) };
    });
  } finally {
    rmSync(stage, { recursive: true });
  }
}

/** The manifest as a user gets it: real ranges, and nothing that works only in this repository. */
function published({ scripts, devDependencies, ...manifest }, versions) {
  const ranged = (field) =>
    manifest[field] &&
    Object.fromEntries(
      Object.entries(manifest[field]).map(([name, range]) => [
        name,
        range === 'workspace:^' ? `^${versions[name]}` : range.replace(/^workspace:/, ''),
      ]),
    );
  return {
    ...manifest,
    files: [...manifest.files, 'docs', 'CHANGELOG.md'],
    dependencies: ranged('dependencies'),
    peerDependencies: ranged('peerDependencies'),
  };
}

/** The pages that a README links to travel with it. A link to anything else that stays behind becomes plain text. */
function copyDocs(dir, copy) {
  const readme = join(dir, 'README.md');
  if (!existsSync(readme)) return;
  const places = new Map([[readme, join(copy, 'README.md')]]);
  for (const { path } of relativeLinks(readFileSync(readme, 'utf8'))) {
    const page = resolve(dir, path);
    if (dirname(page) === join(root, 'docs')) places.set(page, join(copy, 'docs', basename(page)));
  }
  for (const [from, to] of places) {
    const text = mapLinks(readFileSync(from, 'utf8'), (path) => {
      if (!path) return path;
      const place = places.get(resolve(dirname(from), path));
      return place && relative(dirname(to), place).replaceAll(sep, '/');
    });
    mkdirSync(dirname(to), { recursive: true });
    writeFileSync(to, text);
  }
}
