import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ApiError } from './api.js';
import { openaiError } from './openai/errors.js';

const STATUSES = {
  bad_request: 400,
  bad_config: 400,
  guardrail: 400,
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
  unknown_history: 409,
  replay_diverged: 409,
  too_large: 413,
  rulebook_locked: 423,
  overloaded: 429,
  shutting_down: 503,
  journal_failed: 503,
  store_failed: 503,
} satisfies Record<string, ContentfulStatusCode>;

export type Code = keyof typeof STATUSES;

/** `param` is the field of the request that is at fault. */
export const refuse = (code: Code, message: string, param?: string) =>
  Object.assign(new Error(message), { code, param });

/** Whether an error's message is meant for the client. */
export const isRefusal = ({ code = '' }: { code?: string }) => Object.hasOwn(STATUSES, code) && code !== 'store_failed';

/** An error that is not the client's goes to the log, and not to the client. */
export function errorResponse(
  error: Error & { code?: string; param?: string },
  c: Context,
  log: (line: string) => void,
) {
  const { code = '', message, param } = error;
  const reply = (said: ApiError['error'], status: ContentfulStatusCode) =>
    c.json(
      { error: c.req.path.startsWith('/v1/') ? openaiError(said, status, param) : said } satisfies ApiError,
      status,
    );
  const known = Object.hasOwn(STATUSES, code);
  if (!isRefusal(error)) log(`${c.req.method} ${c.req.path}: ${error.stack}`);
  if (!known) return reply({ code: 'internal', message: 'The server failed: see its log.' }, 500);
  if (code === 'store_failed') return reply({ code, message: 'The store failed: try again shortly.' }, 503);
  if (code === 'overloaded') c.header('Retry-After', '1');
  if (code === 'unauthorized') c.header('WWW-Authenticate', 'Bearer');
  // The rest of the body is unread, so the connection cannot carry another request.
  if (code === 'too_large') c.header('Connection', 'close');
  return reply({ code: code === 'session_busy' ? 'conflict' : code, message }, STATUSES[code as Code]);
}
