import { MullError } from '@mull/core';
import type { Values } from './command.js';

export const TEMPORAL_FLAGS = {
  temporal: { value: 'ADDRESS', help: 'The Temporal server, as host:port. Its key, if any, is TEMPORAL_API_KEY' },
  namespace: { value: 'NAME', help: 'The Temporal namespace. Default: TEMPORAL_NAMESPACE, or default' },
  'task-queue': { value: 'NAME', help: 'The Temporal task queue. Default: mull' },
} as const;

export const temporalOptions = (flags: Values<typeof TEMPORAL_FLAGS>) => ({
  address: flags.temporal,
  namespace: flags.namespace ?? (process.env.TEMPORAL_NAMESPACE || undefined),
  taskQueue: flags['task-queue'],
  apiKey: process.env.TEMPORAL_API_KEY || undefined,
});

/** An optional peer, as it brings a native library and a bundler. */
export const importTemporal = () =>
  import('@mull/temporal').catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'ERR_MODULE_NOT_FOUND' || !cause.message.includes("'@mull/temporal'")) throw cause;
    const message =
      "The package @mull/temporal is not installed: mull is not on npm yet, so pack it as mull's docs/installing.md shows or, with a registry of your own, run `npm install @mull/temporal`.";
    throw new MullError('missing_package', message, { cause });
  });
