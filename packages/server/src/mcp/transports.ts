import { randomUUID } from 'node:crypto';
import { finished } from 'node:stream/promises';
import {
  createMcpHandler,
  isInitializeRequest,
  WebStandardStreamableHTTPServerTransport as SessionTransport,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Caller } from '../callers.js';
import type { Services } from '../services.js';
import { agentTools, type McpSetting } from './agent-tools.js';

const MAX_SESSIONS = 1000;

/** Serves until the client closes stdin, or `signal` aborts. */
export async function overStdio(services: Services, setting: McpSetting, signal?: AbortSignal): Promise<void> {
  const { close } = serveStdio(() => agentTools(services, setting));
  await finished(process.stdin, { signal, writable: false }).catch(() => {});
  await close();
}

/**
 * The revision of 2026-07-28 is stateless. An older client needs a session for elicitation and cancellation, so it gets
 * one in this process. A request whose session is not here, as on another instance, is served without one.
 */
export function overHttp(services: Services, log: McpSetting['log']) {
  const newServer = () =>
    agentTools(services, {
      callerOf: ({ http }) => http?.authInfo?.extra?.caller as Caller,
      howToResume: (runId) => `A person can answer them with POST /api/v1/runs/${runId}/resume.`,
      log,
    });
  const stateless = createMcpHandler(newServer);
  /** By user and session id, the least recently used first. */
  const sessions = new Map<string, SessionTransport>();
  const keyOf = ({ user }: Caller, id: string | null | undefined) => JSON.stringify([user, id]);

  async function newSession(caller: Caller): Promise<SessionTransport> {
    const id = randomUUID();
    const transport = new SessionTransport({
      sessionIdGenerator: () => id,
      onsessioninitialized: () => void sessions.set(keyOf(caller, id), transport),
      onsessionclosed: () => void sessions.delete(keyOf(caller, id)),
    });
    await newServer().connect(transport);
    // It is dropped and not closed, so that a call which is under way in it can finish.
    if (sessions.size >= MAX_SESSIONS) sessions.delete(sessions.keys().next().value as string);
    return transport;
  }

  return async (request: Request, parsedBody: unknown, caller: Caller): Promise<Response> => {
    const options = { parsedBody, authInfo: { token: '', clientId: '', scopes: [], extra: { caller } } };
    if (isInitializeRequest(parsedBody)) return (await newSession(caller)).handleRequest(request, options);
    const key = keyOf(caller, request.headers.get('mcp-session-id'));
    const session = sessions.get(key);
    // Nothing is ever sent outside a call, so a GET is refused and holds no stream open.
    if (!session || request.method === 'GET') return stateless.fetch(request, options);
    sessions.delete(key);
    sessions.set(key, session);
    return session.handleRequest(request, options);
  };
}
