// One release after another, so each test builds on those before it.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { findPackages } from '../../scripts/packages.mjs';
import { ANSWER, calculatingModel } from './calculating-model.js';
import { loopbackRegistry } from './loopback-registry.js';
import { besideAClone, emptyProject, readJson, sharedBuilds } from './outside.js';
import { attempt, sh } from './shell.js';

const PINNED = ['core', 'strategy-react', 'provider-openai', 'tools'].map((name) => `@mull/${name}`);

let registry;
let clone;
let app;
let first;

const pnpm = (command) =>
  sh(clone, `npx -y ${readJson(clone, 'package.json').packageManager} ${command}`, sharedBuilds);
const release = async () =>
  [...(await pnpm(`release --registry ${registry.url}`)).matchAll(/^\+ (\S+)@(\S+)$/gm)].map((found) => found.slice(1));
const versionsIn = (dir) =>
  Object.fromEntries(PINNED.map((name) => [name, readJson(dir, 'node_modules', name, 'package.json').version]));
const run = async (program) => attempt(app, `node ${program} ${(await calculatingModel()).baseURL}`);

beforeAll(async () => {
  registry = await loopbackRegistry();
  clone = join(await besideAClone(), 'mull');
  writeFileSync(join(clone, '.npmrc'), registry.npmrc);
  await pnpm('install --frozen-lockfile');
  // Changesets that are waiting in the checkout belong to the first release.
  await pnpm('changeset version');
});
afterAll(() => registry?.close());

it('publishes every public package, core first', async () => {
  const published = await release();
  first = Object.fromEntries(published);
  const expected = findPackages().flatMap(({ manifest }) => (manifest.private ? [] : [manifest.name]));
  expect(Object.keys(first).sort()).toEqual(expected.sort());
  expect(published[0][0]).toBe('@mull/core');
});

it('runs on pinned versions', async () => {
  app = emptyProject(registry.url);
  await sh(app, `npm install --save-exact ${PINNED.map((name) => `${name}@${first[name]}`).join(' ')}`);
  expect(await run('main-job.mjs')).toMatchObject({ code: 0, stdout: ANSWER });
});

it('releases nothing else with a minor release of core, and runs the old strategy on it', async () => {
  writeFileSync(join(clone, '.changeset/rehearsal.md'), '---\n"@mull/core": minor\n---\n\nA new feature.\n');
  await pnpm('changeset version');
  const [major, minor] = first['@mull/core'].split('.');
  const newer = `${major}.${Number(minor) + 1}.0`;
  expect(await release()).toEqual([['@mull/core', newer]]);

  const before = versionsIn(app);
  await sh(app, `npm install --save-exact --prefer-online --no-prefer-offline @mull/core@${newer}`);
  expect(versionsIn(app)).toEqual({ ...before, '@mull/core': newer });
  expect(await run('main-job.mjs')).toMatchObject({ code: 0, stdout: ANSWER });
});

it('runs a strategy that has an older copy of core to itself', async () => {
  const pinned = emptyProject(registry.url);
  await sh(
    pinned,
    `npm install ${PINNED.slice(0, 2)
      .map((name) => `${name}@${first[name]}`)
      .join(' ')}`,
  );
  renameSync(pinned, join(app, 'pinned'));
  const { stdout, stderr } = await run('two-cores.mjs');
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual({
    sameCore: false,
    answer: ANSWER,
    limited: { status: 'limited', reason: 'calls' },
  });
});

it('refuses a strategy for another contract, and names both versions', async () => {
  const future = join(app, 'future');
  mkdirSync(future);
  const manifest = { name: 'mull-strategy-future', version: '1.0.0', type: 'module', exports: './index.js' };
  writeFileSync(join(future, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(future, 'index.js'), "export const strategy = { contract: 2, name: 'future', reason() {} };");
  await sh(app, 'npm install --install-links ./future');
  const { code, stderr } = await run('other-contract.mjs');
  expect(code).toBe(1);
  expect(stderr).toMatch(/"future" is written for contract 2, but this @mull\/core speaks contract 1: upgrade/);
});
