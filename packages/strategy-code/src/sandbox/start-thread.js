// The package's one file for Node alone. A browser bundle swaps it out: see scripts/build-browser-thread.mjs.
// It and run-pass.js are JavaScript, checked by tsc, so that a thread can load them with no build.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { parentPort, Worker, workerData } from 'node:worker_threads';

const ROLE = 'mull sandbox';

/** @returns {import('./protocol.js').Thread} */
export function startThread() {
  const worker = new Worker(new URL(import.meta.url), { workerData: ROLE, env: {}, execArgv: [] });
  return {
    async ask(job) {
      worker.postMessage(job);
      const [pass] = await once(worker, 'message');
      // An idle thread must not keep the process alive.
      worker.unref();
      return pass;
    },
    stop: () => void worker.terminate(),
  };
}

if (workerData === ROLE) {
  const path = createRequire(import.meta.url).resolve('quickjs-wasi/quickjs.wasm');
  const wasm = readFile(path).then((bytes) => WebAssembly.compile(bytes));
  const engine = import('./run-pass.js');
  parentPort?.on('message', async (job) => parentPort?.postMessage(await (await engine).runPass(wasm, job)));
}
