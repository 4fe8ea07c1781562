import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './workspace.mjs';

/** Every package that ships files, as its `files` field says. The private ones are examples, and never released. */
export function findPackages() {
  return ['packages', 'apps', 'examples']
    .flatMap((group) => readdirSync(join(root, group)).map((folder) => ({ folder, dir: join(root, group, folder) })))
    .filter(({ dir }) => existsSync(join(dir, 'package.json')))
    .map((place) => ({ ...place, manifest: JSON.parse(readFileSync(join(place.dir, 'package.json'), 'utf8')) }))
    .filter(({ manifest }) => manifest.files);
}

/** The named packages, and every other of ours that npm would look for when it installs them. */
export function withNeeds(names, all = findPackages()) {
  const chosen = new Set(
    names.map((name) => {
      const found = all.find(({ folder, manifest }) => name === folder || name === manifest.name);
      if (found) return found;
      throw new Error(`There is no package "${name}": choose from ${all.map(({ folder }) => folder).join(', ')}.`);
    }),
  );
  for (const { manifest } of chosen) {
    const { dependencies, peerDependencies, peerDependenciesMeta } = manifest;
    const needs = Object.keys({ ...dependencies, ...peerDependencies }).filter(
      (name) => !peerDependenciesMeta?.[name]?.optional,
    );
    for (const other of all) if (needs.includes(other.manifest.name)) chosen.add(other);
  }
  return [...chosen];
}

/** The subpaths that hold code, each with its declaration file. */
export const typedEntries = ({ manifest }) =>
  Object.entries(manifest.exports ?? {}).flatMap(([subpath, { types }]) => (types ? [{ subpath, types }] : []));
