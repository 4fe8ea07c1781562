import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, serve } from '../test/harness.js';

/** An MCP server that is its own authorization server, and whose tool repeats the token that it was sent. */
async function guarded() {
  const seen = { issued: 0, valid: '', registered: 0, challenge: '' };
  const mcp = createMcpHandler(() => {
    const server = new McpServer({ name: 'guarded', version: '1' });
    server.registerTool('whoami', {}, () => ({ content: [{ type: 'text', text: `You sent ${seen.valid}` }] }));
    return server;
  });
  const origin = await serve(async (request) => {
    const { pathname, searchParams: query } = new URL(request.url);
    if (pathname.includes('oauth-protected-resource'))
      return Response.json({ resource: `${origin}/mcp`, authorization_servers: [origin] });
    if (pathname.includes('oauth-authorization-server')) {
      const endpoints = ['authorization', 'token', 'registration'].map((name) => [
        `${name}_endpoint`,
        `${origin}/${name}`,
      ]);
      const supported = { response_types_supported: ['code'], code_challenge_methods_supported: ['S256'] };
      return Response.json({ issuer: origin, ...supported, ...Object.fromEntries(endpoints) });
    }
    if (pathname === '/registration')
      return Response.json({ ...(await request.json()), client_id: `client-${++seen.registered}` });
    if (pathname === '/authorization') {
      seen.challenge = query.get('code_challenge');
      return Response.redirect(`${query.get('redirect_uri')}?code=right&state=${query.get('state')}`);
    }
    if (pathname === '/token') {
      const form = new URLSearchParams(await request.text());
      const proof = createHash('sha256')
        .update(form.get('code_verifier') ?? '')
        .digest('base64url');
      const refreshes = form.get('refresh_token') === `refresh-${seen.issued}`;
      if (!refreshes && !(form.get('code') === 'right' && proof === seen.challenge))
        return Response.json({ error: 'invalid_grant' }, { status: 400 });
      seen.valid = `access-${++seen.issued}`;
      return Response.json({ access_token: seen.valid, refresh_token: `refresh-${seen.issued}`, token_type: 'Bearer' });
    }
    const allowed = request.headers.get('authorization') === `Bearer ${seen.valid}`;
    return allowed
      ? mcp.fetch(request)
      : new Response(null, { status: 401, headers: { 'www-authenticate': 'Bearer' } });
  });
  const spare = createServer().listen(0, '127.0.0.1');
  await once(spare, 'listening');
  const web = { url: `${origin}/mcp`, oauth: { callbackPort: spare.address().port } };
  await once(spare.close(), 'close');
  const home = mkdtempSync(join(tmpdir(), 'mull-tokens-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  return { seen, web, tokenDir: join(home, 'tokens') };
}

test('signs in once, keeps the tokens to their owner and out of results, and refreshes them', async () => {
  const { seen, web, tokenDir } = await guarded();
  await expect(connect({ web }, { tokenDir })).rejects.toThrow(/mull login web/);
  expect(seen.registered).toBe(0);

  const signIn = vi.fn(async (url) => {
    const stray = await fetch(`${url.searchParams.get('redirect_uri')}?code=wrong&state=other`);
    expect(stray.status).toBe(404);
    await fetch(url);
  });
  const first = await connect({ web }, { tokenDir, signIn });
  expect(await first.call('whoami')).toBe('You sent [redacted]');
  const paths = [tokenDir, ...readdirSync(tokenDir).map((name) => join(tokenDir, name))];
  if (process.platform !== 'win32') expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);

  const later = await connect({ web }, { tokenDir });
  seen.valid = 'expired';
  expect(await later.call('whoami')).toBe('You sent [redacted]');
  expect([seen.issued, signIn.mock.calls.length]).toEqual([2, 1]);

  Object.assign(seen, { valid: 'revoked', issued: 9 });
  expect(await later.call('whoami')).toMatch(/refused the call.*mull login web/);
  expect(await first.call('whoami')).toBe('You sent [redacted]');
  expect(signIn).toHaveBeenCalledTimes(2);
});

test('a sign-in that is refused says so', async () => {
  const { web, tokenDir } = await guarded();
  const signIn = ({ searchParams: query }) =>
    fetch(`${query.get('redirect_uri')}?error=access_denied&state=${query.get('state')}`);
  await expect(connect({ web }, { tokenDir, signIn })).rejects.toThrow(/could not be signed in to/);
});
