import { createHash } from 'node:crypto';

/** Tells a request that is sent again from a new one. */
export const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 16);

/** How many of the newest runs are searched for the first try of a request. */
export const RECENT_RUNS = 20;
