import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, WAIT } from '../../test/project.js';

const SUMS = [{ sum: 1 }, { sum: 2 }, { sum: 3 }];
const paying = ({ results }) => (results.length ? results.join(', ') : { calls: SUMS.map((sum) => ['pay', sum]) });
const marked = { confirm_tools: [], read_only_tools: ['echo'] };

test('--dry-run lists the writes and makes none', async () => {
  const { cli, paid } = await project(paying, marked);
  const { code, stdout } = await cli(['run', '.', 'Pay', '--dry-run']);
  expect([code, stdout, paid()]).toEqual([0, '1. pay {"sum":1}\n2. pay {"sum":2}\n3. pay {"sum":3}\n', []]);
});

test('a review pauses once, takes a drop and an edit, and ends with a tally', async () => {
  const { cli, json, paid } = await project(paying, { ...marked, review: true });
  const { runId, pending } = await json('run', '.', 'Pay');
  const flags = ['--approve', 'all', '--deny', pending[0].id, '--edit', `${pending[1].id}={"sum":20}`];
  const { code, stderr } = await cli(['resume', runId, ...flags]);
  expect([code, paid()]).toEqual([0, [{ sum: 20 }, { sum: 3 }]]);
  expect(stderr).toContain('denied: pay {"sum":1}\nChanges: 2 done, 1 denied.');
  const { audit } = await json('runs', 'show', runId);
  expect(audit.map(({ status }) => status)).toEqual(['denied', 'ok', 'ok']);
  expect(await json('replay', runId)).toMatchObject({ status: 'completed', changes: { length: 3 } });
});

test('a terminal is asked once about the whole plan', async () => {
  const { terminal, paid } = await project(paying, marked);
  const running = terminal(['run', '.', 'Pay', '--review']);
  await expect.poll(() => running.seen.stdout, WAIT).toMatch(/3\. pay.*\s+.*Make them\?/);
  running.child.stdin.write('y\r');
  expect([(await running).code, paid()]).toEqual([0, SUMS]);
});

test('a review names the tools that do not say whether they write', async () => {
  const { cli } = await project(paying);
  expect(await cli(['run', '.', 'Pay', '--review'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/"pay", "echo".*read_only_tools/),
  });
});

test('a paused run is cancelled, and its calls can no longer be approved', async () => {
  const { cli, json, paid } = await project(paying);
  const { runId, pending } = await json('run', '.', 'Pay');
  expect((await cli(['cancel', runId])).code).toBe(0);
  const { status, audit, result } = await json('runs', 'show', runId);
  expect([status, result.status, audit.map(({ errorCode }) => errorCode)]).toEqual([
    'cancelled',
    'cancelled',
    SUMS.map(() => 'not_run'),
  ]);
  expect((await cli(['resume', runId, '--approve', pending[0].id])).stderr).toContain('withdrawn');
  expect(paid()).toEqual([]);
});

test('a run that another version recorded is shown from its record, and says so', async () => {
  const { cli, dir } = await project(paying);
  await cli(['run', '.', 'Pay', '--yes']);
  await cli(['runs', 'export', 'last', 'run.json']);
  const file = join(dir, 'run.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace(/("name": "react",\s+"version": )"[\d.]+"/g, '$1"0.1.0"'));
  expect(await cli(['replay', 'run.json'])).toMatchObject({
    stdout: 'paid, paid, paid\n',
    stderr: expect.stringContaining('stored result'),
  });
});

test.each([
  ['react@^1', 0, ''],
  ['react@^9', 2, 'is pinned as "react@^9", but version 1.'],
  ['react@newest', 2, 'no range'],
  ['recat@^1', 2, 'There is no strategy'],
  ['recat', 0, 'Running react'],
])('the strategy %s ends with code %i', async (strategy, code, message) => {
  const { cli } = await project(() => 'Hello.', { reasoning: { strategy } });
  expect(await cli(['run', '.', 'Hi'])).toMatchObject({ code, stderr: expect.stringContaining(message) });
});

test.each([
  ['throws', 'throw new Error("broken");'],
  ['lacks a package', 'import "no-such-package";'],
  ['has a strategy that throws', 'export const strategies = { mine() { throw new Error("broken"); } };'],
])('a plug-in that %s is an error', async (_what, source) => {
  const { cli, dir, server } = await project(() => 'Hello.', { reasoning: { strategy: 'mine' }, plugin_tools: [] });
  writeFileSync(join(dir, 'plugin.mjs'), source);
  expect([(await cli(['run', '.', 'Hi'])).code, server.requests]).toEqual([2, []]);
});
