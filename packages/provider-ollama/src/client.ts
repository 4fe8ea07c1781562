import { connectionError, isMullError, MullError, modelError, type ProviderOptions, untimed } from '@mull/core';
import { type Config, type Fetch, Ollama } from 'ollama/browser';

type Environment = { process?: { env?: Record<string, string | undefined> } };

export interface Connection {
  /** A view of the client for one request, which ends when `signal` does. */
  clientFor(signal: AbortSignal): Ollama;
  /** Turns whatever a request threw into a `MullError`. */
  failureOf(error: unknown): MullError;
}

function newClient(baseURL: string | undefined): Ollama {
  const host = baseURL ?? (globalThis as Environment).process?.env?.OLLAMA_HOST;
  try {
    // The SDK adds /api itself, and /v1 is the server's other protocol.
    return new Ollama({ host: host?.trim().replace(/\/(api|v1)\/?$/, '') });
  } catch {
    throw new MullError('bad_config', 'OLLAMA_HOST is not an address: write it like 127.0.0.1:11434.');
  }
}

export function connect(model: string, options: ProviderOptions<Ollama>): Connection {
  const client = options.client ?? newClient(options.baseURL);
  // The SDK takes no signal and hides a response's headers, so its `fetch` is the only place to reach either.
  const { config, fetch: send } = client as unknown as { config: Config; fetch: Fetch };
  const source = `Ollama at ${config.host.replace(/(?<=\/\/)[^/]*@/, '')}`;
  const apiKey = options.apiKey?.trim();
  // A `fetch` of the caller's may bring a dispatcher of its own, which ours would replace.
  const patient = options.client && send !== globalThis.fetch ? {} : untimed();

  async function refusal(response: Response, sent: Headers): Promise<MullError> {
    const { status, headers } = response;
    const message = await response.text();
    if (status === 404 && /model.*not found/i.test(message)) {
      return new MullError('model_not_found', `${source} has no model "${model}": run \`ollama pull ${model}\`.`);
    }
    if (/does not support tools/.test(message)) {
      const wayOut = "use one that can, or react({ protocol: 'text' })";
      return new MullError('bad_request', `Ollama's model "${model}" cannot call tools natively: ${wayOut}.`);
    }
    return modelError({
      source,
      status,
      message,
      headers,
      apiKey: sent.get('authorization'),
      sentHeaders: options.headers,
    });
  }

  return {
    clientFor(signal) {
      const fetch: Fetch = async (url, init) => {
        const headers = new Headers(init?.headers);
        if (apiKey) headers.set('authorization', `Bearer ${apiKey}`);
        for (const [name, value] of Object.entries(options.headers ?? {})) headers.set(name, value);
        const response = await send(url, { ...patient, ...init, headers, signal }).catch((error) => {
          throw connectionError(source, error, 'start it with `ollama serve`, or set baseURL');
        });
        if (!response.ok) throw await refusal(response, headers);
        if (!response.headers.get('content-type')?.includes('html')) return response;
        await response.body?.cancel();
        throw new MullError('bad_request', `${source} answered with a web page: check baseURL.`);
      };
      // Node's client reads an image from disk when its text is a path. Ours are always base64.
      const encodeImage = async (image: string) => image;
      return Object.assign(Object.create(client), { fetch, encodeImage, ongoingStreamedRequests: [] });
    },
    failureOf: (error) =>
      [error, Object(error).cause].find(isMullError) ??
      modelError({ source, message: String((error as Error).message), apiKey, sentHeaders: options.headers }),
  };
}
