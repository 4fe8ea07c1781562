import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export { folder } from '../../../packages/agent-file/test/folder.js';
export { modelServer } from '../../../packages/agent-file/test/model-server.js';

/** The built command, so run `pnpm build` first. */
export const BIN = fileURLToPath(new URL('../bin/mull.js', import.meta.url));

/** Starts a program with no variable but PATH and `env`. Without `input`, its stdin stays open. */
export function start(program: string, args: string[], { cwd, env = {}, input = undefined }) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
  child.stdin.on('error', () => {});
  if (input !== undefined) child.stdin.end(input);
  const done = once(child, 'close').then(([code, signal]) => ({ code, signal, ...seen }));
  return Object.assign(done, { child, seen });
}

export const mull = (cwd: string, args: string[], options = {}) =>
  start(process.execPath, [BIN, ...args], { cwd, ...options });
