import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}/package.json`, 'utf8'));
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', DO_NOT_TRACK: '1' };

function spawn(command, args, options) {
  // npm's launchers are batch files on Windows, which only a shell can start.
  const shell = process.platform === 'win32';
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  const { status, error, stdout } = spawnSync(command, words, { env, shell, encoding: 'utf8', ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status === 0) return stdout;
  if (stdout) console.error(stdout);
  process.exit(status ?? 1);
}

/** Runs a tool from the root, and exits with its status if it fails. */
export const run = (command, args, stdio = 'inherit') => spawn(command, args, { cwd: root, stdio });

/** The same, but returns what the tool prints. */
export const output = (command, args, cwd = root) =>
  spawn(command, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: Number.POSITIVE_INFINITY });

// Through npx, not corepack: turbo cannot find a pnpm that corepack started.
export const pnpm = (args, stdio) => run('npx', ['-y', packageManager, ...args], stdio);

export const install = (args = [], stdio = 'inherit') => pnpm(['install', '--frozen-lockfile', ...args], stdio);
