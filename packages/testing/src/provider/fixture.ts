import type { Model } from '@mull/core';

/** What the stand-in server is to send, in the provider's own protocol. */
export interface ServerReply {
  text?: string;
  thinking?: string;
  /** `args` is JSON text. */
  calls?: { id: string; name: string; args: string }[];
  finish?: 'stop' | 'length' | 'refusal';
  usage?: { inputTokens: number; outputTokens: number };
  /** Send the start of the reply, then end it (`eof`), drop the connection (`socket`) or `stall`; or send nothing. */
  cut?: 'eof' | 'socket' | 'stall' | 'silence';
  /** In place of a reply. */
  error?: { status: number; message: string; headers?: Record<string, string> };
}

/** An adapter, connected to a stand-in for its server. */
export interface ProviderFixture {
  model: Model;
  /** Add each request as it arrives: its body, and a promise that settles when its connection closes. */
  requests: readonly { raw: string; closed: Promise<unknown> }[];
  close(): unknown;
}

export interface ProviderKitOptions {
  /** Starts a server that answers every request with `reply`, and an adapter that uses `apiKey`. */
  connect(reply: ServerReply, apiKey: string): ProviderFixture | Promise<ProviderFixture>;
  /** What the protocol cannot express. */
  without?: readonly ('thinking' | 'tools' | 'refusal' | 'usage')[];
}
