import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../test/folder.js';

const here = join(import.meta.dirname, '..');

function link(name, into) {
  const path = join(into, 'node_modules', name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(join(here, 'node_modules', name)), path, 'junction');
}

test('the built package needs only what a file names, and finds that in the project', () => {
  const tool = folder({
    'package.json': { type: 'module' },
    'check.js': `import { validateAgent } from './dist/index.js';
      for (const { key, message } of await validateAgent(process.argv[2])) console.log(key, message);`,
  });
  cpSync(join(here, 'dist'), join(tool, 'dist'), { recursive: true });
  for (const name of ['@mull/core', 'iconv-lite', 'import-meta-resolve', 'jschardet', 'yaml', 'zod']) link(name, tool);
  const project = folder({ 'SOUL.yaml': 'id: a\nllm: {provider: vllm, model: m}\nreasoning: {strategy: tot}' });
  const check = () => execFileSync(process.execPath, [join(tool, 'check.js'), project], { encoding: 'utf8' });

  expect(check()).toMatch(
    /^llm .*`npm install @mull\/provider-openai openai`\.\nreasoning.strategy .*`npm install @mull\/strategy-tot`\.\n$/,
  );
  for (const name of ['@mull/provider-openai', '@mull/strategy-tot']) link(name, project);
  expect(check()).toBe('');
});
