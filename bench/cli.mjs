// Times the built command: its start, `mull run` up to its first request, and `mull runs` on a store of 100,000 runs.
// Usage: node bench/cli.mjs
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../packages/store-sqlite/dist/index.js';

const RUNS = 100_000;
const cli = join(import.meta.dirname, '../apps/cli');
const dir = mkdtempSync(join(tmpdir(), 'mull-bench-'));

function time(label, ...args) {
  const samples = Array.from({ length: 21 }, () => {
    const start = performance.now();
    execFileSync(process.execPath, args, { env: {}, cwd: dir });
    return performance.now() - start;
  });
  console.log(`${label}: ${samples.sort((a, b) => a - b)[10].toFixed(0)} ms`);
}

function fill(count) {
  const { journal } = JSON.parse(readFileSync(join(cli, 'test/fixtures/run-v1.json'), 'utf8'));
  const path = join(dir, `${count}.db`);
  const store = openStore(path);
  for (let at = 0; at < count; at++) {
    store.journal.append(`run_${at}`, 0, { ...journal[0], runId: `run_${at}` });
    store.journal.append(`run_${at}`, 1, journal.at(-1));
  }
  store.close();
  return path;
}

try {
  const mull = join(cli, 'bin/mull.js');
  time('node alone', '-e', '');
  time('mull --help', mull, '--help');
  const llm = '{ provider: openai-compatible, model: m, base_url: "http://127.0.0.1:8080/v1" }';
  writeFileSync(join(dir, 'SOUL.yaml'), `id: bench\nllm: ${llm}\n`);
  const stopAtRequest = '--import=data:text/javascript,globalThis.fetch = () => process.exit()';
  time('mull run, until its first request', stopAtRequest, mull, 'run', 'SOUL.yaml', 'Hello.');
  for (const count of [20, RUNS]) time(`mull runs, ${count} runs`, mull, 'runs', '--store', fill(count));
} finally {
  rmSync(dir, { recursive: true });
}
