import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { createAgent, defineTool } from '@mull/core';
import { openSession } from '@mull/store';
import { scriptedModel, storeConformance } from '@mull/testing';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { noPostgres, startPostgres } from '../test/postgres.mjs';
import { openPostgresStore } from './index.js';

describe.skipIf(noPostgres)('on Postgres', () => {
  let server;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server?.remove());

  async function open(schema, source = server.url) {
    const store = await openPostgresStore(source, { schema });
    onTestFinished(store.close);
    return store;
  }

  async function sql(text) {
    const client = new pg.Client(server.url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  test('a run is free at once after one refused write, though a write of its events was under way', async () => {
    const pool = new pg.Pool({ connectionString: server.url });
    const query = pool.query.bind(pool);
    let refused = false;
    pool.query = async (...given) => {
      // Longer than events wait before they are written.
      await new Promise((resolve) => setTimeout(resolve, 60));
      if (refused || !JSON.stringify(given).includes('PARCEL')) return query(...given);
      refused = true;
      throw Object.assign(new Error('No space left on device'), { code: '53100' });
    };
    onTestFinished(() => pool.end());
    const store = await open('full_disk', pool);
    const agent = stepper(store, (_input, { progress }) => progress('looking') ?? 'PARCEL');
    const { runId, error } = await agent.run('Go.');
    expect(error.code).toBe('journal_failed');
    await vi.waitUntil(async () => (await (await open('full_disk')).runs.get(runId)).status === 'interrupted', {
      timeout: 10_000,
      interval: 300,
    });
    expect((await agent.resume(runId)).status).toBe('completed');
  }, 30_000);

  test('a pooler that shares one server connection between clients is refused', async () => {
    const query = vi.spyOn(pg.Client.prototype, 'query').mockResolvedValue({ rows: [{ pid: -1 }] });
    onTestFinished(() => query.mockRestore());
    await expect(openPostgresStore(server.url)).rejects.toThrow('pooler in transaction mode');
  });

  /** Makes three calls, then answers. */
  const stepper = ({ journal, onEvent }, execute) =>
    createAgent({
      model: scriptedModel(({ messages: { length } }) =>
        length < 7 ? { calls: [{ name: 'step', input: { n: (length + 1) / 2 } }] } : 'Done.',
      ),
      tools: [defineTool({ name: 'step', input: { type: 'object' }, execute })],
      journal,
      onEvent,
    });

  for (const { name, run } of storeConformance((schema) => openPostgresStore(server.url, { schema }))) test(name, run);

  test('instances that start at once migrate once, in a schema of their own, and refuse a newer one', async () => {
    await Promise.all([1, 2, 3, 4].map(() => open(undefined)));
    expect(await sql('SELECT version FROM mull.migrations')).toEqual([{ version: 1 }]);
    expect(await sql("SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
    await sql('INSERT INTO mull.migrations VALUES (99)');
    await expect(open(undefined)).rejects.toThrow(/version 99.*upgrade/);
  });

  test('opens a version 1 schema, and goes on with its session', async () => {
    await sql(
      `DROP SCHEMA IF EXISTS mull CASCADE; ${readFileSync(new URL('../fixtures/store-v1.sql', import.meta.url), 'utf8')}`,
    );
    const store = await open(undefined);
    const session = openSession(store, { agent: 'payer', user: 'ann', id: 's' });
    const tools = [defineTool({ name: 'pay', confirm: true, input: { type: 'object' }, execute: () => 'paid' })];
    await session.resume(createAgent({ model: scriptedModel(['Paid.']), tools }), 'paused', { approvals: { b: true } });
    expect(JSON.stringify(await session.messages())).toMatch(/Hi.*Hello.*Pay.*paid.*Paid/);
    expect(await store.rulebooks.read('payer')).toMatchObject({ locked: true, latest: { text: '- Check the sum.' } });
  });

  test("works on the app's own pool, even of one connection, and leaves it open", async () => {
    const pool = new pg.Pool({ connectionString: server.url, max: 1 });
    const store = await open('pooled', pool);
    expect((await stepper(store, () => 'ok').run('Go.')).answer).toBe('Done.');
    await store.close();
    expect((await pool.query('SELECT status FROM pooled.runs')).rows).toEqual([{ status: 'completed' }]);
    await pool.end();
  });

  test('names what is wrong with a URL or a schema, and never a password', async () => {
    await expect(open('Mull; --')).rejects.toThrow('schema is "Mull; --"');
    await expect(open('x', 'mysql://a:secret@localhost')).rejects.toThrow('starts with postgres://');
    const error = await open('x', `${server.url.replace('mull@', 'mull:secret@')}_none`).catch((error) => error);
    expect(error.message).toMatch(/database "postgres_none" does not exist/);
    expect(error.message).not.toContain('secret');
  });

  test("a watcher hears another instance's write", async () => {
    const [a, b] = [await open('watched'), await open('watched')];
    const heard = vi.fn();
    b.runs.watch('r', heard);
    await stepper(a, () => 'ok').run('Go.', { runId: 'r' });
    await vi.waitFor(() => expect(heard).toHaveBeenCalled());
  });

  test("deleting a user's runs leaves no row", async () => {
    const store = await open('erased');
    const { messages: history } = await stepper(store, () => 'ok').run('Go.', { metadata: { user: 'ann' } });
    await store.runs.get((await stepper(store, () => 'ok').run('More.', { history, metadata: { user: 'ann' } })).runId);
    expect(await sql('SELECT FROM erased.messages')).toHaveLength(history.length + 2);
    expect(await store.runs.deleteAll({ user: 'ann' })).toBe(2);
    for (const table of ['runs', 'journal', 'events', 'messages'])
      expect(await sql(`SELECT FROM erased.${table}`)).toEqual([]);
  });

  test('a write whose reply is lost is stored once', async () => {
    let drops = 0;
    const proxy = createServer((client) => {
      const upstream = connect(new URL(server.url).port, '127.0.0.1');
      let dropping = false;
      client.on('data', (data) => {
        dropping ||= drops < 1 && data.includes('\\"type\\":\\"started\\"') && ++drops > 0;
        upstream.write(data);
      });
      upstream.on('data', (data) => (dropping ? client.destroy() : client.write(data)));
      for (const [one, other] of [
        [client, upstream],
        [upstream, client],
      ])
        one.on('error', () => {}).on('close', () => other.end());
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    onTestFinished(() => void proxy.close());
    const store = await open('lossy', server.url.replace(/:\d+/, `:${proxy.address().port}`));
    const { runId, answer } = await stepper(store, () => 'ok').run('Go.');
    expect([answer, drops]).toEqual(['Done.', 1]);
    expect((await store.journal.read(runId)).filter(({ type }) => type === 'started')).toHaveLength(3);
  });

  test('a crash of Postgres in mid-run loses no step, and the run keeps its owner', async () => {
    const [a, b] = [await open('crashed'), await open('crashed')];
    const steps = [];
    let back;
    const running = stepper(a, async ({ n }) => {
      steps.push(n);
      if (n === 2) back = await server.crash().then(() => ({ up: server.start() }));
      if (n === 3) await back.up.then(() => expect(b.journal.claim('r')).rejects.toThrow('running already'));
      return `did ${n}`;
    }).run('Go.', { runId: 'r' });
    expect([(await running).answer, steps]).toEqual(['Done.', [1, 2, 3]]);
    expect((await b.runs.audit('r')).map(({ text }) => text)).toEqual(['did 1', 'did 2', 'did 3']);
    const heard = [];
    b.listen((message) => heard.push(message));
    await vi.waitUntil(() => a.broadcast('again').then(() => heard.length), { timeout: 10_000 });
  });
});
