import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { relativeLinks } from '../../scripts/markdown.mjs';
import { ANSWER, calculatingModel } from './calculating-model.js';
import { besideAClone, documented, filesIn, installed, projectWith, readJson, sharedBuilds } from './outside.js';
import { attempt, sh } from './shell.js';

const SDKS = { 'provider-openai': 'openai', 'provider-anthropic': '@anthropic-ai/sdk', 'provider-ollama': 'ollama' };
const VENDORS = /^(openai|@anthropic-ai\/|ollama|ai$|@ai-sdk\/|@?node-llama-cpp|@temporalio\/|@modelcontextprotocol\/)/;

it('installs, runs and upgrades with the commands on the page about installing', async () => {
  const home = await besideAClone();
  const app = join(home, 'my-app');
  await sh(home, documented('Only the packages'), sharedBuilds);
  writeFileSync(join(app, 'main.mjs'), documented('Only the packages', 'ts'));
  const env = { OPENAI_API_KEY: 'mock', OPENAI_BASE_URL: (await calculatingModel('responses')).baseURL };
  expect(await sh(app, 'node main.mjs', env)).toBe(ANSWER);

  const core = join(home, 'mull/packages/core');
  await sh(core, 'npm pkg set version=1.99.0 --workspaces=false');
  await sh(app, documented('Upgrading'), sharedBuilds);
  expect(await sh(app, 'npm ci --silent && node main.mjs', env)).toBe(ANSWER);
  expect(readJson(app, 'node_modules/@mull/core/package.json').version).toBe('1.99.0');
  expect(readdirSync(join(app, 'vendor'))).toHaveLength(4);

  const byName = await attempt(app, 'npm install @mull/router');
  expect(byName.stderr).toContain('ERR_INVALID_URL');
});

it.each(Object.entries(SDKS))("core, a strategy and %s bring no other vendor's SDK", async (provider, sdk) => {
  const app = await projectWith(['strategy-react', provider]);
  const names = installed(app);
  expect(names.filter((name) => VENDORS.test(name))).toEqual([sdk]);
  expect(names.filter((name) => name.startsWith('@mull/'))).toEqual([
    '@mull/core',
    `@mull/${provider}`,
    '@mull/strategy-react',
  ]);
  await sh(app, `node --input-type=module -e "import '@mull/${provider}'; import '@mull/strategy-react'"`);

  const dir = join(app, 'node_modules/@mull', provider);
  const links = relativeLinks(readFileSync(join(dir, 'README.md'), 'utf8')).map(({ path }) => path);
  expect(links).toContain('docs/providers.md');
  expect(filesIn(dir)).toEqual(expect.arrayContaining([...links, 'LICENSE']));
});

it('defines tools with zod, Valibot and ArkType', async () => {
  const app = await projectWith(['testing'], ['zod@4', 'valibot@1', '@valibot/to-json-schema@1', 'arktype@2']);
  const outcome = {
    shown: expect.objectContaining({ properties: { n: { type: 'number' } }, required: ['n'] }),
    executed: [21],
    results: [
      { isError: true, text: expect.stringContaining('number') },
      { isError: false, text: '42' },
    ],
  };
  const outcomes = JSON.parse(await sh(app, 'node schema-libraries.mjs'));
  expect(outcomes).toEqual({ zod: outcome, valibot: outcome, arktype: outcome });
});
