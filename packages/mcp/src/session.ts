import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { type JsonObject, type ToolContext, untimed } from '@mull/core';
import { asSent, NEVER, OpenCalls, type Outcome, statelessCall } from './calls.js';
import type { Server } from './config.js';
import type { ListedTool } from './convert.js';
import type { Form } from './elicitation.js';
import type { OAuth } from './oauth.js';
import { MAX_MESSAGE_BYTES, Stdio } from './stdio.js';

const MAX_PAGES = 1000;
const PATIENCE_MS = 10_000;

/** `legacy` opens with `initialize`. `auto` first asks whether the server has the stateless revision. */
export type Handshake = 'legacy' | 'auto';

/** One connection to a server, from its start to its end. */
export class Session {
  ended = false;
  /** It was ended from this side, as the server sent a message over the limit. */
  overflowed = false;
  private readonly client: Client;
  private readonly calls: OpenCalls;
  readonly transport: Stdio | StreamableHTTPClientTransport;
  private readonly lastLines: string[] = [];
  private checking?: Promise<void>;
  private closing?: Promise<void>;

  constructor({ target, redact }: Server, mode: Handshake, oauth?: OAuth, onLog?: (line: string) => void) {
    const probe = 'url' in target ? { timeoutMs: PATIENCE_MS } : {};
    const options = { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode, probe } };
    this.client = new Client({ name: 'mull', version: '1' }, options);
    this.calls = new OpenCalls(this.client);
    this.client.setRequestHandler('elicitation/create', ({ params }) => this.calls.elicit(params as Form));
    this.client.onclose = () => {
      this.ended = true;
    };
    if ('url' in target) {
      this.transport = new StreamableHTTPClientTransport(target.url, {
        requestInit: { ...untimed(undefined, MAX_MESSAGE_BYTES), headers: target.headers },
        authProvider: oauth?.usable ? oauth : undefined,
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

  async call(tool: ListedTool, input: JsonObject, context: ToolContext): Promise<Outcome> {
    // A call that asked a question goes on in the way that it began.
    const stateless = context.reply ? typeof context.reply.state === 'object' : this.stateless;
    try {
      return await (stateless
        ? statelessCall(this.client, tool, input, context)
        : this.calls.call(tool.name, input, context));
    } catch (error) {
      await this.checking;
      throw error;
    }
  }

  private get stateless(): boolean {
    return this.client.getProtocolEra() === 'modern';
  }

  /** HTTP has no end of connection to tell of a death, so after a fault the server is asked. */
  private checkAlive(): void {
    if (this.ended || this.closing || this.checking || !this.client.getProtocolEra()) return;
    const options = { timeout: PATIENCE_MS };
    // A server that is busy or refuses one request is still there. Some say 400, and not 404, of a forgotten session.
    const isGone = (error: Error & { status?: number }) =>
      error.status ? error.status === 404 || error.status === 400 : error instanceof TypeError;
    this.checking = (this.stateless ? this.client.discover(options) : this.client.ping(options))
      .then(
        () => {},
        (error) => (isGone(error) ? this.client.close() : undefined),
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
