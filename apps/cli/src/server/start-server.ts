import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { getRequestListener } from '@hono/node-server';
import type { LoadOptions } from '@mull/agent-file';
import { createHandler } from '@mull/server';
import type { RunStore } from '@mull/store';
import { note } from '../terminal.js';
import { AgentFolder } from './agent-folder.js';
import { bearer, otherSites } from './guards.js';

export interface ServerOptions extends Pick<LoadOptions, 'model' | 'onLog'> {
  dir: string;
  token: string;
  allowedHosts: readonly string[];
  /** The folder of the built studio. */
  studio: string;
  host: string;
  port: number;
  maxRuns: number;
  approvalWaitMs: number;
  graceMs: number;
}

/** How long clients get to read their last events. */
const DRAIN_MS = 2000;

export async function startServer(store: RunStore, options: ServerOptions) {
  const { dir, host, port, model, onLog, maxRuns, approvalWaitMs, graceMs } = options;
  // On a large machine V8 lets the heap grow to four times what is in use before it collects. Twice is enough here.
  setFlagsFromString('--heap-growing-percent=100');
  const folder = await AgentFolder.open(dir, { journal: store.journal, rulebooks: store.rulebooks, model, onLog });
  const handle = createHandler({
    agents: folder.agents,
    listing: folder.listing,
    store,
    authenticate: bearer(options.token),
    maxRuns,
    approvalWaitMs,
    studio: existsSync(options.studio) ? options.studio : undefined,
    log: (line) => note(`error: ${line}`, 'red'),
  });
  const refusalOf = otherSites(options.allowedHosts);
  const server = createServer(getRequestListener((request) => refusalOf(request) ?? handle(request)));
  // Longer than a client's or a proxy's, so that it is they who close an idle connection.
  server.keepAliveTimeout = 65_000;
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (cause) {
    await folder.close();
    const message = `Could not listen on ${host}:${port} (${(cause as Error).message}): choose another --port or --host.`;
    throw new Error(message, { cause });
  }
  const name = /^(0\.0\.0\.0|::)$/.test(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    folder,
    async stop() {
      await handle.close({ graceMs });
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      await Promise.race([new Promise((closed) => server.close(closed)), delay(DRAIN_MS, undefined, { ref: false })]);
      clearInterval(sweep);
      server.closeAllConnections();
      await folder.close();
    },
  };
}
