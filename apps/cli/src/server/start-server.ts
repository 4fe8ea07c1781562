import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import type { LoadOptions } from '@mull/agent-file';
import type { Store } from '@mull/store-sqlite';
import { type AppOptions, createApp } from './app.js';
import { Catalog } from './catalog.js';
import { Runner } from './runner.js';

export interface ServerOptions extends AppOptions, Pick<LoadOptions, 'model' | 'onLog'> {
  dir: string;
  host: string;
  port: number;
  maxRuns: number;
  approvalWaitMs: number;
  graceMs: number;
}

/** How long clients get to read their last events. */
const DRAIN_MS = 2000;

export async function startServer(store: Store, options: ServerOptions) {
  const { dir, host, port, model, onLog } = options;
  const { journal, onEvent, rulebooks } = store;
  const runner = new Runner(store, options);
  const catalog = await Catalog.open(dir, { journal, onEvent, rulebooks, approve: runner.approve, model, onLog });
  const server = createServer(getRequestListener(createApp({ store, catalog, runner }, options).fetch));
  // Longer than a client's or a proxy's, so that it is they who close an idle connection.
  server.keepAliveTimeout = 65_000;
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (cause) {
    await catalog.close();
    const message = `Could not listen on ${host}:${port} (${(cause as Error).message}): choose another --port or --host.`;
    throw new Error(message, { cause });
  }
  const name = /^(0\.0\.0\.0|::)$/.test(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    catalog,
    async stop() {
      await runner.stop(options.graceMs);
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      await Promise.race([new Promise((closed) => server.close(closed)), delay(DRAIN_MS, undefined, { ref: false })]);
      clearInterval(sweep);
      server.closeAllConnections();
      await catalog.close();
    },
  };
}
