// One performance sample in a fresh process. Every run is checked, so a broken driver cannot look fast.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ANSWER } from '../mock/scenarios.mjs';

const job = JSON.parse(process.argv[2]);

async function timed(work) {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  const value = await work();
  const { user, system } = process.cpuUsage(cpu);
  return { value, cpuMs: (user + system) / 1000, wallMs: performance.now() - start };
}
const repeat = async (times, work) => {
  for (let i = 0; i < times; i++) await work();
};
const memoryMb = (field) => (readFileSync('/proc/self/status', 'utf8').match(`${field}:\\s+(\\d+)`)[1] * 1024) / 1e6;

const imported = await timed(async () => ({
  ...(await import('../lib/tools.mjs')),
  ...(await import(`../drivers/${job.peer}.mjs`)),
}));
const { create, standardTools } = imported.value;

let toolRuns = 0;
const tools = standardTools(async () => `${toolRuns++} `.padEnd(job.observationBytes ?? 16, 'lorem ipsum '));
const created = await timed(async () =>
  create({ baseURL: job.baseURL, system: 'You are a helpful agent.', tools, maxSteps: 5000 }),
);
const run = created.value;

let expectedToolRuns = 0;
async function loop(steps, latencyMs) {
  const { text } = await run(JSON.stringify({ scenario: 'loop', steps, latencyMs }), job.stream ? () => {} : undefined);
  assert.equal(text, ANSWER);
  expectedToolRuns += steps - 1;
}

const KINDS = {
  async steps() {
    await repeat(job.warmups, () => loop(10));
    const { cpuMs } = await timed(() => repeat(job.runs, () => loop(job.steps)));
    return { cpuMsPerStep: cpuMs / job.runs / job.steps, peakRssMb: memoryMb('VmHWM') };
  },
  async chunks() {
    const once = async () => {
      let seen = 0;
      const { text } = await run(JSON.stringify({ scenario: 'chunks', chunks: job.chunks }), () => seen++);
      assert.ok(seen >= job.chunks - 2, `${seen} deltas for ${job.chunks} chunks`);
      assert.equal(text.trim().length, job.chunks * 4 - 1);
    };
    await repeat(job.warmups, once);
    const { cpuMs } = await timed(() => repeat(job.runs, once));
    return { cpuUsPerChunk: (cpuMs * 1000) / job.runs / job.chunks };
  },
  async cold() {
    const first = await timed(() => loop(1));
    return {
      importWallMs: imported.wallMs,
      importCpuMs: imported.cpuMs,
      firstAnswerCpuMs: imported.cpuMs + created.cpuMs + first.cpuMs,
    };
  },
  async concurrent() {
    await loop(job.steps);
    const idleRssMb = memoryMb('VmRSS');
    const { cpuMs, wallMs } = await timed(() =>
      Promise.all(Array.from({ length: job.runs }, () => loop(job.steps, job.latencyMs))),
    );
    return { idleRssMb, peakRssMb: memoryMb('VmHWM'), cpuMs, wallMs };
  },
};

try {
  const result = await KINDS[job.kind]();
  assert.equal(toolRuns, expectedToolRuns);
  assert.deepEqual(globalThis.blockedHosts, []);
  process.send(result);
} catch (error) {
  process.send({ failed: String(error).slice(0, 300) });
}
