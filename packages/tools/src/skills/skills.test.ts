import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, observe } from '../../test/harness.js';
import { skills } from './skills.js';

const skill = (name = 'refunds', description = 'Use for refunds.', body = 'Refund within 30 days.') =>
  `---\nname: ${name}\ndescription: ${description}\nmetadata:\n  version: 1.0\n---\n\n${body}\n`;
const toolOf = (text) => skills({ folders: [folderOf({ 'refunds/SKILL.md': text })] });

test('shows names and descriptions, and loads a body or a file on request', async () => {
  const dir = folderOf({
    'refunds/SKILL.md': skill(),
    'refunds/references/rates.md': 'Rates.',
    'refunds/scripts/pay.sh': 'echo paid',
    'returns/SKILL.md': skill('returns', 'Use for returns.'),
    'notes/README.md': 'No skill.',
  });
  const tool = await skills({ folders: [dir, join(dir, 'refunds')] });
  expect(tool.description).toMatch(/:\n- refunds: Use for refunds\.\n- returns: Use for returns\.$/);
  expect(await observe(tool, { name: 'refunds' })).toMatch(/^Refund within 30 days\..*rates\.md\nscripts\/pay\.sh$/s);
  expect(await observe(tool, { name: 'refunds', file: '.\\references\\rates.md' })).toBe('Rates.');
  expect(await observe(tool, { name: 'refunds', file: 'scripts/pay.sh' })).toBe('echo paid');
  expect(await observe(tool, { name: '../notes' })).toMatch(/^Error: Invalid arguments/);
});

test("reads nothing outside a skill's folder, and no hidden file in it", async () => {
  const dir = folderOf({ 'refunds/SKILL.md': skill(), 'refunds/.env': 'SECRET', 'refunds-old/key': 'SECRET' });
  symlinkSync(join(dir, 'refunds-old'), join(dir, 'refunds/link'), 'junction');
  const tool = await skills({ folders: [dir] });
  for (const file of ['../refunds-old/key', join(dir, 'refunds-old/key'), 'link/key', '.env', '.', 'none', 'a\0'])
    expect(await observe(tool, { name: 'refunds', file })).toMatch(/^Error: There is no file/);
  expect(await observe(tool, { name: 'refunds' })).toBe('Refund within 30 days.');
});

test('a long skill comes in pages, with nothing cut out', async () => {
  const body = Array.from({ length: 4000 }, (_, at) => `Rule ${at}.`).join(' ');
  const tool = await toolOf(skill('refunds', 'Long.', body));
  const pages = await Promise.all([1, 2, 3].map((page) => observe(tool, { name: 'refunds', page })));
  expect(pages[0]).toMatch(/\[Page 1 of 3\. Call again with page 2/);
  expect(pages.map((page) => page.replace(/\n\[Page.*$/, '')).join('')).toBe(body);
});

const typed = skill('refunds', 'Use when: café order #5 is late.');
test.each([
  ['plain', typed],
  ['Windows lines and a BOM', `\ufeff${typed.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${typed}`, 'utf16le')],
  ['spaces around the fences', `\n${typed.replaceAll('---', '--- ')}`],
  ['pasted from a page', typed.replaceAll(': ', ':\u00a0')],
  ['quoted', skill('"refunds"', '"Use when: café order #5 is late."')],
  ['folded', skill('refunds', '>\n  Use when: café\n  order #5 is late.')],
  ['wrapped', skill('refunds', 'Use when: café\n  order #5 is late.')],
])('reads a SKILL.md that is %s', async (_how, text) => {
  const tool = await toolOf(text);
  expect(tool.description).toMatch(/- refunds: Use when: café order #5 is late\.$/);
  expect(await observe(tool, { name: 'refunds' })).toBe('Refund within 30 days.');
});

test.each([
  ['# Refunds', /SKILL\.md: It must start with its name/],
  [skill('returns'), /name is "returns", but must be its folder's: "refunds"/],
  [skill('refunds', ''), /description must say when/],
  [skill('refunds', 'x'.repeat(1025)), /1,024 characters/],
  [skill('[refunds'), /SKILL\.md: .* at line 3/],
])('refuses a bad SKILL.md, and names the cause', (text, cause) => expect(toolOf(text)).rejects.toThrow(cause));

test('refuses a folder with no skill, and two skills with one name', async () => {
  await expect(skills({ folders: [folderOf()] })).rejects.toThrow(/There is no skill in/);
  const folders = [1, 2].map(() => folderOf({ 'refunds/SKILL.md': skill() }));
  await expect(skills({ folders })).rejects.toThrow(/both named "refunds"/);
});
