import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { calling, project, WAIT } from '../../test/project.js';

test('the answer is on stdout and the steps on stderr, though stdin stays open', async () => {
  const { cli, dir } = await project(calling('echo', { text: 'Forty-two.' }));
  const { code, stdout, stderr } = await cli(['run', 'SOUL.yaml', 'Say it']);
  expect({ code, stdout }).toEqual({ code: 0, stdout: 'Forty-two.\n' });
  expect(stderr).toMatch(/→ echo .*\n← echo: Forty-two\.\n[\s\S]*completed · 2 model calls · 1 tool call · 220 tokens/);
  expect(readFileSync(join(dir, '.mull/.gitignore'), 'utf8')).toBe('*\n');
});

test('the question may come from stdin, and flags override the file', async () => {
  const { cli } = await project(({ body, text }) => `${body.model}: ${text}`);
  const piped = await cli(['run', '.', '--json', '-q', '-s', 'direct', '-m', 'other'], { input: '\uFEFFHi\r\n' });
  expect(JSON.parse(piped.stdout)).toMatchObject({ answer: 'other: Hi', trace: { strategy: 'direct' } });
  expect(piped.stderr).toBe('');
  expect((await cli(['run', '.', 'Sum up:', '-'], { input: 'A text.' })).stdout).toContain('Sum up:\n\nA text.');
});

test.each([
  ['a refused request', () => ({ status: 401 }), {}, ['Hi'], 1, /error: .*\(auth\)/],
  ['a bad file', () => '', { max_turns: 'x' }, ['Hi'], 2, /SOUL.yaml:\d+: error: max_turns/],
  ['an unknown strategy flag', () => '', {}, ['Hi', '-s', 'reactt'], 2, /did you mean "react"/],
  ['an unknown flag', () => '', {}, ['Hi', '--jsn'], 2, /did you mean "--json"/],
  ['no question', () => '', {}, [' '], 2, /question is empty/],
  ['a limit', calling('echo', { text: 'x' }), { max_turns: 1 }, ['Hi'], 3, /steps limit/],
  ['an approval with nobody to ask', calling('pay', {}), {}, ['Hi'], 4, /mull resume run_\w+ --approve/],
])('%s has its exit code', async (_, reply, agent, args, code, stderr) => {
  const { cli } = await project(reply, agent);
  expect(await cli(['run', 'SOUL.yaml', ...args])).toMatchObject({ code, stderr: expect.stringMatching(stderr) });
});

test('nothing that a tool or a model says can drive the terminal, and JSON loses none of it', async () => {
  const text = 'a\x1b[2Jb\x1b]0;title\x07c\x9b31md\re\u202Ef';
  const { cli, json } = await project(calling('echo', { text }));
  for (const args of [['run', '.', text], ['runs'], ['runs', 'show', 'last'], ['runs', 'export', 'last']]) {
    const { code, stdout, stderr } = await cli(args);
    expect(code).toBe(0);
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202E/u);
  }
  expect((await json('runs', 'show', 'last')).result.answer).toBe(text);
});

test('a terminal gets colour, unless NO_COLOR is set', async () => {
  const { terminal } = await project(() => 'Hello.');
  expect((await terminal(['run', '.', 'Hi'])).stdout).toContain('\x1b[2m');
  expect((await terminal(['run', '.', 'Hi'], { NO_COLOR: '1' })).stdout).not.toContain('\x1b');
});

test.each([
  ['y\r', 0, [{ sum: 5 }]],
  ['\r', 0, []],
  ['l\r', 4, []],
  ['\x03', 130, []],
])('at a terminal, the reply %j to an approval ends with %d', async (keys, code, payments) => {
  const { terminal, paid } = await project(calling('pay', { sum: 5 }));
  const running = terminal(['run', '.', 'Pay']);
  await expect.poll(() => running.seen.stdout, WAIT).toMatch(/"sum": 5[\s\S]*Run it\?/);
  running.child.stdin.write(keys);
  expect((await running).code).toBe(code);
  expect(paid()).toEqual(payments);
});

test('Ctrl-C cancels the run, which can then be resumed but not while it is live', async () => {
  const { cli, json, server } = await project(() => (server.requests.length > 1 ? 'Late.' : new Promise(() => {})));
  const running = cli(['run', '.', 'Hi', '-s', 'hybrid_xml']);
  await expect.poll(() => server.requests.length, WAIT).toBe(1);
  expect(await cli(['resume', 'last'])).toMatchObject({ code: 1, stderr: expect.stringContaining('still running') });
  running.child.kill('SIGINT');
  expect(await running).toMatchObject({ code: 130, stdout: '', stderr: expect.stringContaining('mull resume run_') });
  expect(await json('resume', 'last')).toMatchObject({ status: 'completed', answer: 'Late.' });
});

test('the journal of a 1,000-step run is linear in size', async () => {
  const bytesOf = async (steps) => {
    const nodes = [{ id: 'say', tool: 'echo', input: { text: 'x'.repeat(200) } }];
    const edges = [{ from: 'say', to: 'say', max_iterations: steps - 1 }];
    const workflow = { nodes, edges, max_node_executions: steps };
    const { cli } = await project(() => '', { reasoning: { strategy: 'flow', max_steps: steps }, workflow });
    expect((await cli(['run', '.', 'Go', '-q'])).code).toBe(0);
    const { journal } = JSON.parse((await cli(['runs', 'export', 'last'])).stdout);
    expect(journal.length).toBeGreaterThan(steps);
    return JSON.stringify(journal).length;
  };
  expect((await bytesOf(1000)) / (await bytesOf(100))).toBeLessThan(10.5);
});

test('chat keeps the conversation until /new', async () => {
  const { cli, json } = await project(({ body }) => `${body.messages.filter(({ role }) => role === 'user').length}`);
  const { code, stdout, stderr } = await cli(['chat', '.'], {
    input: 'a\n\n/strategy x\n/strategy direct\nb\n/new\nc',
  });
  expect({ code, stdout }).toEqual({ code: 0, stdout: '1\n2\n1\n' });
  expect(stderr).toContain('no strategy "x"');
  expect((await json('runs')).map(({ strategy }) => strategy)).toEqual(['direct', 'direct', 'react']);
});

test('commands that only look make no store', async () => {
  const { cli, json, dir, server } = await project(() => '', { tags: ['x'] });
  expect(await json('runs')).toEqual([]);
  expect(await cli(['validate'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/warning: tags[\s\S]*valid/),
  });
  expect(await cli(['validate', 'gone.yaml'])).toMatchObject({ code: 1 });
  expect(await cli(['runs', 'show', 'run_x'])).toMatchObject({ code: 2, stderr: expect.stringContaining('no run') });
  expect([existsSync(join(dir, '.mull')), server.requests]).toEqual([false, []]);
});
