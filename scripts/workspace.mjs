import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}/package.json`, 'utf8'));
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', DO_NOT_TRACK: '1' };

/** Runs a tool from the root, and exits with its status if it fails. */
export function run(command, args, stdio = 'inherit') {
  // npm's launchers are batch files on Windows, which only a shell can start.
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio, shell: process.platform === 'win32' });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

// Through npx, not corepack: turbo cannot find a pnpm that corepack started.
export const pnpm = (args, stdio) => run('npx', ['-y', packageManager, ...args], stdio);

export const install = (args = [], stdio = 'inherit') => pnpm(['install', '--frozen-lockfile', ...args], stdio);
