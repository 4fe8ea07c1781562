import { connectionError, isMullError, MullError, modelError, type ProviderOptions } from '@mull/core';
import OpenAI from 'openai';

type Environment = { process?: { env?: Record<string, string | undefined> } };
export const readEnv = (name: string) => (globalThis as Environment).process?.env?.[name]?.trim() || undefined;

export const OPENAI_URL = 'https://api.openai.com/v1';

/** Retries and deadlines are the runtime's. Sent with each request, so that they hold for a ready client too. */
export const requestOptions = (signal: AbortSignal, headers?: Record<string, string>) => ({
  signal,
  headers,
  maxRetries: 0,
  timeout: 2 ** 31 - 1,
});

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
}

/** Turns whatever a request threw into a `MullError`. The SDK's error is not kept as a cause: it may hold the key. */
export function failureOf(error: unknown, client: OpenAI, source: string, options: ProviderOptions<OpenAI>): MullError {
  if (isMullError(error)) return error;
  // A ready client may come from another copy of the SDK.
  if (error instanceof (client.constructor as typeof OpenAI).APIConnectionError) {
    return connectionError(source, error, 'check the network, and that the server is running at that address');
  }
  const { status, code, type, message = 'no reason given', headers } = error as ServerError;
  const tag = [code, type].find((value) => typeof value === 'string' && !message.includes(value));
  const words = status ? message.replace(`${status} `, '') : message;
  return modelError({
    source,
    // Gateways that have already answered 200 give the real status as the code.
    status: status ?? (typeof code === 'number' && code >= 400 ? code : undefined),
    message: tag ? `${tag}: ${words}` : words,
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
