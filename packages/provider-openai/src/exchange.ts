import { isMullError, type ModelReply, MullError, modelError } from '@mull/core';

/** Hears each event of a stream, or a whole reply once. */
export type Take = (piece: unknown) => void;

/** A way to one endpoint: by `fetch`, or through a client of the caller's. */
export interface Connection {
  /** Who answers, as a user would say it. */
  source: string;
  /** What must be kept out of errors. */
  secrets(): { apiKey?: string | null; sentHeaders?: Record<string, string> };
  /** Rejects unless the server answers with a status of success. */
  open(body: object, signal: AbortSignal): Promise<{ headers?: Headers; read(take: Take): Promise<void> }>;
}

/** An error as a server writes it, in a response of any status or in the middle of a stream. */
export interface ServerError {
  status?: number;
  code?: unknown;
  type?: unknown;
  message?: string;
  headers?: Headers;
  body?: unknown;
}

export const UNREACHABLE = 'check the network, and that the server is running at that address';

/** Sends one request, and gives the reply that `reader` gathers from the answer. */
export async function exchange<Piece>(
  connection: Connection,
  body: object,
  signal: AbortSignal,
  reader: { add(piece: Piece): void; end(): ModelReply },
): Promise<ModelReply> {
  let headers: Headers | undefined;
  try {
    const answer = await connection.open(body, signal);
    headers = answer.headers;
    await answer.read((piece) => reader.add((piece ?? {}) as Piece));
    signal.throwIfAborted();
    return reader.end();
  } catch (error) {
    signal.throwIfAborted();
    throw failureOf(error, connection, headers);
  }
}

/** What was thrown is not kept as a cause: it may hold the key. */
function failureOf(error: unknown, { source, secrets }: Connection, answered?: Headers): MullError {
  // A web page in place of a reply looks like a cut stream, but no retry would help.
  if (answered?.get('content-type')?.includes('html')) {
    return new MullError(
      'bad_request',
      `${source} answered with a web page: check baseURL, which usually ends in /v1.`,
    );
  }
  const own = [error, Object(error).cause].find(isMullError);
  if (own) return own;
  const { status, code, type, message, headers = answered, body = error } = error as ServerError;
  const said = typeof message === 'string' ? message : (JSON.stringify(body) ?? 'no reason given');
  const tag = [code, type].find((value) => typeof value === 'string' && !said.includes(value));
  return modelError({
    source,
    // Gateways that have already answered 200 give the real status as the code.
    status: status ?? (typeof code === 'number' && code >= 400 ? code : undefined),
    message: tag ? `${tag}: ${said}` : said,
    body: body instanceof Error ? undefined : body,
    headers,
    ...secrets(),
  });
}

/** The failure that a response of this status and body stands for. Many servers put no `error` field in it. */
export function refusal(status: number | undefined, body: unknown, headers?: Headers): ServerError {
  const { error = body } = Object(body);
  const { code, type, message } = Object(error);
  return { status, code, type, message: typeof error === 'string' ? error : message, headers, body: body || undefined };
}
