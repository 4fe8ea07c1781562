import { connectionError, isMullError, MullError, modelError } from '@mull/core';

interface SdkError {
  name?: string;
  message?: string;
  statusCode?: number;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
  data?: { error?: { code?: unknown } };
}

// The key is the AI SDK provider's and cannot be read from here, so whatever looks like one is removed.
const KEY_LIKE = /\b(sk|gsk|xai|hf|pplx)[-_][\w-]{8,}|[\w-]{32,}/g;

/** Goes by name, as the AI SDK's error classes may be installed many times. No cause is kept: it holds the prompt. */
export function classify(error: unknown, source: string, sentHeaders?: Record<string, string>): MullError {
  if (isMullError(error)) return error;
  const {
    name = '',
    message = JSON.stringify(error),
    statusCode,
    responseHeaders,
    responseBody,
    data,
  } = Object(error) as SdkError;
  const said = [message, data?.error?.code].filter(Boolean).join(', ').replace(KEY_LIKE, '[key]');
  if (name === 'AI_LoadAPIKeyError') return new MullError('auth', said);
  if (/^AI_(LoadSetting|Unsupported\w+|InvalidPrompt|InvalidArgument)Error$/.test(name)) {
    return new MullError('bad_request', `${source} cannot make this request (${said}): check the model's options.`);
  }
  if (name === 'AI_APICallError' && !statusCode) return connectionError(source, error, "check the provider's baseURL");
  return modelError({
    source,
    // A failure under a status of 200 is a reply that broke off.
    status: statusCode && statusCode >= 400 ? statusCode : undefined,
    message: statusCode === 401 ? 'the key was refused' : said,
    body: statusCode && statusCode >= 400 && statusCode !== 401 ? responseBody?.replace(KEY_LIKE, '[key]') : undefined,
    headers: { get: (header) => responseHeaders?.[header] ?? null },
    sentHeaders,
  });
}
