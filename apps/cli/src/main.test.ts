import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findAgentFiles, validateAgent } from '@mull/agent-file';
import { expect, test } from 'vitest';
import { BIN, folder, mull, start } from '../test/mull.js';

test('help imports no package, which is what keeps it quick', async () => {
  const cwd = folder({
    'hooks.mjs': `export const resolve = (name, context, next) =>
      /^(\\.|node:|file:)/.test(name) ? next(name, context) : Promise.reject(new Error('imports ' + name));`,
    'register.mjs': `import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);`,
  });
  const guarded = (word) => start(process.execPath, ['--import', './register.mjs', BIN, word], { cwd });
  expect(await guarded('--help')).toMatchObject({ code: 0, stdout: expect.stringContaining('resume') });
  expect((await guarded('strategies')).stderr).toContain('imports @mull/agent-file');
});

test('a misspelt command gets the near one', async () => {
  const stderr = expect.stringContaining('did you mean "validate"');
  expect(await mull(folder(), ['valdate'])).toMatchObject({ code: 2, stdout: '', stderr });
});

test('init writes an agent that needs no key, and overwrites nothing', async () => {
  const dir = folder();
  expect((await mull(dir, ['init', 'My Agent!'])).code).toBe(0);
  const file = join(dir, 'My Agent!', 'SOUL.yaml');
  expect(readFileSync(file, 'utf8')).toMatch(/^id: "my-agent"[\s\S]*provider: local/);
  expect(await validateAgent(file)).toEqual([]);
  expect((await mull(dir, ['init', 'My Agent!'])).code).toBe(2);
});

test('the example agents are valid', async () => {
  const examples = join(import.meta.dirname, '../../../examples');
  expect((await findAgentFiles(examples)).length).toBeGreaterThan(2);
  expect(await mull(examples, ['validate'])).toMatchObject({ code: 0 });
});
