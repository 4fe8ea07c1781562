import { ProtocolError, UnauthorizedError } from '@modelcontextprotocol/client';
import { type JsonObject, MullError, type ToolContext } from '@mull/core';
import type { Outcome } from './calls.js';
import type { Server } from './config.js';
import type { McpOptions } from './connect-mcp.js';
import type { ListedTool } from './convert.js';
import { OAuth } from './oauth.js';
import { type Handshake, Session } from './session.js';
import { MAX_MESSAGE_BYTES } from './stdio.js';

type Failure = Error & { status?: number; code?: unknown };

/** A server may want a wider scope after the first sign-in, but one that is never content must not loop. */
const MAX_SIGN_INS = 2;

const needsSignIn = (error: Failure) => error instanceof UnauthorizedError || error.status === 401;

/** A server over time: when its session ends, the next call opens another. */
export class Link {
  private session?: Session;
  private opening?: Promise<unknown>;
  private closed = false;
  private readonly oauth?: OAuth;

  constructor(
    readonly server: Server,
    private readonly options: McpOptions,
  ) {
    const { target } = server;
    if ('url' in target && !Object.keys(target.headers).some((name) => /^authorization$/i.test(name)))
      this.oauth = new OAuth(server, target, options);
  }

  start(): Promise<ListedTool[]> {
    return this.open((session, signal) => session.listTools(signal));
  }

  async call(tool: ListedTool, input: JsonObject, context: ToolContext, retries = MAX_SIGN_INS): Promise<Outcome> {
    if (this.closed) throw this.error('has been closed.');
    if (this.session?.ended !== false) {
      this.opening ??= this.open(async () => {}).finally(() => {
        this.opening = undefined;
      });
    }
    await this.opening;
    const session = this.session as Session;
    try {
      return await session.call(tool, input, context);
    } catch (thrown) {
      const error = thrown as Failure;
      // 404 is how a server refuses a session that it has forgotten, so the call did not run.
      if (retries && ((session.ended && error.status === 404) || (await this.signIn(session, error))))
        return this.call(tool, input, context, retries - 1);
      if (needsSignIn(error)) throw this.error(`refused the call. ${this.howToSignIn} ${session.explain(error)}`);
      const { status = 0 } = error;
      if (error instanceof ProtocolError || (status >= 400 && status < 500) || status === 503)
        throw this.error(`failed: ${session.explain(error)}`);
      const what = session.overflowed
        ? `sent a result over ${MAX_MESSAGE_BYTES / 1e6} MB, which is the limit: ask for less.`
        : `${session.ended ? 'went away' : 'failed'}, and the call may or may not have taken effect: ${session.explain(error)}`;
      throw this.error(what, 'unknown_outcome');
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.session?.close();
  }

  /**
   * Over HTTP the stateless revision is tried first. Over stdio it is tried second, because some older programs exit or
   * fall silent if anything comes before `initialize`.
   */
  private async open<T>(first: (session: Session, signal: AbortSignal) => Promise<T>): Promise<T> {
    const { server, oauth } = this;
    const { connectTimeoutMs = 60_000, onLog } = this.options;
    const overHttp = 'url' in server.target;
    const handshakes: Handshake[] = overHttp ? ['auto', 'legacy'] : ['legacy', 'auto'];
    for (let signIns = 0; ; ) {
      const session = new Session(server, handshakes[0] as Handshake, oauth, (line) => onLog?.(line, server.name));
      this.session = session;
      const signal = AbortSignal.timeout(Math.ceil(Math.min(connectTimeoutMs, 2 ** 31 - 1)));
      try {
        await session.open(signal);
        handshakes.length = 1;
        return await first(session, signal);
      } catch (thrown) {
        const error = thrown as Failure;
        const late = signal.aborted && new Error(`no answer in ${connectTimeoutMs} ms (connectTimeoutMs)`);
        const signedIn = await (signIns++ < MAX_SIGN_INS && this.signIn(session, error).catch((refusal) => refusal));
        await session.close();
        if (signedIn instanceof Error) throw signedIn;
        const otherWay = !late && (overHttp ? !needsSignIn(error) : error instanceof ProtocolError);
        if (!this.closed && (signedIn || (otherWay && handshakes.shift() && handshakes.length))) continue;
        const fix = `Check its ${overHttp ? 'url and headers' : 'command, args and cwd'}.`;
        const signIn = needsSignIn(error) && oauth ? ` ${this.howToSignIn}` : '';
        throw this.error(`could not be connected to. ${fix}${signIn} ${session.explain(late || error)}`);
      }
    }
  }

  private async signIn({ transport }: Session, error: Failure): Promise<boolean> {
    if (!this.oauth || !needsSignIn(error) || !('finishAuth' in transport)) return false;
    return this.oauth.signIn(transport).catch((cause) => {
      throw this.error(`could not be signed in to: ${cause.message}`);
    });
  }

  private get howToSignIn(): string {
    if (!this.oauth) return 'Check its Authorization header.';
    return `If it uses OAuth, run \`mull login ${this.server.name}\`, or pass signIn to connectMcp.`;
  }

  private error(what: string, code = 'mcp_failed'): MullError {
    return new MullError(code, this.server.redact(`MCP server "${this.server.name}" ${what}`));
  }
}
