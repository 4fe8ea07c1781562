import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Gives nothing where `work` fails, as it does for a process that has just gone. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Each process's id, with its parent's. Slim Linux images have no `ps`. */
function parentage(): number[][] {
  if (process.platform !== 'linux') {
    const listing = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' });
    return listing.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  }
  const parentOf = (pid: string) => /.*\) \S (\d+)/s.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'))?.[1];
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), Number(quietly(() => parentOf(pid)))]);
}

/**
 * A process and all under it. A launcher such as `npx` or a shell passes on no signal, and once it has gone its children
 * cannot be traced, so they are listed first. A process group would do, but Ctrl-C would no longer reach it.
 */
export function processTree(root: number): number[] {
  const pairs = (process.platform !== 'win32' && quietly(parentage)) || [];
  const tree = new Set([root]);
  for (const known of tree) for (const [pid, parent] of pairs) if (pid && parent === known) tree.add(pid);
  return [...tree];
}

export const isRunning = (pid: number) => quietly(() => process.kill(pid, 0)) === true;

export function kill(pids: readonly number[], signal: 'SIGTERM' | 'SIGKILL'): void {
  for (const pid of pids) {
    if (process.platform !== 'win32') quietly(() => process.kill(pid, signal));
    else quietly(() => execFileSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' }));
  }
}
