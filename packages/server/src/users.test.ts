import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { createAgent } from '@mull/core';
import { memoryRulebooks, withRulebook } from '@mull/rulebook';
import { openStore } from '@mull/store-sqlite';
import { scriptedModel } from '@mull/testing';
import express from 'express';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { clerk, newFile, site, until } from '../test/site.js';
import { createHandler } from './index.js';

const BOOK = '/brain-memory/clerk/rulebook';
const approval = (id) => ({ toolCallId: `${id}-pay`, state: 'approval-responded', approval: { approved: true } });

// Ann has a paused run in her session "s" and a live one in "live". The statuses are hers and then Bo's.
const ROUTES = [
  ['GET /agents', 200, 200],
  ['GET /runs?user=ann', 200, 404],
  ['GET /runs/PAUSED', 200, 404],
  ['GET /runs/PAUSED/events', 200, 404],
  ['GET /runs/PAUSED/events/stream', 200, 404],
  ['GET /runs/PAUSED/audit', 403, 403],
  ['GET /runs/PAUSED/export', 403, 403],
  ['POST /runs/PAUSED/resume', 202, 404, () => ({ approvals: { pay: true } })],
  ['GET /runs/PAUSED/journal', 403, 403],
  ['POST /runs/PAUSED/fork', 403, 403],
  ['GET /comparisons', 403, 403],
  ['POST /comparisons', 403, 403],
  ['GET /comparisons/any', 403, 403],
  ['POST /comparisons/any/cancel', 403, 403],
  ['DELETE /runs/PAUSED', 200, 404],
  ['POST /chat', 200, 200, () => ({ agent_id: 'clerk', text: 'Hi', session_id: 's' })],
  ['POST /chat/stream', 409, 200, () => ({ agent_id: 'clerk', text: 'Hi', session_id: 'live' })],
  ['POST /chat/confirm', 200, 404, ({ paused }) => ({ run_id: paused, call_id: 'pay', approved: true })],
  ['POST /chat/confirm', 200, 404, () => ({ call_id: 'pay', approved: true })],
  ['POST /chat/steer', 200, 404, ({ live }) => ({ run_id: live, text: 'Hurry.' })],
  ['POST /chat/steer', 200, 404, () => ({ session_id: 'live', text: 'Hurry.' })],
  ['POST /chat/cancel', 200, 404, ({ live }) => ({ run_id: live })],
  ['POST /chat/cancel', 200, 404, () => ({ session_id: 'live' })],
  ['GET /sessions?user=ann', 200, 404],
  ['GET /sessions/clerk/s', 200, 404],
  ['GET /sessions/clerk/s?user=ann', 200, 404],
  ['DELETE /sessions/clerk/s?user=ann', 200, 404],
  ['DELETE /users/ann', 200, 404],
  [
    'POST /ui/clerk',
    200,
    404,
    ({ paused }) => ({ id: 's', messages: [{ id: paused, role: 'assistant', parts: [approval(paused)] }] }),
  ],
  ['GET /ui/clerk/s', 200, 200],
  ['GET /ui/clerk/live/stream', 200, 204],
  ['POST /ui/clerk/live/stop', 200, 204],
  [`GET ${BOOK}`, 403, 403],
  [`GET ${BOOK}/diff`, 403, 403],
  [`GET ${BOOK}/1`, 403, 403],
  [`PUT ${BOOK}`, 403, 403, () => ({ text: '- Mine.' })],
  [`POST ${BOOK}/rollback`, 403, 403, () => ({ version: 0 })],
  [`POST ${BOOK}/lock`, 403, 403],
  ['GET /v1/models', 200, 200],
  ['GET /v1/models/clerk', 200, 200],
  ['POST /v1/chat/completions', 200, 200, () => ({ model: 'clerk', messages: [{ role: 'user', content: 'Hi' }] })],
];

test.each(ROUTES)(
  '%s gives the owner %i, a stranger %i and nobody 401',
  async (route, owner, stranger, bodyOf = undefined) => {
    const { as, ann, store } = site(clerk().agent);
    const runs = { paused: (await ann.say('do pay', 's')).run_id, live: await ann.begin('do work', 'live') };
    const send = (user) => as(user).send(route.replace('PAUSED', runs.paused), bodyOf?.(runs));
    expect((await send(undefined)).status).toBe(401);
    const refused = await send('bo');
    expect(refused.status).toBe(stranger);
    expect(await refused.text()).not.toMatch(/do pay|do work/);
    expect(store.runs.list({ user: 'ann' }).map(({ status }) => status)).toEqual(['running', 'paused']);
    expect((await send('ann')).status).toBe(owner);
  },
);

test('two users with one session id have two sessions, and only an operator sees all runs', async () => {
  const { agent, lastSent } = clerk();
  const { as, ann, store } = site(agent);
  await createAgent({ ...agent.options, journal: store.journal }).run('From before users.', { runId: 'old' });
  await ann.say('apples', 's');
  await as('bo').say('beans', 's');
  expect(lastSent()).not.toContain('apples');
  const listed = async (user) => (await as(user).call('GET /runs')).runs.map(({ user }) => user);
  expect([await listed('ann'), await listed('root')]).toEqual([['ann'], ['bo', 'ann', undefined]]);
  expect([(await ann.call('GET /runs/old')).http, (await as('root').call('GET /runs/old')).http]).toEqual([404, 200]);
  expect((await as('root').call('GET /sessions/clerk/s?user=bo')).messages).toHaveLength(2);
});

