import { describe, expect, it } from 'vitest';
import { anchors, codeBlocks, mapLinks, relativeLinks } from './markdown.mjs';
import { withNeeds } from './packages.mjs';
import { tarballProblems } from './tarball-rules.mjs';

describe('a tarball', () => {
  const manifest = {
    name: '@mull/a',
    description: 'A.',
    license: 'MIT',
    engines: {},
    type: 'module',
    sideEffects: false,
    exports: { '.': { types: './dist/index.d.ts' } },
    peerDependencies: { '@mull/core': 'workspace:^' },
  };
  const paths = [
    'README.md',
    'LICENSE',
    'dist/index.js',
    'dist/index.d.ts',
    'dist/browser/index.js',
    'dist/chunks/a-4M66F3BC.js',
  ];
  const check = (change) => tarballProblems({ manifest, paths, ...change }, (path) => path === 'src/index.ts');

  it('passes when all is well', () => expect(check({})).toEqual([]));

  it.each([
    [{ paths: [...paths, 'dist/old.js'] }, 'source is gone'],
    [{ paths: [...paths, 'dist/chunk-4M66F3BC.js'] }, 'source is gone'],
    [{ paths: [...paths, 'dist/chunks/old.js'] }, 'source is gone'],
    [{ paths: [...paths, 'dist/browser/old.js'] }, 'source is gone'],
    [{ paths: [...paths, 'src/index.ts'] }, 'ships src/index.ts'],
    [{ paths: [...paths, 'dist/index.test.js'] }, 'ships dist/index.test.js'],
    [{ paths: paths.slice(1) }, 'no README.md'],
    [{ manifest: { ...manifest, sideEffects: undefined } }, 'sideEffects'],
    [{ manifest: { ...manifest, peerDependencies: { '@mull/core': 'workspace:*' } } }, 'ranged peer'],
  ])('fails in case %#', (change, message) => expect(check(change)).toEqual([expect.stringContaining(message)]));
});

it('packs what a package needs, but not its optional peers', () => {
  const folders = withNeeds(['@mull/agent-file']).map(({ folder }) => folder);
  expect(folders).toEqual(['agent-file', 'core']);
  expect(() => withNeeds(['reactt'])).toThrow(/no package "reactt".*strategy-react/);
});

describe('Markdown', () => {
  const page = '# The `run`, again\n[`a`](a.md#x), [b\nc](b.md), [d](https://d.test) `[e](f)`\n```ts\n# g[0](h)\n```\n';

  it('has links, anchors and samples only where they are meant', () => {
    expect(relativeLinks(page)).toEqual([{ path: 'a.md', anchor: 'x' }, { path: 'b.md' }]);
    expect(anchors(page)).toEqual(['the-run-again']);
    expect(codeBlocks(page)).toEqual([{ language: 'ts', code: '# g[0](h)\n', line: 4 }]);
  });

  it('moves a link or leaves its label', () => {
    expect(mapLinks(page, (path) => ({ 'a.md': 'docs/a.md' })[path])).toContain('[`a`](docs/a.md#x), b\nc, [d](https');
  });
});
