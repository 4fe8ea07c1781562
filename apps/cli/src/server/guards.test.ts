import { get } from 'node:http';
import { expect, test } from 'vitest';
import { serve, served } from '../../test/serve.js';

test('refuses what it should, and serves on', async () => {
  const others = { broken: { max_turns: 'many' }, off: { channels: ['http'], enabled: false }, quiet: {} };
  const api = await serve(await served(() => 'Hi.', {}, others), ['--allow-host', 'agents.test'], {});
  expect(await api.json('/agents')).toMatchObject({
    agents: [{ id: 'clerk' }],
    errors: [{ file: 'broken/SOUL.yaml' }],
  });
  expect(api.seen.stderr).toContain('max_turns');

  const headed = (headers) => api.status('/agents', undefined, { headers });
  expect(await headed({ authorization: 'Bearer wrong' })).toBe(401);
  expect((await fetch(`${api.url}/v1/models`)).status).toBe(401);
  expect([await headed({ origin: 'http://other.test' }), await headed({ origin: 'null' })]).toEqual([403, 403]);
  expect(await headed({ origin: api.url })).toBe(200);
  const as = (host) =>
    new Promise((done) => get(`${api.url}/api/v1/health`, { headers: { host } }, (r) => done(r.resume().statusCode)));
  expect([await as('other.test'), await as('agents.test'), await as('localhost:1')]).toEqual([403, 200, 200]);

  for (const body of ['{', 'null', { agent_id: 'clerk' }, { agent_id: 'clerk', text: ' ' }]) {
    expect(await api.status('/chat', body)).toBe(400);
  }
  expect(await api.status('/chat', { agent_id: 'clerk', text: 'x'.repeat(2_200_000) })).toBe(413);
  expect(await api.status('/chat', { agent_id: 'off', text: 'x' })).toBe(404);
  expect([await api.status('/runs/none'), await api.status('/runs?status=done')]).toEqual([404, 400]);
  expect((await fetch(api.url)).headers.get('content-security-policy')).toContain("img-src 'self' data:;");
  expect((await api.json('/chat', { agent_id: 'clerk', text: 'x' })).reply).toBe('Hi.');
});

test('serves the studio, and nothing beside it', async () => {
  const { url } = await serve(await served(() => 'Hi.'));
  const page = await fetch(url);
  expect([page.status, page.headers.get('content-type')]).toEqual([200, expect.stringContaining('text/html')]);
  expect((await fetch(`${url}/..%2Fmain.js`)).status).toBe(404);
});
