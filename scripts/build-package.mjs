// Builds the package in the working folder. With --bundle, each of its exports becomes one file, which
// loads faster than many. A `browser` export is left as modules, so that a page's own bundler can split them.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { output } from './workspace.mjs';

const { bundle } = parseArgs({ options: { bundle: { type: 'boolean' } } }).values;

const targets = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports ?? {});
const besideBundle = targets.some((to) => to.browser)
  ? ['--outDir', 'dist/browser', '--declarationDir', 'dist']
  : ['--emitDeclarationOnly'];

const listing = output('tsc', ['--listEmittedFiles', ...(bundle ? besideBundle : [])], '.');
const written = new Set([...listing.matchAll(/^TSFILE: +(.+?)\r?$/gm)].map(([, file]) => resolve(file)));

if (bundle) {
  const { build } = await import('esbuild');
  const files = targets.flatMap((to) => to.default ?? []);
  const { metafile } = await build({
    entryPoints: files.map((file) => file.replace('dist', 'src').replace(/js$/, 'ts')),
    outdir: 'dist',
    outbase: 'src',
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'neutral',
    target: 'es2023',
    charset: 'utf8',
    metafile: true,
    // What a package loads with import() stays in a file of its own. Several exports would share one, and load slower.
    splitting: files.length === 1,
    chunkNames: 'chunks/[name]-[hash]',
  });
  for (const file of Object.keys(metafile.outputs)) written.add(resolve(file));
}

// Stale files go last, so that a watcher or a running test never finds the folder empty.
for (const entry of readdirSync('dist', { recursive: true, withFileTypes: true })) {
  const file = resolve(entry.parentPath, entry.name);
  if (entry.isFile() && !written.has(file)) rmSync(file);
}
