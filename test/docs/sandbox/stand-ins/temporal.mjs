// Whatever address a sample names, it gets the test's server. The worker's native code would pass the guard by.
import * as real from '../../../../packages/temporal/dist/index.js';

export * from '../../../../packages/temporal/dist/index.js';

const address = `127.0.0.1:${process.env.DOCS_TEMPORAL_PORT}`;
export const startWorker = (options) => real.startWorker({ ...options, address });
export const connectTemporal = (options) => real.connectTemporal({ ...options, address });
