import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type {
  OAuthClientProvider,
  OAuthDiscoveryState,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import type { HttpTarget, Server } from './config.js';
import type { McpOptions } from './connect-mcp.js';

interface Saved {
  client?: StoredOAuthClientInformation;
  tokens?: StoredOAuthTokens;
}

const CALLBACK_PORT = 7412;
const SIGN_IN_MS = 300_000;
/** Sign-ins share a port and a person, so they take turns. */
let turn: Promise<unknown> = Promise.resolve();

/** One server's OAuth credentials, in a file that only its owner can read. The MCP client runs the protocol. */
export class OAuth implements OAuthClientProvider {
  readonly redirectUrl: string;
  readonly clientMetadataUrl?: string;
  /** The client's warnings may quote what an authorization server sent. */
  readonly sdkLogger = {};
  /** Where the person must go, once the client has found that they need to sign in. */
  needed?: URL;
  private readonly file: string;
  private verifier = '';
  private discovery?: OAuthDiscoveryState;
  private signingIn?: Promise<void>;

  constructor(
    private readonly server: Server,
    private readonly target: HttpTarget,
    private readonly options: Pick<McpOptions, 'signIn' | 'tokenDir'>,
  ) {
    const { tokenDir = join(homedir(), '.mull', 'mcp-tokens') } = options;
    this.file = join(tokenDir, `${createHash('sha256').update(target.url.href).digest('hex').slice(0, 32)}.json`);
    this.redirectUrl = `http://127.0.0.1:${target.oauth.callbackPort ?? CALLBACK_PORT}/callback`;
    this.clientMetadataUrl = target.oauth.clientMetadataUrl;
  }

  /** With nobody to sign in and nothing saved, a 401 must not register a client. */
  get usable(): boolean {
    return !!this.options.signIn || existsSync(this.file);
  }

  get clientMetadata() {
    return {
      client_name: 'mull',
      redirect_uris: [this.redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      scope: this.target.oauth.scope,
    };
  }

  state = () => randomUUID();
  tokens = () => this.read().tokens;
  saveTokens = (tokens: StoredOAuthTokens) => this.save({ tokens });
  saveClientInformation = (client: StoredOAuthClientInformation) => this.save({ client });
  codeVerifier = () => this.verifier;
  discoveryState = () => this.discovery;

  clientInformation(): StoredOAuthClientInformation | undefined {
    const { clientId, clientSecret } = this.target.oauth;
    const { client } = this.read();
    // The saved one names the issuer, which keeps the secret from being sent to any other.
    return clientId ? { issuer: client?.issuer, client_id: clientId, client_secret: clientSecret } : client;
  }

  saveCodeVerifier(verifier: string): void {
    if (!this.signingIn) this.verifier = verifier;
  }

  saveDiscoveryState(state: OAuthDiscoveryState): void {
    this.discovery = state;
  }

  redirectToAuthorization(url: URL): void {
    if (!this.signingIn) this.needed = url;
  }

  invalidateCredentials(scope: string): void {
    if (scope === 'all' || scope === 'discovery') this.discovery = undefined;
    if (scope === 'all' || scope === 'client') this.save({ client: undefined });
    if (scope === 'all' || scope === 'tokens') this.save({ tokens: undefined });
  }

  /** Has the person sign in, if that is needed and there is one. Says whether they did. */
  async signIn(transport: StreamableHTTPClientTransport): Promise<boolean> {
    const { needed } = this;
    if (!needed || !this.options.signIn) return false;
    this.signingIn ??= turn
      .then(async () => transport.finishAuth(await this.callbackFrom(needed)))
      .finally(() => {
        [this.needed, this.signingIn] = [undefined, undefined];
      });
    turn = Promise.allSettled([turn, this.signingIn]).then(() => {});
    await this.signingIn;
    return true;
  }

  private async callbackFrom(url: URL): Promise<URLSearchParams> {
    // The address comes from the server, and an app may hand it to the system to open.
    if (!/^https?:$/.test(url.protocol)) throw new Error('its sign-in page is not a web address');
    const listener = createServer((request, response) => {
      const answer = URL.parse(request.url ?? '', this.redirectUrl)?.searchParams;
      if (answer?.get('state') !== url.searchParams.get('state')) return void response.writeHead(404).end();
      response.writeHead(200, { 'content-type': 'text/plain', connection: 'close' });
      response.end('You can close this page.', () => listener.emit('answer', answer));
    });
    try {
      await once(listener.listen(Number(new URL(this.redirectUrl).port), '127.0.0.1'), 'listening');
      const answered = once(listener, 'answer', { signal: AbortSignal.timeout(SIGN_IN_MS) }).catch(() => {
        throw new Error(`nobody signed in within ${SIGN_IN_MS / 60_000} minutes`);
      });
      const [[answer]] = await Promise.all([answered, (async () => this.options.signIn?.(url, this.server.name))()]);
      return answer;
    } finally {
      listener.close().closeIdleConnections();
    }
  }

  /** Each time, as another process may have signed in or refreshed the tokens. */
  private read(): Saved {
    let saved: Saved = {};
    try {
      saved = JSON.parse(readFileSync(this.file, 'utf8'));
    } catch {
      // Missing or damaged, it means a new sign-in. The parser's message would quote a token.
    }
    const { tokens, client } = saved;
    for (const secret of [tokens?.access_token, tokens?.refresh_token, client?.client_secret])
      if (secret) this.server.secrets.add(secret);
    return saved;
  }

  private save(change: Saved): void {
    const draft = `${this.file}.${randomUUID()}`;
    mkdirSync(dirname(draft), { recursive: true, mode: 0o700 });
    writeFileSync(draft, JSON.stringify({ ...this.read(), ...change }), { mode: 0o600 });
    renameSync(draft, this.file);
  }
}
