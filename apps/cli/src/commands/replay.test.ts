import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, mull } from '../../test/mull.js';
import { calling, project } from '../../test/project.js';

const FIXTURE = join(import.meta.dirname, '../../test/fixtures/run-v1.json');

test('an exported run replays elsewhere, and opens nothing that it names', async () => {
  const { cli, dir, server, paid } = await project(calling('pay', { sum: 1 }));
  await cli(['run', '.', 'Pay', '--yes']);
  const exported = JSON.parse((await cli(['runs', 'export', 'last'])).stdout);
  rmSync(join(dir, 'loaded.log'));
  const replay = () => mull(folder({ 'run.json': exported }), ['replay', 'run.json']);

  expect(await replay()).toMatchObject({ code: 0, stdout: 'paid\n', stderr: expect.stringMatching(/^Replay: /) });
  exported.journal[0].metadata.agentFile.strategy = join(dir, 'plugin.mjs');
  expect(await replay()).toMatchObject({ code: 2, stderr: expect.stringContaining('There is no strategy') });
  expect([existsSync(join(dir, 'loaded.log')), server.requests.length, paid().length]).toEqual([false, 2, 1]);
});

test('a failure replays as that failure', async () => {
  const { cli, json } = await project(() => ({ status: 400 }));
  const { error } = await json('run', '.', 'Hi');
  await cli(['runs', 'export', 'last', '-o', 'failure.json']);
  const { code, stdout } = await cli(['replay', 'failure.json', '--json']);
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { status: 'failed', error, replayed: true }]);
});

test('a run exported in format 1 still replays', async () => {
  expect(await mull(folder(), ['replay', FIXTURE])).toMatchObject({ code: 0, stdout: '391\n' });
});

test.each([
  ['cut short', (text) => text.slice(0, 500), /not whole JSON/],
  ['from a later release', (text) => text.replace(/("agentFile": \{\s+"version": )1/g, '$12'), /format 2.*upgrade/],
  ['not from an agent file', (text) => text.replaceAll('"agentFile"', '"other"'), /not started from an agent file/],
])('a file that is %s is refused', async (_, damage, message) => {
  const dir = folder({ 'run.json': damage(readFileSync(FIXTURE, 'utf8')) });
  expect(await mull(dir, ['replay', 'run.json'])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
