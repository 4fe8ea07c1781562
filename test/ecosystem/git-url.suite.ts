import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ANSWER, calculatingModel, QUESTION } from './calculating-model.js';
import { expectStudio, MULL, startServing, writeAgent } from './mull-command.js';
import { base, besideAClone, documented } from './outside.js';
import { sh } from './shell.js';

const NODE_AND_GIT = ['node', 'npm', 'npx', 'git'];
/** What git's scripts and pnpm's launchers call, which any Unix has. */
const SHELL_TOOLS = ['sh', 'env', 'mkdir', 'dirname', 'basename', 'sed', 'uname', 'readlink'];

const LOAD_ENGINE = `import { getLlama } from 'node-llama-cpp';
await getLlama({ gpu: false, build: 'never' });
process.exit();`;

async function pathWithOnly(programs: string[]) {
  const bin = mkdtempSync(join(base, 'bin-'));
  for (const program of programs) symlinkSync(await sh(base, `command -v ${program}`), join(bin, program));
  return bin;
}

it('gives a working command and studio from the git URL, with no pnpm on the machine', async () => {
  const PATH = await pathWithOnly([...NODE_AND_GIT, ...SHELL_TOOLS]);
  // npx would otherwise find a pnpm that is installed globally.
  const env = { PATH, npm_config_prefix: mkdtempSync(join(base, 'global-')) };
  mkdirSync(join(env.npm_config_prefix, 'lib'));
  const home = await besideAClone();
  const app = join(home, 'my-app');
  mkdirSync(app);
  await sh(app, 'echo @mull:registry=not-on-npm > .npmrc');
  await sh(home, documented('The command alone'), env);

  // With the local model installed, the starter agent needs no key.
  expect(await sh(app, 'cat SOUL.yaml')).toContain('provider: local');
  const probe = join(app, 'node_modules/mull/dist/probe.mjs');
  writeFileSync(probe, LOAD_ENGINE);
  await sh(app, `node ${probe}`, env);

  writeAgent(app, await calculatingModel());
  expect(await sh(app, `${MULL} run SOUL.yaml "${QUESTION}"`, env)).toBe(ANSWER);
  await expectStudio((await startServing(app, env)).url);
});
