import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';

const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));

const scratch = mkdtempSync(`${tmpdir()}/mull-overhead-`);
process.on('exit', () => rmSync(scratch, { recursive: true }));

// Children inherit nothing, so no real key, proxy or exporter setting can reach a peer.
const ENV = {
  NODE_ENV: 'production',
  DO_NOT_TRACK: '1',
  OPENAI_AGENTS_DISABLE_TRACING: '1',
  MASTRA_TELEMETRY_DISABLED: '1',
  MASTRA_OFFLINE: '1',
  MASTRA_AUTO_REFRESH_PROVIDERS: 'false',
  LANGSMITH_TRACING: 'false',
  LANGCHAIN_TRACING_V2: 'false',
  OTEL_SDK_DISABLED: 'true',
};

export async function startMock() {
  const child = fork(path('mock/server.mjs'), { env: {} });
  const [port] = await once(child, 'message');
  return { baseURL: `http://127.0.0.1:${port}/v1`, stop: () => child.kill() };
}

/** Runs one job in a fresh process and resolves with the message it sends back. */
export function runWorker(script, job, timeoutMs) {
  const child = fork(path(script), [JSON.stringify(job)], {
    env: { ...ENV, OPENAI_BASE_URL: job.baseURL, SCRATCH: scratch },
    execArgv: ['--import', path('lib/loopback-only.mjs')],
    stdio: ['ignore', 'ignore', process.env.VERBOSE ? 'inherit' : 'ignore', 'ipc'],
    timeout: timeoutMs,
    killSignal: 'SIGKILL',
  });
  return new Promise((resolve) => {
    let result;
    child.on('message', (message) => {
      result = message;
      child.kill('SIGKILL');
    });
    child.on('close', (code, signal) => resolve(result ?? { failed: `worker ended: ${signal ?? code}` }));
  });
}
