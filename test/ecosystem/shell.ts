import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { text } from 'node:stream/consumers';

const OF_THIS_RUN =
  /^(npm_(?!config_)|npm_config_(user_agent|local_prefix|verify_deps)|pnpm_|vitest|node_(env|path)$|init_cwd)/i;
const OF_A_MODEL = /^(OPENAI|ANTHROPIC|OLLAMA|MULL)_/;

/** A user's environment: no keys, and none of this checkout's tools. */
export const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !OF_THIS_RUN.test(name) && !OF_A_MODEL.test(name)),
  ),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

/** Runs shell commands as a user would type them, and stops at the first that fails. */
export async function attempt(cwd: string, commands: string, env = {}) {
  const child = spawn('/bin/sh', ['-ec', commands], {
    cwd,
    env: { ...ENV, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout: stdout.trim(), stderr };
}

export async function sh(cwd: string, commands: string, env = {}) {
  const { code, stdout, stderr } = await attempt(cwd, commands, env);
  if (code !== 0) throw new Error(`Exit code ${code} in ${cwd} from:\n${commands}\n\n${stdout}\n${stderr}`);
  return stdout;
}
