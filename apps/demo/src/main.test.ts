import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { serve } from '../../../test/providers/wires.js';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));

const demo = (args, env = {}) =>
  new Promise((resolve) =>
    execFile(process.execPath, [main, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

async function server(script, wire = 'chat') {
  const started = await serve(wire, script);
  onTestFinished(started.close);
  return started;
}

it('shows the routing, each thought, call and observation, then the answer and usage', async () => {
  const call = { id: 'c1', name: 'calculator', args: '{"expression":"6 * 7"}' };
  const { baseURL } = await server([{ text: 'Multiply.\u001b[2J', calls: [call] }, { text: 'It is 42.' }]);
  const { code, stdout } = await demo(['Six', 'sevens?', '--model', 'compatible:mock', '--base-url', baseURL]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /Six sevens\?.*fast path.*suits react.*call +calculator.*observation 42.*answer +It is 42\..*2 model calls/s,
  );
  expect(stdout).toMatch(/thought +Multiply\. \[2J/);
});

it('says why no model could be had, and labels the recording as a replay', async () => {
  const { baseURL } = await server([]);
  const cache = mkdtempSync(`${tmpdir()}/mull-`);
  onTestFinished(() => rmSync(cache, { recursive: true }));
  const { stdout } = await demo([], { HF_ENDPOINT: baseURL, MULL_CACHE_DIR: cache });
  expect(stdout).toMatch(/no model .*404.*MULL_LOCAL_MODEL.*REPLAY.*observation 18198167.*this was a replay/s);
});

it('gives bad input one sentence', async () => {
  const gone = await server([]);
  gone.close();
  const compatible = ['--model', 'compatible:mock', '--base-url', gone.baseURL];
  const cases = [
    [['--modle', 'x'], 'did you mean "model"?'],
    [['--strategy', 'raect'], 'did you mean "react"?'],
    [['--model', 'gpt'], 'provider:name'],
    [['--model', 'openai', '--base-url', gone.baseURL], 'OPENAI_API_KEY'],
    [[' ', ...compatible], 'The question is empty'],
    [compatible, '127.0.0.1'],
  ];
  for (const [args, message] of cases) {
    const { code, stderr } = await demo(args);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
  }
});

it.each(['chain_of_thought', 'code', 'best_of'])('takes %s, as an agent file does', async (name) => {
  const { baseURL } = await server([{ text: 'Answer: 42' }, { text: '```js\nreturn 6 * 7;\n```' }]);
  const { stdout } = await demo(['--strategy', name, '--model', 'compatible:mock', '--base-url', baseURL]);
  expect(stdout).toMatch(/answer +Answer: 42/);
});
