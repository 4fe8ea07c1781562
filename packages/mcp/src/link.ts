import { type JsonObject, MullError, type ToolContext } from '@mull/core';
import type { Server } from './config.js';
import type { ListedTool, ToolResult } from './convert.js';
import { Session } from './session.js';
import { MAX_MESSAGE_BYTES } from './stdio.js';

/** A server over time: when its session ends, the next call opens another. */
export class Link {
  private current?: { session: Session; ready: Promise<unknown> };
  private closed = false;

  constructor(
    readonly server: Server,
    private readonly connectTimeoutMs: number,
    private readonly onLog?: (line: string) => void,
  ) {}

  async start(): Promise<ListedTool[]> {
    return this.open((session, signal) => session.listTools(signal)).ready;
  }

  async call(name: string, input: JsonObject, context: ToolContext, again = true): Promise<ToolResult> {
    if (this.closed) throw this.error('has been closed.');
    const { session, ready } = this.current?.session.ended === false ? this.current : this.open(async () => {});
    await ready;
    try {
      return await session.call(name, input, context);
    } catch (error) {
      // 404 is how a server refuses a session that it has forgotten, so the call did not run.
      if (again && session.ended && (error as { status?: number }).status === 404) {
        return this.call(name, input, context, false);
      }
      if (session.overflowed)
        throw this.error(`sent a result over ${MAX_MESSAGE_BYTES / 1e6} MB, which is the limit: ask for less.`);
      const what = session.ended ? 'went away, and the call may or may not have taken effect' : 'failed';
      throw this.error(`${what}: ${session.explain(error)}`);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.current?.session.close();
  }

  private open<T>(first: (session: Session, signal: AbortSignal) => Promise<T>) {
    const session = new Session(this.server, this.onLog);
    const signal = AbortSignal.timeout(Math.ceil(Math.min(this.connectTimeoutMs, 2 ** 31 - 1)));
    const ready = session
      .open(signal)
      .then(() => first(session, signal))
      .catch(async (error) => {
        const late = signal.aborted && new Error(`no answer in ${this.connectTimeoutMs} ms (connectTimeoutMs)`);
        await session.close();
        const fix = 'url' in this.server.target ? 'url and headers' : 'command, args and cwd';
        throw this.error(`could not be connected to. Check its ${fix}. ${session.explain(late || error)}`);
      });
    this.current = { session, ready };
    return { session, ready };
  }

  private error(what: string): MullError {
    return new MullError('mcp_failed', this.server.redact(`MCP server "${this.server.name}" ${what}`));
  }
}
