import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { anchors, relativeLinks } from '../../scripts/markdown.mjs';
import { root } from '../../scripts/workspace.mjs';
import { PAGES } from './pages.js';

it.for(PAGES.map(({ path, text }) => [path, text]))('%s links only to what is there', ([page, text]) => {
  const broken = relativeLinks(text).filter(({ path, anchor }) => {
    const target = path ? join(root, dirname(page), path) : join(root, page);
    if (!existsSync(target)) return true;
    return anchor && target.endsWith('.md') && !anchors(readFileSync(target, 'utf8')).includes(anchor);
  });
  expect(broken).toEqual([]);
});
