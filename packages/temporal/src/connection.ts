import { MullError } from '@mull/core';
import { Client, Connection, type ConnectionOptions } from '@temporalio/client';
import type { PayloadCodec } from '@temporalio/common';
import { MB } from './limits.js';

export interface TemporalOptions {
  /** As `host:port`. Default `127.0.0.1:7233`. */
  address?: string;
  /** Default `default`. */
  namespace?: string;
  /** All the workers of one queue must have the same agents. Default `mull`. */
  taskQueue?: string;
  /** Temporal's own. It turns TLS on. */
  apiKey?: string;
  tls?: ConnectionOptions['tls'];
  /** To encrypt what a run keeps in its history. Clients and workers need the same ones. */
  codecs?: PayloadCodec[];
}

export const TEMPORAL_RULES = {
  address: 'string',
  namespace: 'string',
  taskQueue: 'string',
  apiKey: 'string',
  tls: 'boolean|object',
  codecs: 'array',
} as const;

export async function connect(options: TemporalOptions) {
  const { address = '127.0.0.1:7233', namespace = 'default', taskQueue = 'mull', apiKey, tls, codecs = [] } = options;
  // The value is not quoted, as a URL may hold a password.
  if (!/^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/i.test(address)) {
    throw new MullError(
      'bad_config',
      'The address of Temporal must be host:port, such as 127.0.0.1:7233, and not a URL.',
    );
  }
  const server = { address, apiKey, tls };
  // A page of history is counted in events, so it can be far over gRPC's default of 4 MB.
  const channelArgs = { 'grpc.max_receive_message_length': 128 * MB };
  const connection = await Connection.connect({ ...server, channelArgs }).catch((cause) => {
    const fix = 'check the address, or start a server with `temporal server start-dev`';
    throw new MullError('unreachable', `Could not connect to Temporal at ${address} (${cause.message}): ${fix}.`, {
      cause,
    });
  });
  const dataConverter = { payloadCodecs: codecs };
  const client = new Client({ connection, namespace, dataConverter });
  return { client, server, namespace, taskQueue, dataConverter };
}