test("a tool gets its owner's context, whoever approves, and no context is stored", async () => {
  const { agent, paid } = clerk();
  const path = newFile();
  const { as, ann } = site(agent, { store: openStore(path), contextFor: (user) => `fresh key of ${user}` });
  const without = site(agent, { store: openStore(path) });
  for (const approver of [ann, as('root'), without.as('root')]) {
    const { run_id } = await ann.say('do pay');
    await approver.call('POST /chat/confirm', { run_id, call_id: 'pay', approved: true });
    await ann.end(run_id);
  }
  expect(paid.map(({ context }) => context)).toEqual(['key of ann', 'fresh key of ann', undefined]);
  const bytes = readdirSync(dirname(path))
    .map((name) => readFileSync(join(dirname(path), name), 'latin1'))
    .join();
  expect([bytes.includes('receipt-3'), bytes.includes('key of')]).toEqual([true, false]);
});

test.each([
  ['ann', false, 0],
  ['root', false, 1],
  ['ann', true, 1],
])("a rulebook learns from %s's run, with learnFromUsers %s, %i rules", async (user, learnFromUsers, versions) => {
  const rulebooks = memoryRulebooks();
  const model = scriptedModel(['Hello.', '{"rules": ["Be brief."]}']);
  const agent = createAgent(withRulebook({ name: 'clerk', model }, { store: rulebooks, autoUpdate: true }));
  expect((await site(agent, { learnFromUsers }).as(user).say('Hi')).reply).toBe('Hello.');
  expect(await rulebooks.versions('clerk')).toHaveLength(versions);
});

test('a rulebook saved over a newer version is refused, with the current text', async () => {
  const root = site(clerk().agent).as('root');
  expect((await root.call(`PUT ${BOOK}`, { text: '- One.', base_version: 0 })).version).toBe(1);
  expect(await root.call(`PUT ${BOOK}`, { text: '- Two.', base_version: 0 })).toMatchObject({
    http: 409,
    error: { code: 'rulebook_conflict' },
    current: { version: 1, text: '- One.' },
  });
});

test('runs at once are limited for each user, over all instances', async () => {
  const { agent, finish } = clerk();
  const path = newFile();
  const [one, two] = [1, 2].map(() => site(agent, { store: openStore(path), maxRunsPerUser: 1 }));
  const id = await one.ann.begin('do work');
  const statuses = [await one.ann.say('Hi'), await two.ann.say('Hi'), await one.as('bo').say('Hi')].map(
    ({ http }) => http,
  );
  expect(statuses).toEqual([429, 429, 200]);
  finish();
  await one.ann.end(id);
  expect((await two.ann.say('Hi')).http).toBe(200);
});

test('it starts only with authenticate or open, and takes no caller without a user', async () => {
  const options = { agents: [clerk().agent], store: openStore(':memory:') };
  expect(() => createHandler(options)).toThrow('pass authenticate, or open: true');
  const open = site(options.agents, { authenticate: undefined, open: true });
  expect((await open.as(undefined).say('Hi')).reply).toBe('Heard Hi');
  const careless = site(options.agents, { authenticate: () => ({ user: undefined }) });
  expect((await careless.ann.call('GET /runs')).http).toBe(500);
  expect(careless.logged[0]).toContain('authenticate gave the user undefined');
});

test("another site's form cannot act with a user's cookies", async () => {
  const { handle } = site(clerk().agent, { authenticate: () => ({ user: 'ann' }) });
  const body = JSON.stringify({ agent_id: 'clerk', text: 'Hi' });
  const post = async (headers) =>
    (await handle(new Request('http://app.test/api/v1/chat', { method: 'POST', headers, body }))).status;
  expect(await post({ origin: 'http://other.test' })).toBe(403);
  expect(await post({ origin: 'http://app.test' })).toBe(200);
  expect(await post({ origin: 'http://front.test', 'content-type': 'application/json' })).toBe(200);
});

test.each([
  ['Hono', '/ai', (handle) => express().use(getRequestListener(new Hono().mount('/ai', handle).fetch))],
  ['Express', '/ai', (handle) => express().use('/ai', getRequestListener(handle))],
  ['a framework that keeps the path', '/api/v1/ai', (handle) => express().use(getRequestListener(handle))],
])('mounted in %s, it streams and serves the studio', async (_name, base, mount) => {
  const seen = clerk();
  const server = mount(site(seen.agent, { studio: join(import.meta.dirname, '../test/studio') }).handle).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}${base}`;
  const headers = { authorization: 'Bearer ann' };
  const body = JSON.stringify({ agent_id: 'clerk', text: 'do work' });
  const pieces = [];
  const response = await fetch(`${url}/api/v1/chat/stream`, { method: 'POST', headers, body });
  const reading = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (piece) => void pieces.push(piece) }));
  await until(() => pieces.join('').includes('event: tool.progress'));
  seen.finish();
  await reading;
  expect(pieces.join('')).toContain('Got done');
  expect((await fetch(`${url}/v1/models`, { headers })).status).toBe(200);
  expect(await (await fetch(`${url}/`, { headers })).text()).toContain('<title>Studio</title>');
});
