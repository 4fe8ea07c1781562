import { hostname } from 'node:os';

export const HEARTBEAT_MS = 10_000;
const SILENCE_MS = 3 * HEARTBEAT_MS;

/** This process. The start time tells it from an earlier one with the same id, as in a restarted container. */
export const SELF = `${process.pid} ${Math.round(performance.timeOrigin)} ${hostname()}`;

/** Whether the process that was running a run still is. */
export function isAlive(owner: string | null, seenAt: number): boolean {
  if (owner === SELF) return true;
  if (!owner || Date.now() - seenAt > SILENCE_MS) return false;
  const [pid, , ...host] = owner.split(' ');
  if (host.join(' ') !== hostname()) return true;
  try {
    return Number(pid) !== process.pid && process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
