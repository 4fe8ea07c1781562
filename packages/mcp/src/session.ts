import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import {
  Client,
  ProtocolError,
  type StandardSchemaV1,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { type JsonObject, type ToolContext, untimed } from '@mull/core';
import type { Server } from './config.js';
import type { ListedTool, ToolResult } from './convert.js';
import { MAX_MESSAGE_BYTES, Stdio } from './stdio.js';

const MAX_PAGES = 1000;
/** The longest timer. Core sets a call's deadline, in place of the client's 60 seconds. */
const NEVER = 2 ** 31 - 1;

/** The client's own schemas would refuse a whole list for one unusual tool. */
const asSent = <T>(): StandardSchemaV1<T> => ({
  '~standard': { version: 1, vendor: 'mull', validate: (value: unknown) => ({ value: value as T }) },
});

/** One connection to a server, from its start to its end. */
export class Session {
  ended = false;
  /** It was ended from this side, as the server sent a message over the limit. */
  overflowed = false;
  private readonly client = new Client({ name: 'mull', version: '1' });
  private readonly transport: Stdio | StreamableHTTPClientTransport;
  private readonly lastLines: string[] = [];
  private checking?: Promise<void>;
  private closing?: Promise<void>;

  constructor({ target, redact }: Server, onLog?: (line: string) => void) {
    this.client.onclose = () => {
      this.ended = true;
    };
    if ('url' in target) {
      this.transport = new StreamableHTTPClientTransport(target.url, {
        requestInit: { ...untimed(undefined, MAX_MESSAGE_BYTES), headers: target.headers },
      });
      this.client.onerror = () => void this.checkAlive();
      return;
    }
    this.transport = new Stdio(target);
    this.client.onerror = ({ message }) => {
      this.overflowed ||= /exceeded maximum size/i.test(message);
    };
    createInterface({ input: this.transport.stderr as Readable }).on('line', (written) => {
      const line = redact(written);
      if (line.trim() && this.lastLines.push(line.slice(0, 200)) > 12) this.lastLines.shift();
      onLog?.(line);
    });
  }

  async open(signal: AbortSignal): Promise<void> {
    // Not every step of the handshake heeds the signal.
    const abandon = () => void this.close();
    signal.addEventListener('abort', abandon);
    try {
      await this.client.connect(this.transport, { signal, timeout: NEVER });
    } finally {
      signal.removeEventListener('abort', abandon);
    }
  }

  async listTools(signal: AbortSignal): Promise<ListedTool[]> {
    if (!this.client.getServerCapabilities()?.tools) return [];
    const tools = new Map<string, ListedTool>();
    const cursors = new Set<string>();
    for (let cursor: string | undefined; cursors.size < MAX_PAGES; cursors.add(cursor)) {
      const page: { tools: ListedTool[]; nextCursor?: string } = await this.client.request(
        { method: 'tools/list', params: { cursor } },
        asSent<typeof page>(),
        { signal, timeout: NEVER },
      );
      for (const tool of page.tools) if (typeof tool?.name === 'string') tools.set(tool.name, tool);
      cursor = page.nextCursor;
      if (!cursor || cursors.has(cursor)) return [...tools.values()];
    }
    throw new Error(`its list of tools is over ${MAX_PAGES} pages long`);
  }

  async call(name: string, input: JsonObject, { signal, progress }: ToolContext): Promise<ToolResult> {
    const request = { method: 'tools/call', params: { name, arguments: input } };
    try {
      return await this.client.request(request, asSent<ToolResult>(), { signal, timeout: NEVER, onprogress: progress });
    } catch (error) {
      await this.checking;
      throw error;
    }
  }

  /** HTTP has no end of connection to tell of a death, so after a fault the server is asked. */
  private checkAlive(): void {
    if (this.ended || this.closing || this.checking) return;
    this.checking = this.client
      .ping({ timeout: 10_000 })
      .then(
        () => {},
        (error) =>
          error instanceof ProtocolError || error.code === 'REQUEST_TIMEOUT' ? undefined : this.client.close(),
      )
      .finally(() => {
        this.checking = undefined;
      });
  }

  /** The reason for a failure, with the last that the server wrote to stderr if it has gone. */
  explain(error: unknown): string {
    const { message, cause, status } = error as Error & { status?: number };
    const reason = `${status ? `HTTP ${status}: ` : ''}${String(message).slice(0, 2000)}`;
    const said = this.ended && this.lastLines.length ? `\nIts last output:\n${this.lastLines.join('\n')}` : '';
    return reason + (cause instanceof Error ? ` (${cause.message})` : '') + said;
  }

  close(): Promise<void> {
    this.closing ??= this.leave();
    return this.closing;
  }

  private async leave(): Promise<void> {
    if ('terminateSession' in this.transport && !this.ended) {
      // A courtesy, so a server that is slow or gone does not hold up the close.
      const patience = new Promise((resolve) => setTimeout(resolve, 1000).unref());
      await Promise.race([this.transport.terminateSession().catch(() => {}), patience]);
    }
    await this.transport.close();
    this.ended = true;
  }
}
