// A Postgres server of its own for a test file or a benchmark, in a temporary folder and on a free loopback port.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65_534;

const folders = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []).reverse(),
  ...(process.env.PATH ?? '').split(delimiter),
];
const programs = folders.find((folder) =>
  ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))),
);

/** Why the tests that need Postgres are skipped, if they are. */
export const noPostgres = !programs && 'Postgres is not installed: initdb is not on PATH (apt-get install postgresql).';
if (noPostgres && process.env.MULL_NEEDS_POSTGRES) throw new Error(noPostgres);
if (noPostgres) console.warn(`Skipping the tests on Postgres. ${noPostgres}`);

export async function startPostgres({ fsync = false } = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'mull-postgres-'));
  // Postgres refuses to run as root.
  const account = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (account.uid) chownSync(dir, NOBODY, NOBODY);
  const run = (name, ...args) =>
    promisify(execFile)(join(programs, name), ['-D', join(dir, 'data'), ...args], { ...account, cwd: dir });

  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');

  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=${fsync}`;
  const start = () => run('pg_ctl', 'start', '-w', '-l', join(dir, 'log'), '-o', settings);
  // As in a crash: no checkpoint, and no goodbye to clients.
  const crash = () => run('pg_ctl', 'stop', '-w', '-m', 'immediate');
  await run('initdb', '--no-sync', '--auth=trust', '--username=mull', '--encoding=UTF8', '--locale=C');
  await start();
  return {
    url: `postgres://mull@127.0.0.1:${port}/postgres`,
    start,
    crash,
    async remove() {
      await crash();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
