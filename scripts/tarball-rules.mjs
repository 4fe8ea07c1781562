const SHIPPED =
  /^(package\.json|README\.md|CHANGELOG\.md|LICENSE|NOTICE|[\w-]+\.schema\.json|(docs|bin|dist|templates?)\/.+)$/;
/** A file that was built from one source file, unlike the studio and a bundle's chunks. */
const BUILT = /^dist\/(?!studio\/|chunks\/[\w-]+-[A-Z\d]{8}\.js$)(?:browser\/)?(.+?)(\.d\.ts|\.js)$/;

/** What is wrong with a package, given its manifest, the paths in its tarball, and a test for a file in its folder. */
export function tarballProblems({ manifest, paths }, exists) {
  const isLibrary = !manifest.bin;
  const corePeer = manifest.peerDependencies?.['@mull/core'];
  // The build makes these from other files.
  const browserTwins = Object.values(manifest.browser ?? {});
  return [
    ...['description', 'license', 'engines'].map((field) => !manifest[field] && `has no ${field}`),
    ...['README.md', 'LICENSE'].map((file) => !paths.includes(file) && `has no ${file}`),
    manifest.type !== 'module' && 'is not "type": "module"',
    isLibrary && manifest.sideEffects !== false && 'does not declare "sideEffects": false',
    isLibrary && !manifest.exports?.['.']?.types && 'exports no types',
    isLibrary && manifest.name !== '@mull/core' && !corePeer?.includes('^') && 'needs @mull/core as a ranged peer',
    ...paths.map((path) => {
      if (!SHIPPED.test(path) || /^dist\/.*\.(test\.\w+|map|tsbuildinfo)$/.test(path)) return `ships ${path}`;
      const module = BUILT.exec(path)?.[1];
      const hasSource =
        browserTwins.includes(`./${path}`) || ['ts', 'js'].some((type) => exists(`src/${module}.${type}`));
      return module && !hasSource && `ships ${path}, whose source is gone`;
    }),
  ].filter(Boolean);
}
