import { execFile } from 'node:child_process';
import { type Dirent, existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

export interface PythonIsolation {
  /** `process` has the limits and the scrubbed environment. `bubblewrap` also shuts off the network and writes. */
  level: 'bubblewrap' | 'process';
  /** A sentence for people: what is in force and, without bubblewrap, why. */
  description: string;
}

export interface Grants {
  cwd: string;
  network: boolean;
  readable: readonly string[];
  writable: readonly string[];
}

/** The sandbox's own memory-backed folder, which goes when the call ends. */
export const SCRATCH = '/dev/shm';

const BASE = '--unshare-all --die-with-parent --new-session --cap-drop ALL --ro-bind / / --dev /dev --proc /proc';

const probes = new Map<string | undefined, Promise<PythonIsolation>>();

/** The isolation that Python tools get here. bubblewrap is tried, not just found, as containers often forbid it. */
export function pythonIsolation(): Promise<PythonIsolation> {
  const { PATH } = process.env;
  const known = probes.get(PATH) ?? probe(PATH);
  probes.set(PATH, known);
  return known;
}

async function probe(PATH?: string): Promise<PythonIsolation> {
  try {
    await promisify(execFile)('bwrap', [...BASE.split(' '), '/bin/sh', '-c', ':'], { env: { PATH }, timeout: 20_000 });
    const description = 'Python tools run in bubblewrap, with no network and read-only files unless they ask.';
    return { level: 'bubblewrap', description };
  } catch (error) {
    const { code, stderr } = error as { code?: string; stderr?: string };
    const why = code === 'ENOENT' ? 'is not on PATH' : `cannot start (${stderr?.trim() || code})`;
    const description = `Python tools can reach the network and your files, as bubblewrap (bwrap) ${why}.`;
    return { level: 'process', description };
  }
}

const real = (paths: readonly string[]) => [...new Set(paths.filter(existsSync).map((path) => realpathSync(path)))];

/** The command that goes before Python's. Later mounts cover earlier ones. */
export function bubblewrap({ cwd, network, readable, writable }: Grants): string[] {
  // Keys live in the home folder, and in the others are sockets, which a read-only mount does not close.
  const hidden = real([homedir(), '/tmp', '/var/tmp', '/run']).filter((path) => path !== '/');
  const uncovers = (path: string) => hidden.some((folder) => join(folder, '/').startsWith(join(path, '/')));
  const wanted = [cwd, ...readable, ...(network ? real(['/etc/resolv.conf']) : [])].filter(existsSync);
  // A path is also mounted as written, as a link on the way to it may be hidden.
  const linked = wanted.filter((path) => hidden.some((folder) => path.startsWith(`${folder}/`)));
  const shown = [...new Set([...real(wanted), ...linked])].filter((path) => !uncovers(realpathSync(path)));
  const outermost = shown.filter((path) => !shown.some((outer) => path.startsWith(`${outer}/`)));
  const opened = writable.map((path) => realpathSync(path));
  // A project's secrets may lie above the tool's own folder.
  const above = ancestors(realpathSync(cwd)).filter(
    (path) => !hidden.some((folder) => `${path}/`.startsWith(`${folder}/`)),
  );
  return [
    'bwrap',
    ...BASE.split(' '),
    ...(network ? ['--share-net'] : []),
    ...hidden.toSorted().flatMap((path) => ['--tmpfs', path]),
    ...outermost.flatMap((path) => ['--ro-bind', path, path]),
    ...opened.flatMap((path) => ['--bind', path, path]),
    ...[...new Set([...shown, ...opened, ...above])].flatMap(maskSecrets),
    ...hidden.filter((path) => !opened.includes(path)).flatMap((path) => ['--remount-ro', path]),
    ...['--chdir', realpathSync(cwd)],
  ];
}

const ancestors = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...ancestors(dirname(path))];

const SECRET = /^(\.env(rc|\..*)?|\.npmrc|\.netrc|\.?mcp\.json|mull\.config\.json)$/;

function maskSecrets(folder: string): string[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    // A file, or a folder that the tool could not list either.
    return [];
  }
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && entry.name === '.mull') return ['--tmpfs', path];
    return entry.isFile() && SECRET.test(entry.name) ? ['--ro-bind', '/dev/null', path] : [];
  });
}
