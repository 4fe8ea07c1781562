import Anthropic from '@anthropic-ai/sdk';
import { connectionError, isMullError, MullError, modelError, type ProviderOptions } from '@mull/core';

type Environment = { process?: { env?: Record<string, string | undefined> } };
const readEnv = (name: string) => (globalThis as Environment).process?.env?.[name]?.trim() || undefined;

const ANTHROPIC_URL = 'https://api.anthropic.com';

export const isAnthropic = ({ client, baseURL }: ProviderOptions<Anthropic>) =>
  (client?.baseURL ?? baseURL ?? readEnv('ANTHROPIC_BASE_URL') ?? ANTHROPIC_URL) === ANTHROPIC_URL;

/** The environment's key goes only to Anthropic, or to the address that the environment gives with it. */
export function connect(options: ProviderOptions<Anthropic>): Anthropic {
  const usual = readEnv('ANTHROPIC_BASE_URL') ?? ANTHROPIC_URL;
  // The SDK adds the version itself.
  const baseURL = options.baseURL?.trim().replace(/(\/v1)?\/?$/, '') ?? usual;
  const trusted = baseURL === usual || baseURL === ANTHROPIC_URL;
  const apiKey = options.apiKey?.trim() || (trusted ? readEnv('ANTHROPIC_API_KEY') : undefined);
  const authToken = trusted ? readEnv('ANTHROPIC_AUTH_TOKEN') : undefined;
  if (!apiKey && !authToken) {
    const wayOut = trusted
      ? 'set ANTHROPIC_API_KEY, or pass apiKey'
      : 'pass apiKey, as ANTHROPIC_API_KEY is not sent to a baseURL';
    throw new MullError('auth', `There is no API key for Anthropic: ${wayOut}.`);
  }
  return new Anthropic({ baseURL, ...(apiKey ? { apiKey } : { authToken }), dangerouslyAllowBrowser: true });
}

/** A request's header replaces the client's, so the betas of both are sent in it, with the adapter's `own`. */
export function withBetas(
  client: Anthropic,
  headers: Record<string, string> = {},
  own?: string,
): Record<string, string> {
  const isBeta = ([name]: [string, unknown]) => /^anthropic-beta$/i.test(name);
  const given = Object.entries(headers);
  if (!own && !given.some(isBeta)) return headers;
  const defaults = Object(client)._options?.defaultHeaders ?? {};
  // The SDK takes an object, pairs or `Headers`, and has a form of its own that holds `Headers` as `values`.
  const listed = defaults.values instanceof Headers ? defaults.values : defaults;
  const ofClient: [string, unknown][] = Symbol.iterator in listed ? [...listed] : Object.entries(listed);
  const betas = [...ofClient, ...given].filter(isBeta).flatMap(([, value]) => `${value ?? ''}`.split(/\s*,\s*/));
  const merged = [...new Set([...betas, own])].filter(Boolean).join();
  return { ...Object.fromEntries(given.filter((header) => !isBeta(header))), 'anthropic-beta': merged };
}

/** Turns whatever a request threw into a `MullError`. The SDK's error is not kept as a cause: it may hold the key. */
export function failureOf(
  error: unknown,
  client: Anthropic,
  sentHeaders: Record<string, string> | undefined,
): MullError {
  const own = [error, Object(error).cause].find(isMullError);
  if (own) return own;
  const source = client.baseURL === ANTHROPIC_URL ? 'Anthropic' : `Anthropic at ${new URL(client.baseURL).origin}`;
  // A ready client may come from another copy of the SDK.
  const sdk = client.constructor as typeof Anthropic;
  if (error instanceof sdk.APIConnectionError) {
    return connectionError(source, error, 'check the network, and that the server is running at that address');
  }
  const { status, headers, type, apiMessage, message, error: body } = error as InstanceType<typeof Anthropic.APIError>;
  return modelError({
    source,
    status,
    message: apiMessage ? `${type}: ${apiMessage}` : String(message),
    body,
    headers,
    apiKey: client.apiKey ?? client.authToken,
    sentHeaders,
  });
}

/** A web page in place of a reply looks like a cut stream, but no retry would help. */
export async function refuseWebPage(pending: { asResponse(): Promise<Response> }): Promise<void> {
  const response = await pending.asResponse().catch(() => undefined);
  if (!response?.headers.get('content-type')?.includes('html')) return;
  throw new MullError(
    'bad_request',
    'The server answered with a web page in place of a Claude message: check baseURL.',
  );
}
