import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, folder, modelServer, mull, start } from './mull.js';

const PLUGIN = `import { appendFileSync } from 'node:fs';
appendFileSync(new URL('loaded.log', import.meta.url), 'loaded');
export const tools = [
  { name: 'pay', input: { type: 'object' }, execute(input) { appendFileSync('paid.log', JSON.stringify(input) + '\\n'); return 'paid'; } },
  { name: 'echo', input: { type: 'object' }, execute: ({ text }) => text },
];`;

const IN_TERMINAL = 'import os,pty,sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';

/** A project whose agents are on a loopback model, with the tools `pay` and `echo`. */
export async function project(reply, agent = {}, peers = {}) {
  const server = await modelServer(reply);
  const base = { llm: server.llm, builtins: [], confirm_tools: ['pay'] };
  const dir = folder({
    'SOUL.yaml': { id: 'clerk', ...base, reasoning: { strategy: 'react' }, ...agent },
    ...Object.fromEntries(Object.entries(peers).map(([id, peer]) => [`${id}/SOUL.yaml`, { id, ...base, ...peer }])),
    'mull.config.json': { plugins: ['./plugin.mjs'] },
    'plugin.mjs': PLUGIN,
  });
  const log = join(dir, 'paid.log');
  return {
    dir,
    server,
    cli: (args, options = {}) => mull(dir, args, options),
    json: async (...args) => JSON.parse((await mull(dir, [...args, '--json'])).stdout),
    /** On a pseudo-terminal, where all output comes as stdout. */
    terminal: (args, env = {}) =>
      start('python3', ['-c', IN_TERMINAL, process.execPath, BIN, ...args], { cwd: dir, env }),
    paid: () =>
      existsSync(log)
        ? readFileSync(log, 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line))
        : [],
  };
}

/** A model that makes one call, and answers with its result. */
export const calling =
  (name, input) =>
  ({ results }) =>
    results[0] ?? { calls: [[name, input]] };

export const WAIT = { timeout: 30_000 };
