import { fork, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

/** So that no profile, address or key of the developer's is picked up. */
const env = { PATH: process.env.PATH };

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

function stopper(child) {
  const exited = once(child, 'exit');
  return async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
}

/** Runs Temporal's own command against the server at `address`. */
export const temporalCommand = (address, ...args) =>
  spawnSync('temporal', [...args, '--address', address, '--disable-config-file', '--disable-config-env'], {
    env,
    encoding: 'utf8',
  });

/** A development server on loopback that keeps nothing, with its UI and its check for new versions off. */
export async function startServer() {
  if (spawnSync('temporal', ['--version'], { env }).error) {
    throw new Error(
      'There is no `temporal` on PATH: install it with `micromamba install -c conda-forge temporalio-cli` or `brew install temporal`.',
    );
  }
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const flags = ['--ip', '127.0.0.1', '--port', port, '--headless', '--log-level', 'never'];
  const offline = ['--dynamic-config-value', 'frontend.enableServerVersionCheck=false'];
  const child = spawn('temporal', ['server', 'start-dev', ...flags, ...offline], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const stop = stopper(child);
  for (const deadline = Date.now() + 60_000; child.exitCode === null && Date.now() < deadline; await sleep(300)) {
    if (temporalCommand(address, 'workflow', 'count').status === 0) return { address, stop: () => stop() };
  }
  await stop();
  throw new Error(`The Temporal server did not come up at ${address}.`);
}

/** A process of worker.mjs. `stop()` is a SIGKILL, and `stop('SIGTERM')` a clean close. */
export async function startWorkerProcess(options) {
  const child = fork(fileURLToPath(new URL('./worker.mjs', import.meta.url)), [JSON.stringify(options)], {
    env,
    execArgv: [],
    // Linux shares a busy CPU out by session, and a worker that is starved for long is taken for dead.
    detached: true,
  });
  const stop = stopper(child);
  const [said] = await Promise.race([once(child, 'message'), once(child, 'exit')]);
  if (said !== 'ready') throw new Error(`The worker exited with ${said}.`);
  return { name: options.name, child, stop };
}
