import { type ErrorCode, MullError } from '../errors.js';

export interface ModelFailure {
  /** Who failed, as a user would say it: `OpenAI`, `Ollama at http://127.0.0.1:11434`. */
  source: string;
  /** The HTTP status. Without one, the reply broke off. */
  status?: number;
  /** The server's own words, with its error code or type if it gave one. */
  message: string;
  headers?: { get(name: string): string | null };
  /** Removed from the message, as servers quote bad keys back. */
  apiKey?: string | null;
  /** The request's custom headers, whose values are removed likewise. */
  sentHeaders?: Record<string, string>;
}

const OVERFLOW =
  /prompt is too long|request_too_large|exceeds the (available )?context|context.length.exceeded|maximum context length|input token count.{0,40}exceeds|reduce the length|longer than the.{0,40}context length|no user query found|exceed_context_size/i;

const WAYS_OUT: Partial<Record<ErrorCode, string>> = {
  auth: 'check the API key',
  quota: "check the account's billing",
  rate_limited: 'try again later, or add fallbackModels',
  server_error: 'try again later, or add fallbackModels',
  model_not_found: "check the model's name and the base URL",
  context_overflow: 'shorten the input, or use a model with a larger context',
  bad_request: "check the model's options",
};

function classify(status: number | undefined, message: string): ErrorCode {
  if (status === 402 || /insufficient_quota|credit balance/i.test(message)) return 'quota';
  // Rate limits come first: their messages talk of tokens and length too.
  if (status === 429 || /rate.limit/i.test(message)) return 'rate_limited';
  if (status === 413 || OVERFLOW.test(message)) return 'context_overflow';
  if (status === undefined) return 'interrupted';
  if (status === 401 || status === 403) return 'auth';
  if (status === 404) return 'model_not_found';
  if (status === 408) return 'timeout';
  if (status >= 500 || /tool_use_failed/.test(message)) return 'server_error';
  return /tool.choice/i.test(message) ? 'forced_choice' : 'bad_request';
}

function retryAfter(headers: ModelFailure['headers']): number | undefined {
  const value = headers?.get('retry-after') ?? '';
  const ms = Number(headers?.get('retry-after-ms')) || Number(value) * 1000 || Date.parse(value) - Date.now();
  return ms > 0 ? ms : undefined;
}

/** Sorts a provider's failure into the code that tells the runtime to retry, shrink the conversation or give up. */
export function modelError({ source, status, message, headers, apiKey, sentHeaders }: ModelFailure): MullError {
  const code = classify(status, message);
  // A short placeholder such as "none" is no secret, and would match ordinary words.
  const safe = [apiKey ?? '', ...Object.values(sentHeaders ?? {})]
    .map((secret) => secret.trim().replace(/^(Bearer|Basic) /i, ''))
    .reduce((text, secret) => (secret.length > 7 ? text.replaceAll(secret, '[key]') : text), message);
  const said = safe
    .slice(0, 500)
    .replace(/\s+/g, ' ')
    .replace(/\.? ?$/, '');
  const what = status ? `answered ${status}` : 'broke off its reply';
  return new MullError(code, `${source} ${what} (${said}): ${WAYS_OUT[code] ?? 'try again'}.`, {
    retryAfterMs: retryAfter(headers),
  });
}

/** For a request that got no response. Only the system's code is taken from `error`, as its text may quote a key. */
export function connectionError(source: string, error: unknown, wayOut: string): MullError {
  type Chain = { code?: unknown; cause?: Chain } | undefined;
  const outer = error as Chain;
  const code = [outer?.cause?.cause, outer?.cause, outer].map((link) => link?.code).find((c) => typeof c === 'string');
  if (/^(ECONNRESET|EPIPE|UND_ERR_(SOCKET|HEADERS_TIMEOUT))$/.test(`${code}`)) {
    return modelError({ source, message: `${code}` });
  }
  return new MullError('unreachable', `Could not reach ${source}${code ? ` (${code})` : ''}: ${wayOut}.`);
}
