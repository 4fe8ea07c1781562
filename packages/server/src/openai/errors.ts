import type { RunError } from '@mull/core';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

const CODES: Record<string, string> = { context_overflow: 'context_length_exceeded', unknown_agent: 'model_not_found' };
const TYPES: Record<number, string> = { 401: 'authentication_error', 403: 'permission_error', 429: 'rate_limit_error' };

/** An error in OpenAI's form, by whose `type` and `code` clients decide what to do. */
export const openaiError = ({ code, message }: RunError, status: number, param?: string) => ({
  message,
  type: TYPES[status] ?? (status < 500 ? 'invalid_request_error' : 'server_error'),
  param: param || null,
  code: CODES[code] ?? code,
});

/** For a run that gave no answer. */
export function statusOf({ code }: RunError): ContentfulStatusCode {
  if (/^(context_overflow|guardrail|refusal|empty_task)$/.test(code)) return 400;
  return code === 'rate_limited' ? 429 : code === 'journal_failed' ? 503 : 502;
}
