import { connectionError, isMullError, MullError, untimed } from '@mull/core';
import type OpenAI from 'openai';
import { type Connection, refusal, type Take, UNREACHABLE } from './exchange.js';
import { readBody } from './read-body.js';

type Internals = {
  _options?: { fetch?: unknown };
  makeStatusError?(status: number, body: unknown, ...rest: unknown[]): object;
};
/** A tracing library that wraps the client may give a plain promise. */
type Pending = PromiseLike<unknown> & { asResponse?(): Promise<Response> };

const bodies = new WeakMap<object, unknown>();
const watched = new WeakSet<object>();

/** The SDK keeps only the `error` field of a failure's body, which many servers lack, so the whole is noted here. */
function watchErrors(client: Internals): void {
  const make = client.makeStatusError;
  if (!make || watched.has(client)) return;
  watched.add(client);
  client.makeStatusError = function (status, body, message, ...rest) {
    const error = make.call(this, status, body, message, ...rest);
    bodies.set(error, body ?? message);
    return error;
  };
}

export function checkClient(owner: string, client: OpenAI | undefined): void {
  if (client && !(client.chat && client.baseURL)) {
    throw new MullError('bad_config', `${owner}: client must be a client of the "openai" package.`);
  }
}

interface Through {
  source: string;
  client: OpenAI;
  headers?: Record<string, string>;
  create(body: never, options: object): Pending;
}

/** Posts through the caller's own client, so that its way of signing in, its proxy and its tracing all apply. */
export function throughClient({ source, client, headers, create }: Through): Connection {
  const internals = client as unknown as Internals;
  watchErrors(internals);

  function rethrow(error: Error & { status?: number; headers?: Headers; error?: unknown }): never {
    // The client may come from any copy of the SDK.
    const sdk = client.constructor as typeof OpenAI;
    const { status, headers, error: said, cause } = error;
    if (error instanceof sdk.APIConnectionError && !isMullError(cause)) {
      throw connectionError(source, error, UNREACHABLE);
    }
    throw status || said ? refusal(status, bodies.get(error) ?? said, headers) : error;
  }

  return {
    source,
    secrets: () => ({ apiKey: client.apiKey, sentHeaders: headers }),
    async open(body, signal) {
      // A `fetch` of the caller's may bring a dispatcher of its own, which ours would replace.
      const fetchOptions = internals._options?.fetch ? undefined : untimed(Object(client.fetchOptions).dispatcher);
      // Retries and deadlines are the runtime's.
      const pending = create(body as never, { signal, headers, maxRetries: 0, timeout: 2 ** 31 - 1, fetchOptions });
      const response = await pending.asResponse?.().catch(rethrow);
      // The SDK would read a whole reply as a stream with no events.
      const doubtful = 'stream' in body && body.stream && response?.headers.get('content-type')?.includes('json');
      const read = (take: Take) => (response && doubtful ? readBody(response, take) : readParsed(pending, take));
      return { headers: response?.headers, read: (take) => read(take).catch(rethrow) };
    },
  };
}

async function readParsed(pending: Pending, take: Take): Promise<void> {
  const answer = await pending;
  if (typeof answer === 'string') return readBody(new Response(answer), take);
  if (!(Symbol.asyncIterator in Object(answer))) return take(answer);
  for await (const piece of answer as AsyncIterable<unknown>) take(piece);
}
