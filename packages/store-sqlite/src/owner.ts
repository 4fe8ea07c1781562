import { hostname } from 'node:os';

export const HEARTBEAT_MS = 5000;
const SILENCE_MS = 25_000;

/** The stores that this process has open. */
export const openOwners = new Set<string>();
let opened = 0;

/** Names an open store. The start time tells this process from an earlier one with its id, as in a restarted container. */
export function newOwner(): string {
  const owner = `${process.pid} ${Math.round(performance.timeOrigin)}.${++opened} ${hostname()}`;
  openOwners.add(owner);
  return owner;
}

/** Whether the store that was running a run, or holding a lock, still is. */
export function isAlive(owner: string | null, seenAt: number): boolean {
  if (owner && openOwners.has(owner)) return true;
  if (!owner || Date.now() - seenAt > SILENCE_MS) return false;
  const [pid, , ...host] = owner.split(' ');
  if (host.join(' ') !== hostname()) return true;
  try {
    return Number(pid) !== process.pid && process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
