import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderOf, observe } from '../../test/harness.js';
import { kbSearch } from './kb-search.js';
import { passagesOf } from './passages.js';

const GUIDE = '# Leave\n\nStaff get 25 days.\n\n# Refund policy\n\nThe café refunds within 30 days.\n';
const REFUNDS = 'Source: docs/guide.md:5-7\n# Refund policy\n\nThe café refunds within 30 days.';
const search = (files, query) => observe(kbSearch({ folders: { docs: folderOf(files) } }), { query });

test.each(['What are the refund policies?', 'CAFE', 'refu', 'refumd'])('"%s" finds the passage', async (query) => {
  expect(await search({ 'guide.md': GUIDE }, query)).toBe(REFUNDS);
});

test.each([
  ['a BOM', `\ufeff${GUIDE}`],
  ['CRLF', GUIDE.replaceAll('\n', '\r\n')],
  ['CR', GUIDE.replaceAll('\n', '\r')],
  ['trailing spaces', GUIDE.replaceAll('\n', '  \n')],
  ['decomposed accents', GUIDE.normalize('NFD')],
])('a file with %s reads alike', async (_form, text) => {
  expect(await search({ 'guide.md': text }, 'refund')).toBe(REFUNDS);
});

test('searches HTML, subfolders and text without spaces', async () => {
  const files = { 'a/Page.HTML': '<script>moon()</script><p>The moon</p>', 'zh.txt': '退款需要三十天' };
  expect(await search(files, 'moon')).toBe('Source: docs/a/Page.HTML\nThe moon');
  expect(await search(files, '退款')).toBe('Source: docs/zh.txt:1\n退款需要三十天');
  expect(await search(files, 'the sun')).toMatch(/^No passage matches/);
});

test('names what it could not search, and leaves hidden files out', async () => {
  const outside = folderOf({ 'secret.md': 'refund secret' });
  const docs = folderOf({
    '.env': 'refund=secret',
    'a.pdf': '%PDF',
    'big.txt': 'x'.repeat(5_000_001),
    'guide.md': GUIDE,
    'image.txt': Buffer.from([0, 1, 2, 200, 0, 0, 3, 4]),
  });
  symlinkSync(outside, join(docs, 'out'));
  symlinkSync(docs, join(docs, 'loop'));
  const text = await observe(kbSearch({ folders: { docs } }), { query: 'refund' });
  expect(text).toContain(REFUNDS);
  expect(text).toMatch(/a.pdf \(not a text format.*big.txt \(over 5 MB.*image.txt \(not text.*out \(a link/);
  expect(text).not.toContain('secret');
});

test.each([
  ['UTF-16', Buffer.from('\ufeffCafé “leave”', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeffCafé “leave”', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('Café \x93leave\x94', 'latin1')],
])('reads %s', async (_, bytes) => {
  expect(await search({ 'a.txt': bytes }, 'leave')).toBe(`Source: docs/a.txt:1\nCafé “leave”`);
});

test('sees a change to the files', async () => {
  const [docs, notes] = [folderOf(), folderOf()];
  const tool = kbSearch({ folders: { docs, notes } });
  expect(await observe(tool, { query: 'tea' })).toBe('There are no documents to search.');
  writeFileSync(join(notes, 'new.md'), 'Tea at four.');
  expect(await observe(tool, { query: 'tea' })).toBe('Source: notes/new.md:1\nTea at four.');
});

test('a missing folder is reported by the call, so that an agent still loads', async () => {
  const tool = kbSearch({ folders: { docs: join(folderOf(), 'none') } });
  expect(await observe(tool, { query: 'tea' })).toMatch(/"docs" is missing: create .*none/);
});

test('passages are short, and lose nothing', () => {
  const unit = fc.constantFrom('word ', '\n', '\n\n', '# ', '```', 'x'.repeat(700), '😀');
  const whole = (text) => {
    const texts = passagesOf(text).map((passage) => passage.text);
    expect(texts.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    expect(texts.filter((one) => [...one].length > 1001)).toEqual([]);
  };
  fc.assert(fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), whole), { seed: 1 });
});
