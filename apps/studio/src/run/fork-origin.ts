import type { RunSummary } from '../api/types';

export interface ForkOrigin {
  of: string;
  changed: string[];
  time: number;
}

/** Where a fork came from. Any caller may set a run's metadata, so its shape is checked. */
export function originOf(run: RunSummary | undefined): ForkOrigin | undefined {
  const fork = run?.metadata.fork as Partial<ForkOrigin> | null | undefined;
  return typeof fork?.of === 'string' && Array.isArray(fork.changed) ? (fork as ForkOrigin) : undefined;
}

/** A fork's own clock goes on from its original's. */
export const startOf = (run: RunSummary) => originOf(run)?.time ?? run.startedAt;
