import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { interruptible } from '../interrupt.js';
import { MODEL_FLAG } from '../open-agent.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import type { AgentFolder } from '../server/agent-folder.js';
import { startServer } from '../server/start-server.js';
import { note, print } from '../terminal.js';

const DAY = 86_400;

export const command = defineCommand({
  usage: ['serve [DIR] [--port N]'],
  flags: {
    port: { short: 'p', value: 'N', help: 'Default 7411. 0 takes any free port' },
    host: { value: 'ADDRESS', help: 'Where to listen. Default 127.0.0.1' },
    'allow-host': { value: 'NAME', multiple: true, help: 'Also answer to this host name, as behind a proxy' },
    'max-runs': { value: 'N', help: 'Runs at once, beyond which a request gets 429. Default 1000' },
    'approval-wait': { value: 'SECONDS', help: 'How long a stream waits for an approval before pausing. Default 300' },
    grace: { value: 'SECONDS', help: 'How long runs get to finish at shutdown. Default 8' },
    ...MODEL_FLAG,
    ...STORE_FLAG,
  },
  async run([dir = '.', ...extra], flags) {
    if (extra.length) throw usageError('Name one folder: every agent under it is served.');
    if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
      throw usageError(`${dir} is not a folder: name the folder that holds your agent files.`);
    }
    const given = process.env.MULL_TOKEN?.trim();
    if (given && /[^\x20-\x7e]/.test(given))
      throw usageError('MULL_TOKEN goes in a header, so it must be plain ASCII.');
    const token = given || randomBytes(24).toString('base64url');
    const host = flags.host || '127.0.0.1';
    const options = {
      dir: resolve(dir),
      token,
      host,
      port: whole('port', flags.port ?? '7411', 0, 65_535),
      allowedHosts: [host, ...(flags['allow-host'] ?? [])],
      maxRuns: whole('max-runs', flags['max-runs'] ?? '1000', 1, 100_000),
      approvalWaitMs: whole('approval-wait', flags['approval-wait'] ?? '300', 0, DAY) * 1000,
      graceMs: whole('grace', flags.grace ?? '8', 0, DAY) * 1000,
      studio: fileURLToPath(new URL('../studio', import.meta.url)),
      model: flags.model,
      onLog: (line: string, from: string) => note(`[${from}] ${line}`, 'dim'),
    };
    return withStore(flags, (store) =>
      interruptible(async (signal) => {
        const { url, folder, stop } = await startServer(store, options);
        report(folder, dir);
        if ((await store.runs.list({ status: 'interrupted', limit: 1 })).length) {
          note('Some runs were interrupted: resume them in the studio, or with `mull resume`.', 'yellow');
        }
        print(`API:    ${url}/api/v1, and OpenAI's at ${url}/v1`);
        // A token from the environment is a lasting secret, which does not belong in a log.
        print(`Studio: ${url}/#token=${given ? '$MULL_TOKEN' : token}`);
        if (!signal.aborted) await once(signal, 'abort');
        note('Shutting down. Runs that do not finish in time can be resumed.');
        await stop();
        return EXIT.completed;
      }),
    );
  },
});

function whole(flag: string, given: string, least: number, most: number): number {
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw usageError(`--${flag} is "${given}", but must be a whole number from ${least} to ${most}.`);
}

function report({ agents, listing: { errors }, skipped }: AgentFolder, dir: string): void {
  for (const { file, message } of errors) note(`${file} did not load:\n${message}`, 'red');
  for (const line of [...agents.flatMap(({ warnings }) => warnings), ...skipped]) note(line, 'yellow');
  if (agents.length) note(`Serving ${agents.map(({ id }) => id).join(', ')}.`);
  else note(`No agent under ${dir} is served. \`mull init\` writes one.`, 'yellow');
}
