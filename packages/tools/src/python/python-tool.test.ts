import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderOf, observe, serve } from '../../test/harness.js';
import { pythonTool } from './python-tool.js';
import { pythonIsolation } from './sandbox.js';

const found = await pythonIsolation();
const body = (text) => `import os, subprocess, sys, time\ndef work(**args):\n${text.replace(/^/gm, '    ')}`;
const run = (text, options = {}, input = {}) =>
  observe(pythonTool({ name: 'work', code: body(text), requireIsolation: false, ...options }), input);

/** Puts a bubblewrap that cannot start first on PATH, as in many containers. */
function breakBubblewrap() {
  const folder = folderOf({ bwrap: '#!/bin/sh\necho "no user namespaces" >&2\nexit 1\n' });
  chmodSync(join(folder, 'bwrap'), 0o755);
  vi.stubEnv('PATH', `${folder}:${process.env.PATH}`);
}

/** Code that starts a marked child, which ends by itself after a minute. */
function lingering() {
  const mark = randomUUID();
  return {
    code: `subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)', '${mark}'])\nprint('up')`,
    alive: () => execFileSync('ps', ['-eww', '-o', 'args'], { maxBuffer: 1e8 }).includes(`(60) ${mark}`),
  };
}

afterEach(() => void vi.unstubAllEnvs());

describe.each(['process', 'bubblewrap'])('at the %s level', (level) => {
  beforeEach(async ({ skip }) => {
    if (level === 'process') breakBubblewrap();
    else if (found.level !== level) skip(found.description);
    expect((await pythonIsolation()).level).toBe(level);
  });

  test('arguments are keywords, a string passes through, and print goes to the log', async () => {
    const lines: string[] = [];
    const text = `'"; é 😀\n$(x)`;
    expect(await run(`print('hé')\nreturn args['text']`, { onLog: (line) => lines.push(line) }, { text })).toBe(text);
    expect(lines).toEqual(['hé']);
    expect(await run(`return {'n': 2**70, 's': {1}, 'no': None}`)).toBe(
      '{"n": 1180591620717411303424, "s": [1], "no": null}',
    );
  });

  test('runs a file as people save it, with its neighbours', async () => {
    const folder = folderOf({
      'tool.py':
        '\ufeffimport rate\r\nasync def add_tax(n):\r\n\treturn n * rate.X\r\nif __name__ == "__main__": exit(9)',
      'rate.py': 'X = 2',
    });
    expect(
      await observe(pythonTool({ name: 'add-tax', requireIsolation: false, file: join(folder, 'tool.py') }), { n: 21 }),
    ).toBe('42');
  });

  test('imports from a virtual environment', async () => {
    const venv = folderOf();
    execFileSync('python3', ['-m', 'venv', '--without-pip', venv]);
    const [version = ''] = readdirSync(join(venv, 'lib'));
    writeFileSync(join(venv, 'lib', version, 'site-packages/installed.py'), 'X = 7');
    expect(await run('import installed\nreturn installed.X', { python: join(venv, 'bin/python') })).toBe('7');
  });

  test('failures are readable', async () => {
    expect(await run(`raise ValueError('no')`)).toBe('Error: ValueError: no');
    expect(await run('return (')).toMatch(/line 3.*SyntaxError/s);
    expect(await run('pass', { name: 'other' })).toMatch(/function named other, and defines: work/);
    expect(await run('os._exit(3)')).toMatch(/status 3 and no result/);
    expect(await run('input()')).toMatch(/EOFError/);
  });

  test('the environment holds only what is named', async () => {
    vi.stubEnv('SOME_API_KEY', 'sk-hidden');
    const text = await run('return dict(os.environ)', { env: { GIVEN: 'yes' } });
    expect(JSON.parse(text).GIVEN).toBe('yes');
    expect(text).not.toContain('sk-hidden');
  });

  test('memory and output are limited', async () => {
    if (process.platform === 'linux') {
      expect(await run('return len(bytes(300 << 20))', { memoryMb: 200 })).toMatch(/memoryMb is 200/);
    }
    expect(await run(`while True: print('x' * 999, end='')`)).toMatch(/maxOutputBytes is 1000000/);
    expect(await run(`return 'x' * 200`, { maxOutputBytes: 100 })).toMatch(/maxOutputBytes is 100\./);
  });

  test('the deadline kills the whole group', async () => {
    const { code, alive } = lingering();
    const running = run(`${code}\ntime.sleep(60)`, { timeoutMs: 5000 });
    await expect.poll(alive, { timeout: 5000 }).toBe(true);
    expect(await running).toMatch(/^Error.*5/);
    await expect.poll(alive, { timeout: 5000 }).toBe(false);
  });

  test('a child does not outlive the call', async () => {
    const { code, alive } = lingering();
    expect(await run(`${code}\nreturn 'ok'`)).toBe('ok');
    await expect.poll(alive, { timeout: 5000 }).toBe(false);
  });

  test('a caller that is killed leaves no orphan', async () => {
    const { code, alive } = lingering();
    const built = new URL('../../dist/index.js', import.meta.url);
    const options = JSON.stringify({ name: 'work', requireIsolation: false, code: body(`${code}\ntime.sleep(60)`) });
    const script = `import('${built}').then((tools) => tools.pythonTool(${options}).execute({}, new AbortController()))`;
    const caller = spawn(process.execPath, ['-e', script], { stdio: 'inherit' });
    onTestFinished(() => void caller.kill());
    await expect.poll(alive, { timeout: 20_000 }).toBe(true);
    caller.kill('SIGKILL');
    await expect.poll(alive, { timeout: 5000 }).toBe(false);
  });

  test('retries after a failure, as often as asked', async () => {
    const flaky = `open('tries', 'a').write('x')\nassert os.path.getsize('tries') == 3\nreturn 'third'`;
    const options = (retries) => ({ retries, retryBackoffMs: 1, timeoutMs: 20_000, cwd: folderOf(), writable: true });
    expect(await run(flaky, options(2))).toBe('third');
    expect(await run(flaky, options(1))).toBe('Error: AssertionError');
  });

  test('a write that timed out is not tried again', async () => {
    const cwd = folderOf();
    const options = { readOnly: false, retries: 1, retryBackoffMs: 1, timeoutMs: 4000, cwd, writable: true };
    expect(await run(`with open('tries', 'a') as file: file.write('x')\ntime.sleep(60)`, options)).toMatch(/timed out/);
    expect(readFileSync(join(cwd, 'tries'), 'utf8')).toBe('x');
  });
});

