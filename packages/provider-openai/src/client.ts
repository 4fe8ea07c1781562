import { connectionError, isMullError, MullError, modelError, type ProviderOptions, untimed } from '@mull/core';
import OpenAI from 'openai';

type Environment = { process?: { env?: Record<string, string | undefined> } };
export const readEnv = (name: string) => (globalThis as Environment).process?.env?.[name]?.trim() || undefined;

export const OPENAI_URL = 'https://api.openai.com/v1';

type Internals = {
  _options?: { fetch?: unknown };
  makeStatusError?(status: number, body: unknown, ...rest: unknown[]): object;
};

const bodies = new WeakMap<object, unknown>();
const watched = new WeakSet<object>();

/** The SDK keeps only the `error` field of a failure's body, which many servers lack, so the whole is noted here. */
function watchErrors(client: Internals): void {
  const make = client.makeStatusError;
  if (!make || watched.has(client)) return;
  watched.add(client);
  client.makeStatusError = function (status, body, ...rest) {
    const error = make.call(this, status, body, ...rest);
    bodies.set(error, body);
    return error;
  };
}

/** Retries and deadlines are the runtime's. Sent with each request, so that they hold for a ready client too. */
export function requestOptions(client: OpenAI, signal: AbortSignal, headers?: Record<string, string>) {
  const internals = client as unknown as Internals;
  watchErrors(internals);
  // A `fetch` of the caller's may bring a dispatcher of its own, which ours would replace.
  const fetchOptions = internals._options?.fetch ? undefined : untimed(Object(client.fetchOptions).dispatcher);
  return { signal, headers, maxRetries: 0, timeout: 2 ** 31 - 1, fetchOptions };
}

export function checkClient(owner: string, client: OpenAI | undefined): void {
  if (client && !(client.chat && client.baseURL)) {
    throw new MullError('bad_config', `${owner}: client must be a client of the "openai" package.`);
  }
}

/** A client that sends its server nothing from the OPENAI_* variables, which the SDK would read by itself. */
export function isolatedClient(baseURL: string, apiKey: string | undefined): OpenAI {
  const inherited = readEnv('OPENAI_CUSTOM_HEADERS')?.match(/^[^:\n]+(?=:)/gm) ?? [];
  return new OpenAI({
    baseURL,
    apiKey: apiKey || 'none',
    adminAPIKey: null,
    organization: null,
    project: null,
    dangerouslyAllowBrowser: true,
    defaultHeaders: {
      ...Object.fromEntries(inherited.map((name) => [name.trim().toLowerCase(), null])),
      authorization: apiKey ? `Bearer ${apiKey}` : null,
    },
  });
}

/** An error as a server writes it, in a response of any status or in the middle of a stream. */
export interface ServerError {
  status?: number;
  code?: unknown;
  type?: unknown;
  message?: string;
  headers?: Headers;
  /** Where the SDK keeps the server's own error. */
  error?: unknown;
}

/** Turns whatever a request threw into a `MullError`. The SDK's error is not kept as a cause: it may hold the key. */
export function failureOf(error: unknown, client: OpenAI, source: string, options: ProviderOptions<OpenAI>): MullError {
  const own = [error, Object(error).cause].find(isMullError);
  if (own) return own;
  // A ready client may come from another copy of the SDK.
  if (error instanceof (client.constructor as typeof OpenAI).APIConnectionError) {
    return connectionError(source, error, 'check the network, and that the server is running at that address');
  }
  const { status, code, type, message = 'no reason given', headers } = error as ServerError;
  const tag = [code, type].find((value) => typeof value === 'string' && !message.includes(value));
  const body =
    bodies.get(error as object) ?? (error as ServerError).error ?? (error instanceof Error ? undefined : error);
  const said = status ? message.replace(`${status} `, '') : message;
  const words = body && said === 'status code (no body)' ? JSON.stringify(body) : said;
  return modelError({
    source,
    // Gateways that have already answered 200 give the real status as the code.
    status: status ?? (typeof code === 'number' && code >= 400 ? code : undefined),
    message: tag ? `${tag}: ${words}` : words,
    body,
    headers,
    apiKey: client.apiKey,
    sentHeaders: options.headers,
  });
}

/** A web page in place of a reply looks like a cut stream, but no retry would help. */
export async function refuseWebPage(pending: { asResponse(): Promise<Response> }, source: string): Promise<void> {
  const response = await pending.asResponse().catch(() => undefined);
  if (!response?.headers.get('content-type')?.includes('html')) return;
  throw new MullError('bad_request', `${source} answered with a web page: check baseURL, which usually ends in /v1.`);
}
