import { cpus } from 'node:os';

const WINDOW_MS = 300;

/** Milliseconds of processor time so far that no other process wanted. */
function spareTime(): number {
  const { user, system } = process.cpuUsage();
  return cpus().reduce((sum, { times }) => sum + times.idle, (user + system) / 1000);
}

/**
 * Gives a gauge of how many cores were idle or ours since it was last read. llama.cpp's threads spin while they wait
 * for each other, so one thread too many makes it many times slower.
 */
export function freeCores(max: number): () => number {
  let last = { at: performance.now(), spare: spareTime(), cores: max };
  return () => {
    const at = performance.now();
    if (at - last.at < WINDOW_MS) return last.cores;
    const spare = spareTime();
    const cores = Math.floor((spare - last.spare) / (at - last.at) + 0.25);
    last = { at, spare, cores: Math.max(1, Math.min(max, cores)) };
    return last.cores;
  };
}
