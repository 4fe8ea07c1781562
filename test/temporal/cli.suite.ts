import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { BIN, folder, mull, start } from '../../apps/cli/test/mull.js';
import { temporalCommand } from './processes.mjs';
import { never, startWorld } from './world.mjs';

const address = inject('address');
const ON_TEMPORAL = ['--temporal', address, '--task-queue', 'cli'];

// It imports a Node module, so it could not be loaded inside a workflow's sandbox.
const PLUGIN = `
import { appendFileSync } from 'node:fs';
export const tools = [{ name: 'deploy', execute: () => appendFileSync('deployed.txt', 'x') ?? 'deployed' }];
export const strategies = {
  ship: () => ({
    contract: 1, name: 'ship', version: '1', capabilities: [], config: {},
    async reason(task, context) {
      const { text } = await context.model({ instructions: context.instructions, messages: context.messages });
      if (text === 'Ship.') return (await context.tool({ name: 'deploy' })).content[0].text;
      return text;
    },
  }),
};`;

test('mull worker serves an agent file with a plug-in and a rulebook to mull run --temporal', async () => {
  const world = await startWorld();
  onTestFinished(world.close);
  world.answer = ({ request }) => (request.includes('Hang') ? never : request.includes('Deploy') ? 'Ship.' : 'Oslo.');
  const dir = folder({
    'mull.config.json': { plugins: ['./plugin.mjs'] },
    'plugin.mjs': PLUGIN,
    'rules.md': 'Be terse.',
    'SOUL.yaml': {
      id: 'shipper',
      llm: { provider: 'openai-compatible', model: 'mock', base_url: `${world.url}/v1` },
      reasoning: { strategy: 'ship' },
      builtins: [],
      confirm_tools: ['deploy'],
      brain_memory: { procedural: { enabled: true } },
    },
  });
  const launch = (...args) => {
    const started = mull(dir, args, { input: '' });
    onTestFinished(() => void started.child.kill('SIGKILL'));
    return started;
  };
  const run = (...args) => launch('run', 'SOUL.yaml', ...args, ...ON_TEMPORAL);
  expect(await launch('rulebook', 'set', 'SOUL.yaml', 'rules.md')).toMatchObject({ code: 0 });

  const first = run('Capital of Norway?');
  await expect.poll(() => first.seen.stderr).toContain('is waiting for a worker');
  const worker = launch('worker', ...ON_TEMPORAL);
  await expect.poll(() => worker.seen.stderr).toContain('Taking runs of shipper');
  expect(await first).toMatchObject({ code: 0, stdout: 'Oslo.\n', stderr: expect.stringContaining('shipper · ship') });
  expect(world.calls[0].request).toContain('Be terse.');

  const [approved, paused, hanging] = [run('Deploy.', '--yes'), run('Deploy.', '--json'), run('Hang.')];
  expect(await approved).toMatchObject({ code: 0, stdout: 'deployed\n' });

  const { code, stdout, stderr } = await paused;
  const { runId, pending } = JSON.parse(stdout);
  expect([code, pending[0].name]).toEqual([4, 'deploy']);
  const advice = /Go on with: temporal (.*) --input '(.*)'/.exec(stderr);
  expect(temporalCommand(address, ...advice[1].split(' '), '--input', advice[2]).status).toBe(0);
  expect(temporalCommand(address, 'workflow', 'result', '-w', runId).stdout).toContain('"answer":"deployed"');
  expect(readFileSync(join(dir, 'deployed.txt'), 'utf8')).toBe('xx');

  const hung = () => world.calls.find(({ request }) => request.includes('Hang'));
  await expect.poll(hung).toBeDefined();
  hanging.child.kill('SIGINT');
  expect(await hanging).toMatchObject({ code: 130, stderr: expect.not.stringContaining('mull resume') });
  await expect.poll(() => hung().aborted).toBe(true);

  worker.child.kill('SIGTERM');
  expect((await worker).code).toBe(0);
});

test.each([
  [['--temporal', address, '--model', 'other'], 'give --model to `mull worker`'],
  [['--task-queue', 'cli'], 'add --temporal ADDRESS'],
  [['--temporal', `http://${address}`], 'must be host:port'],
])('mull run %j is refused', async (flags, message) => {
  const dir = folder({ 'SOUL.yaml': 'id: plain' });
  const { code, stderr } = await mull(dir, ['run', 'SOUL.yaml', 'Hello.', ...flags]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('without the package, the command says how to install it', async () => {
  const [cli, dir] = [dirname(dirname(BIN)), folder()];
  for (const name of ['bin', 'dist', 'package.json']) cpSync(join(cli, name), join(dir, name), { recursive: true });
  mkdirSync(join(dir, 'node_modules/@mull'), { recursive: true });
  for (const name of readdirSync(join(cli, 'node_modules/@mull')).filter((name) => name !== 'temporal')) {
    symlinkSync(realpathSync(join(cli, 'node_modules/@mull', name)), join(dir, 'node_modules/@mull', name));
  }
  const { code, stderr } = await start(process.execPath, ['bin/mull.js', 'worker'], { cwd: dir });
  expect([code, stderr]).toEqual([2, expect.stringContaining('npm install @mull/temporal')]);
});
