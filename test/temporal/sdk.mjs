import { createRequire } from 'node:module';

/** Temporal's SDK is a dependency of the package alone, so it is loaded from there. */
export const sdk = (name) =>
  createRequire(new URL('../../packages/temporal/package.json', import.meta.url))(`@temporalio/${name}`);
