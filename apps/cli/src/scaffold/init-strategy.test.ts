import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { folder, mull, start } from '../../test/mull.js';

const root = fileURLToPath(new URL('../../../../', import.meta.url));
const read = (...path) => readFileSync(join(...path), 'utf8');
const manifestOf = (...path) => JSON.parse(read(...path, 'package.json'));

/** What `npm install` does, from this checkout and with no network. */
function link(dir) {
  const wanted = Object.entries({ ...manifestOf(dir).devDependencies, ...manifestOf(dir, 'vendor/core').dependencies });
  for (const [name, range] of wanted) {
    const owner = name in manifestOf(root).devDependencies ? root : join(root, 'packages/core');
    const target = range.startsWith('file:')
      ? join(dir, range.slice(5))
      : realpathSync(join(owner, 'node_modules', name));
    mkdirSync(dirname(join(dir, 'node_modules', name)), { recursive: true });
    symlinkSync(target, join(dir, 'node_modules', name), 'junction');
  }
}

async function failedTests(cwd) {
  expect(await start(process.execPath, ['node_modules/typescript/bin/tsc'], { cwd })).toMatchObject({
    stdout: '',
    code: 0,
  });
  const { stdout } = await start(process.execPath, ['--test-reporter=tap', 'dist/index.test.js'], { cwd });
  expect(stdout).toContain('# tests 13');
  return stdout.match(/(?<=^not ok \d+ - ).*/gm) ?? [];
}

test('the package passes its tests, and changes as the authoring page says', { timeout: 180_000 }, async () => {
  const parent = await folder({});
  expect(await mull(parent, ['init', 'strategy', 'second-look'])).toMatchObject({ code: 0 });
  const dir = join(parent, 'second-look');
  for (const at of ['.', 'vendor/core', 'vendor/testing'])
    expect(read(dir, at, 'package.json')).not.toContain('workspace:');
  link(dir);
  expect(await failedTests(dir)).toEqual([]);
  expect(await mull(dir, ['validate', 'SOUL.yaml'])).toMatchObject({ code: 0 });

  const [, written] = /```ts\n(.*?)```/s.exec(read(root, 'docs/writing-a-strategy.md'));
  writeFileSync(join(dir, 'src/index.ts'), written);
  expect(await failedTests(dir)).toEqual(['revises its draft']);
  writeFileSync(join(dir, 'src/index.ts'), written.replace('round <= context.limits.maxSteps', ''));
  expect(await failedTests(dir)).toContain('keeps to maxSteps');
});

test.each([
  ['@you/second-look', 'second-look', '@you/second-look', 'second_look: secondLookStrategy'],
  ['mull-strategy-class', 'mull-strategy-class', 'mull-strategy-class', 'class: classStrategy'],
])('names the package and the strategy after %s', async (given, where, name, entry) => {
  const parent = await folder({});
  await mull(parent, ['init', 'strategy', given]);
  expect(manifestOf(parent, where).name).toBe(name);
  expect(read(parent, where, 'src/index.ts')).toContain(entry);
});

test.each([
  [[], 'one name'],
  [['Second Look'], 'lower-case words'],
  [['../up'], 'lower-case words'],
  [['plan-execute'], '@mull/strategy-plan-execute has a strategy'],
  [['taken'], 'already there'],
])('refuses %j, and writes nothing', async (args, message) => {
  const parent = await folder({ 'taken/notes.txt': 'Mine.' });
  const { code, stderr } = await mull(parent, ['init', 'strategy', ...args]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(readdirSync(parent, { recursive: true })).toEqual(['taken', join('taken', 'notes.txt')]);
});
