import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ApiError } from './api.js';

const STATUSES = {
  bad_request: 400,
  bad_config: 400,
  missing_package: 400,
  rulebook_full: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  unknown_agent: 404,
  unknown_run: 404,
  unknown_call: 404,
  unknown_version: 404,
  unknown_session: 404,
  conflict: 409,
  session_busy: 409,
  replay_diverged: 409,
  too_large: 413,
  rulebook_locked: 423,
  overloaded: 429,
  shutting_down: 503,
  journal_failed: 503,
} satisfies Record<string, ContentfulStatusCode>;

export type Code = keyof typeof STATUSES;

export const refuse = (code: Code, message: string) => Object.assign(new Error(message), { code });

/** An error that is not the client's goes to the log, and not to the client. */
export function errorResponse(error: Error & { code?: string }, c: Context, log: (line: string) => void): Response {
  const { code = '', message } = error;
  if (!Object.hasOwn(STATUSES, code)) {
    log(`${c.req.method} ${c.req.path}: ${error.stack}`);
    return c.json({ error: { code: 'internal', message: 'The server failed: see its log.' } } satisfies ApiError, 500);
  }
  if (code === 'overloaded') c.header('Retry-After', '1');
  if (code === 'unauthorized') c.header('WWW-Authenticate', 'Bearer');
  // The rest of the body is unread, so the connection cannot carry another request.
  if (code === 'too_large') c.header('Connection', 'close');
  // Clients have always been told of a busy session as a conflict.
  return c.json(
    { error: { code: code === 'session_busy' ? 'conflict' : code, message } } satisfies ApiError,
    STATUSES[code as Code],
  );
}
