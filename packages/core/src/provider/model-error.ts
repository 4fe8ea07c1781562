import { describe, type ErrorCode, MullError } from '../errors.js';
import { readOnlyJson } from '../json.js';

export interface ModelFailure {
  /** Who failed, as a user would say it: `OpenAI`, `Ollama at http://127.0.0.1:11434`. */
  source: string;
  /** The HTTP status. Without one, the reply broke off. */
  status?: number;
  /** The server's own words, with its error code or type if it gave one. */
  message: string;
  /** The response's body, parsed or not, where `message` may lack the reason or how long to wait. */
  body?: unknown;
  headers?: { get(name: string): string | null };
  /** Removed from the message, as servers quote bad keys back. */
  apiKey?: string | null;
  /** The request's custom headers, whose values are removed likewise. */
  sentHeaders?: Record<string, string>;
}

/** The first row that fits a failure, written as `STATUS message`, gives its code. */
const KINDS: [ErrorCode, RegExp][] = [
  ['quota', /^402|insufficient_quota|credit balance/i],
  // A request that is over a limit of tokens per minute all by itself is helped by no wait.
  ['context_overflow', /^413|request.too.large/i],
  // Other rate limits talk of tokens and length too.
  ['rate_limited', /^429|rate.limit|throttl/i],
  ['context_overflow', /(prompt|input)( is)? too (long|large)|too many (input )?tokens|reduce the length/i],
  ['context_overflow', /(exceed|(long|great|larg)er than|too large for).{0,60}context(?! dead)/i],
  ['context_overflow', /context.?(length|window|size|limit)?.(has been |is )?(exceed|overflow|only|full)/i],
  ['context_overflow', /max(imum)?.(context|prompt|model|allowed input).len|model token limit|token limit exceeded/i],
  ['context_overflow', /(input|prompt) (token count|length).{0,40}(exceeds|should be)|no user query|`inputs` tokens/i],
  ['interrupted', /^undefined/],
  ['auth', /^40[13]/],
  ['forced_choice', /^4(00|04|22)(?!.*tool_use_failed).*tool.choice/is],
  // OpenRouter answers 404, and llama.cpp 500, for a feature that the model lacks.
  ['bad_request', /no endpoints found that|image input/i],
  ['model_not_found', /^404/],
  ['timeout', /^408/],
  ['server_error', /^5|tool_use_failed/],
];

const WAYS_OUT: Partial<Record<ErrorCode, string>> = {
  auth: 'check the API key',
  quota: "check the account's billing",
  rate_limited: 'try again later, or add fallbackModels',
  server_error: 'try again later, or add fallbackModels',
  model_not_found: "check the model's name and the base URL",
  context_overflow: 'shorten the input, or use a model with a larger context',
  bad_request: "check the model's options",
};

const REASON_KEYS = ['error', 'errors', 'message', 'msg', 'detail', 'param', 'loc', 'metadata', 'raw'];

/** The sentences in an error's body. Gateways wrap the upstream's body in their own, often as a string. */
function reasonsIn(body: unknown): string[] {
  const inner = typeof body === 'string' ? readOnlyJson(body.trim()) : body;
  const held = Array.isArray(inner) ? inner : inner ? REASON_KEYS.map((key) => Object(inner)[key]) : [];
  const found = held.flatMap(reasonsIn);
  return found.length || typeof body !== 'string' || !body ? found : [body];
}

const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

function retryAfter(headers: ModelFailure['headers'], said: string): number | undefined {
  const value = headers?.get('retry-after') ?? '';
  const [, wait = ''] = /(?:retryDelay\W+|(?:try again|retry) (?:in|after) )((?:[\d.]+ ?[hms]+)+)/i.exec(said) ?? [];
  const terms = [...wait.matchAll(/([\d.]+) ?(ms|[hms])/g)];
  const told = terms.reduce((sum, [, count, unit]) => sum + Number(count) * UNIT_MS[unit as 's'], 0);
  const ms = Number(headers?.get('retry-after-ms')) || Number(value) * 1000 || Date.parse(value) - Date.now() || told;
  return ms > 0 ? ms : undefined;
}

/** Sorts a provider's failure into the code that tells the runtime to retry, shrink the conversation or give up. */
export function modelError(failure: ModelFailure): MullError {
  const { source, status, body, headers, apiKey, sentHeaders } = failure;
  const reasons = [...new Set(reasonsIn([failure.message, body]))].slice(0, 20);
  const message = reasons.filter((one, at) => !reasons.slice(0, at).some((said) => said.includes(one))).join(': ');
  const whole = `${status} ${message} ${failure.message}`.slice(0, 5000);
  const code = KINDS.find(([, sign]) => sign.test(whole))?.[0] ?? 'bad_request';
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
    retryAfterMs: retryAfter(headers, describe([whole, body])),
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
