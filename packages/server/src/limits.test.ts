import { execFileSync } from 'node:child_process';
import { createStore } from '@mull/store';
import { expect, test } from 'vitest';
import { clerk, site, until } from '../test/site.js';

const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;
const post = ({ handle }, path, body) =>
  handle(new Request(`http://app.test${path}`, { method: 'POST', headers: { authorization: 'Bearer ann' }, body }));

test('nesting is refused by name, and brackets in text do not count', async () => {
  const app = site(clerk().agent);
  const deep = await post(app, '/api/v1/chat/confirm', `{"call_id":"c","approved":true,"input":${nested(20_000)}}`);
  expect([deep.status, await deep.text()]).toEqual([400, expect.stringContaining('nested over 100 deep')]);
  expect((await app.ann.say(`\\" ${'['.repeat(500)}`)).http).toBe(200);
});

test('long lists and a pattern that backtracks leave a server with a small heap answering', () => {
  const program = `
    import { createAgent } from '@mull/core';
    import { openStore } from '@mull/store-sqlite';
    import { scriptedModel } from '@mull/testing';
    import { createHandler } from './dist/index.js';
    const model = scriptedModel(() => '{"title":"Quarterly performance summary for international customers."}');
    const handle = createHandler({ agents: [createAgent({ name: 'a', model })], store: openStore(':memory:'), open: true });
    const post = async (path, body) => (await (await handle(new Request('http://app.test' + path, { method: 'POST', body: JSON.stringify(body) }))).json()).error.message;
    const zeros = (length) => Array(length).fill(0);
    const schema = { type: 'object', properties: { title: { pattern: '^(\\\\w+\\\\s?)+$' } } };
    console.log([
      await post('/v1/chat/completions', { model: 'a', messages: zeros(3e6) }),
      await post('/api/v1/ui/a', { id: 'c', messages: zeros(9e5) }),
      await post('/v1/chat/completions', { model: 'a', messages: zeros(90).map(() => ({ role: 'user', content: zeros(9999) })) }),
      await post('/v1/chat/completions', { model: 'a', messages: [{ role: 'user', content: 'Hi' }], response_format: { type: 'json_schema', json_schema: { schema } } }),
    ].join('\\n'));`;
  const flags = ['--max-old-space-size=128', '--input-type=module', '-e', program];
  const said = execFileSync(process.execPath, flags, { cwd: `${import.meta.dirname}/..`, timeout: 50_000 });
  expect(`${said}`).toMatch(
    /over 1000000 values.*\n.*at most 100000 items\n.*messages.0.content.0.*\n.*simplify the schema/,
  );
}, 60_000);

test('a run takes only so much steering', async () => {
  const seen = clerk();
  const { ann } = site(seen.agent);
  const run_id = await ann.begin('do work');
  await until(() => seen.working);
  const steer = () => ann.call('POST /chat/steer', { run_id, text: 'y'.repeat(600_000) });
  expect((await steer()).http).toBe(200);
  expect(await steer()).toMatchObject({ http: 413, error: { message: expect.stringContaining('1000000 characters') } });
});

test.each(['POST /chat', 'GET /runs', 'GET /runs/any', 'GET /sessions', 'GET /brain-memory/clerk/rulebook'])(
  '%s is a 503 while the database fails',
  async (route) => {
    const fail = () => Promise.reject(new Error('disk I/O error at /private/store.db'));
    const tables = { owner: 'me', run: fail, runs: fail, lock: fail, listen: () => () => {}, close() {} };
    const { store } = createStore({ ...tables, rulebooks: { contract: 1, read: fail, versions: fail } });
    const { as, logged } = site(clerk().agent, { store });
    const body = route.startsWith('POST') ? { agent_id: 'clerk', text: 'Hi', session_id: 's' } : undefined;
    const reply = await as('root').call(route, body);
    expect([reply.http, reply.error.message.includes('private'), logged[0]]).toEqual([
      503,
      false,
      expect.stringContaining('disk'),
    ]);
  },
);
