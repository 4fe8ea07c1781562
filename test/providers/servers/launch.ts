import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { vi } from 'vitest';

export const CONTEXT_SIZE = 1024;
export const MODEL = 'mull-test';

const weights = resolve(process.env.MULL_TEST_MODEL ?? '');
// A small model's own template may have no place for tools, so each server is given one that has.
const template = (name: string) => fileURLToPath(new URL(name, import.meta.url));

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts a server, waits until `healthURL` answers, and gives the function that stops it. */
async function launch(program: string, args: string[], env: NodeJS.ProcessEnv, healthURL: string) {
  const child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text) => {
    log = `${log}${text}`.slice(-2000);
  });
  const stop = async () => child.kill() && (await exited);
  const healthy = () =>
    fetch(healthURL).then(
      ({ ok }) => ok,
      () => false,
    );
  await vi.waitUntil(async () => child.exitCode !== null || healthy(), { timeout: 120_000, interval: 200 }).catch(stop);
  if (child.exitCode !== null || child.killed) throw new Error(`${program} did not start:\n${log}`);
  return stop;
}

export async function llamaServer() {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  // One thread: on a busy machine, several spend their time waiting for each other.
  const flags = `--threads 1 --host 127.0.0.1 --port ${port} --ctx-size ${CONTEXT_SIZE} --parallel 1 --jinja`.split(
    ' ',
  );
  const args = [...flags, '--model', weights, '--chat-template-file', template('chatml.jinja')];
  return { baseURL: `${origin}/v1`, stop: await launch('llama-server', args, process.env, `${origin}/health`) };
}

/** An Ollama with a home of its own, so that the user's models and settings are not touched. */
export async function ollamaServer() {
  const home = await mkdtemp(join(tmpdir(), 'mull-ollama-'));
  const baseURL = `http://127.0.0.1:${await freePort()}`;
  const env = { ...process.env, HOME: home, OLLAMA_MODELS: home, OLLAMA_HOST: baseURL, OLLAMA_NO_CLOUD: '1' };
  const stopServer = await launch('ollama', ['serve'], env, `${baseURL}/api/version`);
  const stop = () => stopServer().then(() => rm(home, { recursive: true, force: true }));
  try {
    const modelfile = join(home, 'Modelfile');
    await writeFile(modelfile, `FROM "${weights}"\n${await readFile(template('chatml.Modelfile'), 'utf8')}`);
    await promisify(execFile)('ollama', ['create', MODEL, '--file', modelfile], { env });
  } catch (error) {
    await stop();
    throw error;
  }
  return { baseURL, stop };
}
