import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, here, node, reference } from '../test/harness.js';

async function overHttp(wantedPort = 0) {
  const child = fork(reference('everything'), ['streamableHttp'], {
    execArgv: ['--import', here('on-loopback.mjs')],
    env: { PORT: String(wantedPort) },
    stdio: 'ignore',
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [port] = await once(child, 'message');
  const kill = () => child.kill('SIGKILL') && once(child, 'exit');
  return { port, kill, config: { url: `http://127.0.0.1:${port}/mcp` } };
}

test.each(['stdio', 'http'])('the everything server over %s', async (transport) => {
  const demo = transport === 'http' ? (await overHttp()).config : node(reference('everything'));
  const { names, named, call } = await connect({ demo });
  expect(names).toContain('mcp__demo__echo');
  expect(await call('get-sum', { a: 2, b: 3 })).toMatch(/is 5/);
  expect(await call('get-sum', { a: 2 })).toMatch(/^Error: Invalid arguments/);
  expect(JSON.parse(await call('get-structured-content', { location: 'Chicago' }))).toHaveProperty('temperature');
  expect(await call('get-resource-links', { count: 1 })).toMatch(/Link: .* <demo:/);
  expect(await named('get-tiny-image').execute({}, new AbortController() as never)).toContainEqual({
    type: 'file',
    mediaType: 'image/png',
    data: expect.stringMatching(/^iVBOR/),
  });
});

test('a server gets the variables that its config names, and no others of note', async () => {
  vi.stubEnv('OTHER_API_KEY', 'sk-not-yours').stubEnv('REGION', 'north').stubEnv('ITS_TOKEN', 'sk-its-own');
  onTestFinished(() => void vi.unstubAllEnvs());
  const env = { A: `\${REGION}`, B: `\${UNSET:-usual}`, C: 80, D: `\${env:ITS_TOKEN}` };
  const { call } = await connect({ demo: { ...node(reference('everything')), env } });
  const seen = Object.entries(JSON.parse(await call('get-env')));
  const given = seen.filter(([name]) => !/^(HOME|LOGNAME|PATH|SHELL|TERM|USER|__CF.*)$/.test(name));
  expect(Object.fromEntries(given)).toEqual({ A: 'north', B: 'usual', C: '80', D: '[redacted]' });
});

test('the filesystem server, started in cwd', async () => {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'mull-mcp-')));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const { named, call } = await connect({ files: node(reference('filesystem'), '.') }, { cwd });
  const path = join(cwd, 'note.txt');
  await call('write_file', { path, content: 'héllo' });
  expect(readFileSync(path, 'utf8')).toBe('héllo');
  expect(await call('read_text_file', { path })).toBe('héllo');
  expect(await call('read_text_file', { path: join(cwd, 'none') })).toMatch(/^Error: .*ENOENT/);
  expect([named('read_text_file').readOnly, named('edit_file').readOnly]).toEqual([true, false]);
});

test('an HTTP server that dies fails the call in flight, and is used again once it is back', async () => {
  const { config, port, kill } = await overHttp();
  const { call } = await connect({ demo: config });
  const slow = call('trigger-long-running-operation', { duration: 600, steps: 1 });
  await call('echo', { message: 'first' });
  await kill();
  expect(await slow).toMatch(/"demo" went away/);
  expect(await call('echo', { message: 'down' })).toMatch(/could not be connected to.*ECONNREFUSED/);
  await overHttp(port);
  expect(await call('echo', { message: 'back' })).toBe('Echo: back');
});
