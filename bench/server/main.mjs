// Loads `mull serve` with streamed five-step chats, all on loopback. Linux only, as it reads the server's memory in /proc.
// Usage: pnpm build && node bench/server/main.mjs burst|soak
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { STEPS, startModel } from './model.mjs';

const model = await startModel();
const dir = mkdtempSync(join(tmpdir(), 'mull-bench-'));
const llm = { provider: 'openai-compatible', model: 'loopback', base_url: model.url };
const files = {
  'SOUL.yaml': JSON.stringify({ id: 'echo', channels: ['http'], llm, builtins: [], reasoning: { strategy: 'react' } }),
  'mull.config.json': JSON.stringify({ plugins: ['./echo.mjs'] }),
  'echo.mjs': "export const tools = [{ name: 'echo', input: { type: 'object' }, execute: ({ text }) => text }];",
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);

const bin = fileURLToPath(new URL('../../apps/cli/bin/mull.js', import.meta.url));
const server = spawn(process.execPath, [bin, 'serve', '--port', '0'], { cwd: dir, env: {}, stdio: [0, 'pipe', 2] });
process.on('exit', () => {
  server.kill('SIGKILL');
  rmSync(dir, { recursive: true, force: true });
});
let url, token;
for await (const line of createInterface(server.stdout)) {
  [, url, token] = /^Studio: (.*)\/#token=(.*)/.exec(line) ?? [];
  if (url) break;
}
assert(url, 'The server did not start.');

const megabytes = (field) =>
  Math.round(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1] / 976.5625);

async function chat(n) {
  // In capitals, as a run id is in lower case and may spell any word.
  const tag = `TAG${n}`;
  const response = await fetch(`${url}/api/v1/chat/stream`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ agent_id: 'echo', session_id: `session${n}`, text: `Echo ${tag}.` }),
  });
  const text = await response.text();
  assert.equal(response.status, 200, text);
  const events = [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
  const { status, answer, usage } = events.at(-1).result;
  assert.deepEqual([status, answer, usage.toolCalls, usage.modelCalls], ['completed', tag, STEPS, STEPS + 1]);
  assert.deepEqual([...new Set(text.match(/TAG\d+/g))], [tag]);
  assert(events.every(({ seq, runId }, at) => seq === at + 1 && runId === response.headers.get('x-run-id')));
}

async function burst(chats = 500) {
  // The model answers a step only once every chat has reached it, so all are in flight throughout.
  const waiting = Array.from({ length: STEPS + 1 }, () => []);
  model.gate = (step) =>
    new Promise((go) => {
      if (waiting[step].push(go) === chats) for (const release of waiting[step]) release();
    });
  await Promise.all(Array.from({ length: chats }, (_, n) => chat(n)));
  console.log(`${chats} chats at once: no error, no cross-talk, peak ${megabytes('VmHWM')} MB.`);
  assert(megabytes('VmHWM') < 500);
}

async function soak(runs = 10_000) {
  const samples = [];
  let next = 0;
  const client = async () => {
    while (next < runs) {
      const n = ++next;
      await chat(n);
      if (n % 1000 === 0) console.log(`${n} runs: ${samples[samples.push(megabytes('VmRSS')) - 1]} MB`);
    }
  };
  await Promise.all(Array.from({ length: 20 }, client));
  assert(Math.max(...samples.slice(5)) < Math.max(...samples.slice(0, 5)) * 1.1, 'Memory is not flat.');
}

const started = performance.now();
await (process.argv[2] === 'soak' ? soak() : burst());
console.log(`${((performance.now() - started) / 1000).toFixed(1)} s`);
process.exit(0);
