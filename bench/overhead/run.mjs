// Usage: [PEERS=floor,mull] [BENCHES=cold,chunks] [ROUNDS=7] node bench/overhead/run.mjs
// One fresh process per sample. Libraries are interleaved, and their order rotates each round.
import { runWorker, startMock } from './lib/harness.mjs';
import { PEERS, select } from './lib/peers.mjs';

const steps = { kind: 'steps', figure: 'cpuMsPerStep' };
const growth = { ...steps, observationBytes: 1024, warmups: 5, runs: 1, rounds: 3 };
const BENCHES = {
  cold: { kind: 'cold', figure: 'firstAnswerCpuMs', rounds: 7 },
  steps10: { ...steps, steps: 10, warmups: 15, runs: 20, rounds: 5 },
  steps10_sse: { ...steps, steps: 10, warmups: 15, runs: 20, rounds: 5, stream: true },
  steps100: { ...growth, steps: 100 },
  steps300: { ...growth, steps: 300 },
  // pi always streams, so only the rows in which every library does are fair to it.
  steps300_sse: { ...growth, steps: 300, stream: true },
  steps3000: { ...growth, steps: 3000, rounds: 1, onRequest: true },
  chunks: { kind: 'chunks', figure: 'cpuUsPerChunk', chunks: 5000, warmups: 2, runs: 3, rounds: 5 },
  concurrent: { kind: 'concurrent', figure: 'peakRssMb', runs: 500, steps: 5, latencyMs: 50, rounds: 3 },
  concurrent_sse: {
    kind: 'concurrent',
    figure: 'peakRssMb',
    runs: 500,
    steps: 5,
    latencyMs: 50,
    rounds: 3,
    stream: true,
  },
};
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const peers = select('PEERS', PEERS);
const { baseURL, stop } = await startMock();
for (const name of select(
  'BENCHES',
  Object.keys(BENCHES).filter((name) => !BENCHES[name].onRequest),
)) {
  const bench = BENCHES[name];
  const samples = Object.fromEntries(peers.map((peer) => [peer, []]));
  for (let round = 0; round < Number(process.env.ROUNDS ?? bench.rounds); round++) {
    for (const peer of peers.map((_, i) => peers[(i + round) % peers.length])) {
      const sample = await runWorker('workers/perf.mjs', { ...bench, peer, baseURL }, 600_000);
      if (sample.failed) throw new Error(`${name}/${peer}: ${sample.failed}`);
      samples[peer].push(sample[bench.figure]);
    }
  }
  const medians = Object.fromEntries(peers.map((peer) => [peer, +median(samples[peer]).toFixed(2)]));
  console.log(JSON.stringify({ bench: name, figure: bench.figure, ...medians }));
}
stop();
