import { type Agent, checkOptions, MullError } from '@mull/core';
import type { Awaitable, RunStore, SessionKey } from '@mull/store';
import type { AgentsResponse } from './api.js';
import { createApp } from './app.js';
import type { Authenticate } from './callers.js';
import { Catalog, type ServedAgent } from './catalog.js';
import { Relay } from './relay.js';
import { Runner } from './runner.js';

export interface HandlerOptions<C = unknown> {
  /** Each is served under its `name`, and writes to the store whatever journal it was made with. */
  agents: readonly (Agent<C, unknown> | ServedAgent<C>)[];
  store: RunStore;
  /** Says who sent a request, from its headers. Nothing means 401. */
  authenticate?: Authenticate<C>;
  /** In place of `authenticate`: everyone is an operator. */
  open?: boolean;
  /** The owner's context, for a run that an operator approves or resumes. Without it, such a run has none. */
  contextFor?(user: string): C | Promise<C>;
  /** Runs at once in this instance, beyond which a request gets 429. Default 1000. */
  maxRuns?: number;
  /** The same for each user who is no operator, over all instances. Default 50. */
  maxRunsPerUser?: number;
  /** How long a stream waits for an approval before its run pauses. Default 5 minutes. */
  approvalWaitMs?: number;
  /**
   * What a run does once its `useChat` client has closed the connection, as `stop()` and a reload do. By default it
   * makes no more writes, and is cancelled unless the client is back within 15 seconds.
   */
  whenChatCloses?: 'stop' | 'continue';
  /** The messages of a `useChat` chat from before it moved here. Asked while its session has no turns. */
  earlierMessages?(chat: SessionKey, context: C): Awaitable<readonly unknown[] | undefined>;
  /** Lets a rulebook learn from every user's runs, and not only from operators'. */
  learnFromUsers?: boolean;
  /** The folder of the built studio, to serve at the base path: `dist/studio` in @mull/cli. */
  studio?: string;
  /** For `GET /agents`: agent files that did not load, and the names that `withStrategy` takes. */
  listing?: Partial<Pick<AgentsResponse, 'errors' | 'strategies'>>;
  /** Gets faults that are not the client's. Default `console.error`. */
  log?(line: string): void;
}

export interface Handler {
  (request: Request): Promise<Response>;
  /** Serves the agents as MCP tools on this process's stdin and stdout, to an operator, until stdin ends. */
  serveStdio(options?: { howToResume?(runId: string): string; signal?: AbortSignal }): Promise<void>;
  /** Takes no more runs, pauses those that wait for a person, and cancels those still going after `graceMs` (8 s). */
  close(options?: { graceMs?: number }): Promise<void>;
}

/** The whole HTTP API as one function, to mount under any path. The store stays the caller's to close. */
export function createHandler<C = unknown>(options: HandlerOptions<C>): Handler {
  checkOptions(
    'createHandler',
    { ...options, agents: options.agents ?? null, store: options.store ?? null },
    {
      agents: 'array',
      store: 'object',
      authenticate: 'function',
      open: 'boolean',
      contextFor: 'function',
      maxRuns: 'count',
      maxRunsPerUser: 'count',
      approvalWaitMs: 'any',
      whenChatCloses: ['stop', 'continue'],
      earlierMessages: 'function',
      learnFromUsers: 'boolean',
      studio: 'string',
      listing: 'object',
      log: 'function',
    },
  );
  const refusal = (why: string) => new MullError('bad_config', `createHandler: ${why}.`);
  const { contextFor, studio, listing, log = (line) => console.error(`mull: ${line}`) } = options;
  const { maxRuns = 1000, maxRunsPerUser = 50, approvalWaitMs = 300_000, learnFromUsers = false } = options;
  if (!options.authenticate && !options.open) {
    throw refusal('pass authenticate, or open: true to let anyone who can reach it see and do everything');
  }
  if (options.authenticate && options.open)
    throw refusal('authenticate and open: true contradict each other: remove one');
  if (options.store.contract !== 1)
    throw refusal('store is not a store: pass openStore(path), or await openPostgresStore(url)');
  if (!(approvalWaitMs >= 0 && approvalWaitMs < 2 ** 31)) {
    throw refusal(`approvalWaitMs is ${approvalWaitMs}, but must be a number of milliseconds from 0 to 24 days`);
  }

  const store = options.store.nonBlocking ?? options.store;
  const catalog = new Catalog(options.agents as ServedAgent[], store.journal);
  const runner = new Runner(store, catalog, {
    maxRuns,
    maxRunsPerUser,
    approvalWaitMs,
    learnFromUsers,
    whenChatCloses: options.whenChatCloses ?? 'stop',
    contextFor,
    log,
  });
  const relay = new Relay(store, runner.live, log);
  const authenticate = options.authenticate ?? (() => ({ operator: true as const }));
  const services = { store, catalog, runner, relay, earlierMessages: options.earlierMessages };
  const app = createApp(services, { ...listing, authenticate, studio, log });
  return Object.assign(async (request: Request) => app.fetch(request), {
    async serveStdio({ howToResume = () => '', signal }: Parameters<Handler['serveStdio']>[0] = {}) {
      const { overStdio } = await import('./mcp/transports.js');
      await overStdio(services, { callerOf: () => ({ operator: true }), howToResume, log }, signal);
    },
    async close({ graceMs = 8000 } = {}) {
      await runner.stop(graceMs);
      relay.close();
    },
  });
}