describe('in bubblewrap', () => {
  beforeEach(({ skip }) => void (found.level === 'bubblewrap' || skip(found.description)));

  test('the network is shut unless asked for', async () => {
    const { port, seen } = await serve((_request, response) => response.end());
    const code = `import socket\nsocket.create_connection(('127.0.0.1', ${port}))\nreturn 'in'`;
    expect(await run(code)).toMatch(/ConnectionRefusedError/);
    expect(seen.connections).toBe(0);
    expect(await run(code, { network: true, requireIsolation: true })).toBe('in');
  });

  test('files are read-only, but for scratch space and what is asked for', async () => {
    const cwd = folderOf({ 'data.txt': 'data' });
    const copy = (to) => `open('${to}', 'w').write(open('data.txt').read())`;
    expect(await run(copy('copy'), { cwd, writable: ['out'] })).toMatch(/Read-only file system/);
    await run(copy('out/copy'), { cwd, writable: ['out'] });
    expect(readFileSync(join(cwd, 'out/copy'), 'utf8')).toBe('data');
    expect(await run(`import tempfile\nreturn tempfile.TemporaryFile().write(b'ab')`)).toBe('2');
  });

  test('the home folder and .env files are out of sight', async () => {
    const home = folderOf({
      '.keys': 'sk-hidden',
      'app/.env': 'sk-hidden',
      'app/mull.config.json': '{}',
      'app/.mull/store.db': 'runs',
      'data/a': 'shown',
    });
    const read = (path, options) => run(`return open('${join(home, path)}').read()`, options);
    const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)']).toString().trim();
    vi.stubEnv('HOME', home);
    expect(await read('.keys', { python, cwd: home })).toMatch(/FileNotFoundError/);
    expect(await read('app/.env', { python, cwd: join(home, 'app') })).toMatch(/PermissionError/);
    expect(await read('app/.env', { python, cwd: join(home, 'app'), writable: true })).toMatch(/PermissionError/);
    expect(await read('app/mull.config.json', { python, cwd: join(home, 'app') })).toMatch(/PermissionError/);
    expect(await read('app/.mull/store.db', { python, cwd: join(home, 'app') })).toMatch(/FileNotFoundError/);
    expect(await read('data/a', { python, readable: [join(home, 'data')] })).toBe('shown');
  });

  test('the caller and its environment are out of sight', async () => {
    expect(await run(`return sorted(int(name) for name in os.listdir('/proc') if name.isdigit())`)).toBe('[1, 2, 3]');
  });
});

test('by default it refuses to run without bubblewrap, and says how to opt out', async () => {
  breakBubblewrap();
  const cwd = folderOf();
  expect(await run(`open('ran', 'w')`, { cwd, requireIsolation: undefined })).toMatch(
    /no user namespaces.*requireIsolation: false/,
  );
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
});

test('missing programs are named', async () => {
  vi.stubEnv('PATH', folderOf());
  expect((await pythonIsolation()).description).toMatch(/is not on PATH/);
  expect(await run('pass')).toMatch(/install Python 3/);
});

test('bad options are refused at once', () => {
  expect(() => pythonTool({ name: 'a' })).toThrow(/either file or code/);
  expect(() => pythonTool({ name: 'a', code: 'x', retries: -1 })).toThrow(/retries is -1/);
});
