import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createAgent, defineStrategy, defineTool, direct } from '@mull/core';
import { openSession } from '@mull/store';
import { scriptedModel } from '@mull/testing';
import Sqlite from 'libsql';
import { expect, test, vi } from 'vitest';
import { newPath, open, shownText } from '../test/kit.js';
import { payer } from '../test/payer.js';
import { openStore, parseRunFile } from './index.js';

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);
const types = (events) => events.map(({ type }) => type);

test('records a run: summary, events, audit and result', async () => {
  const store = open();
  const query = 'Pay \0 it \ud800; DROP TABLE runs';
  const result = await payer(store).run(query, { metadata: { file: 'a.yaml' } });
  const { runId } = result;
  expect(store.runs.list()).toMatchObject([
    { id: runId, status: 'completed', agent: 'payer', strategy: 'direct', query, tokens: 45, cost: 30 },
  ]);
  expect(store.runs.get(runId).metadata).toEqual({ file: 'a.yaml' });
  expect(store.runs.result(runId)).toEqual(result);
  expect(store.runs.audit(runId)).toMatchObject([
    { name: 'look', status: 'ok', text: 'due' },
    { name: 'pay', status: 'ok', input: { sum: 5 }, approved: true },
  ]);
  const events = store.runs.events(runId);
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, at) => at + 1));
  expect(events.filter(({ type }) => type === 'text.delta')).toMatchObject([{ text: result.answer }]);
  expect(store.runs.events(runId, { after: 2, limit: 3 })).toEqual(events.slice(2, 5));
  expect([store.runs.delete(runId), store.runs.events(runId), store.journal.read(runId)]).toEqual([true, [], []]);
});

test('a pause and its resume are one story, which replays leave alone', async () => {
  const path = newPath();
  const first = open(path);
  const { runId } = await payer(first, { approve: () => 'pause' }).run('Pay.');
  expect(first.runs.audit(runId)[1].status).toBe('waiting');
  const store = open(path);
  const paused = store.runs.events(runId);
  await payer(store).replay(runId);
  const other = defineStrategy({
    name: 'direct',
    version: direct.version,
    reason: async (_task, context) => (await context.model('x')).text,
  });
  expect((await payer(store, { strategy: other }).resume(runId)).error.code).toBe('replay_diverged');
  expect([store.runs.events(runId), store.runs.get(runId).status]).toEqual([paused, 'paused']);

  await payer(store).resume(runId, { approvals: { b: false } });
  const events = store.runs.events(runId);
  expect(types(events.slice(paused.length)).filter((type) => !/step|delta/.test(type))).toEqual([
    'tool.result',
    'model.call',
    'model.result',
    'reasoning.result',
  ]);
  expect(store.runs.audit(runId)[1]).toMatchObject({ status: 'denied', approved: false });
  await payer(store).resume(runId);
  expect(store.runs.events(runId)).toEqual(events);
});

test.each([
  ['two stores', (path) => [open(path), open(path)]],
  ['one store', (path) => Array(2).fill(open(path))],
])('of two resumes at once in %s, one goes on', async (_name, openTwo) => {
  const stores = openTwo(newPath());
  const { runId } = await payer(stores[0], { approve: () => 'pause' }).run('Pay.');
  const results = await Promise.all(stores.map((store) => payer(store).resume(runId, { approvals: { b: true } })));
  expect(results.map(({ status, error }) => error?.code ?? status).sort()).toEqual(['completed', 'journal_failed']);
  const events = stores[1].runs.events(runId);
  expect(types(events).filter((type) => type === 'tool.result')).toHaveLength(2);
  expect(events.at(-1).result.status).toBe('completed');
});

test('a cost that leaves out an unpriced model says so', async () => {
  const store = open();
  const free = scriptedModel(['Free.'], { id: 'free' });
  const { runId } = await payer(store, { prepareStep: ({ number }) => (number > 1 ? { model: free } : {}) }).run(
    'Pay.',
  );
  expect(store.runs.get(runId)).toMatchObject({ cost: 10, costPartial: true });
  expect(store.runs.get((await payer(store).run('Pay.')).runId).costPartial).toBeUndefined();
});

test('a reused run id harms nothing', async () => {
  const store = open();
  await payer(store).run('Pay.', { runId: 'same' });
  const before = store.runs.export('same');
  expect((await payer(store).run('Again.', { runId: 'same' })).error.message).toContain('entry 0 is already taken');
  expect(store.runs.export('same')).toEqual(before);
});

test('others see a live run, and text cut off by a cancel is taken back', async () => {
  const path = newPath();
  const [store, viewer] = [open(path), open(path)];
  const stalling = {
    ...scriptedModel([]),
    generate: (_request, { onDelta }) => new Promise(() => onDelta('text', 'Half an answer')),
  };
  const controller = new AbortController();
  const running = payer(store, { model: stalling }).run('Pay.', { runId: 'r', signal: controller.signal });
  await vi.waitFor(() => expect(shownText(viewer.runs.events('r'))).toContain('Half'));
  expect(viewer.runs.list({ status: 'running' })).toHaveLength(1);
  controller.abort();
  await running;
  const { answer } = await payer(viewer).resume('r');
  expect(shownText(store.runs.events('r'))).toBe(answer);
});

test('lists newest first, by filter and by page', async () => {
  const { journal, runs } = open(':memory:');
  for (let n = 0; n < 7; n++) {
    const agent = createAgent({ name: `a${n % 2}`, model: scriptedModel(n === 3 ? [] : ['Hi.']), journal });
    await agent.run('?', { runId: `r${n}`, metadata: { session: `s${n % 3}` } });
  }
  const ids = (query) => runs.list(query).map(({ id }) => id);
  expect(ids({ limit: 2 })).toEqual(['r6', 'r5']);
  expect(ids({ limit: 2, before: 'r5' })).toEqual(['r4', 'r3']);
  expect(ids({ agent: 'a1', status: 'completed' })).toEqual(['r5', 'r1']);
  expect(ids({ agent: 'a0', session: 's0', limit: Infinity })).toEqual(['r6', 'r0']);
  expect(() => ids({ status: 'done' })).toThrow('status is "done"');
});

test('an export replays with no model', async () => {
  const store = open();
  const { runId, answer } = await payer(store).run('Pay.');
  for (const text of [JSON.stringify(store.runs.export(runId)), readFileSync(fixture('run-v1.json'), 'utf8')]) {
    const { journal } = parseRunFile(`\uFEFF${text}\r\n`);
    expect(await payer({}, { model: scriptedModel([]) }).replay(journal)).toMatchObject({ answer, replayed: true });
  }
  expect(() => store.runs.export('nope')).toThrow('no record of run nope');
});

test.each([
  ['{"format": "mull-run"', 'not whole JSON'],
  ['null', 'no "format"'],
  ['{"format": "mull-run", "version": 2}', 'version 2'],
  ['{"format": "mull-run", "version": 1, "journal": [null]}', '"journal" is damaged'],
])('refuses the export %s', (text, why) => expect(() => parseRunFile(text)).toThrow(why));

test('opens a version 1 store, and resumes its paused run', async () => {
  const path = newPath();
  mkdirSync(dirname(path));
  copyFileSync(fixture('store-v1.sqlite'), path);
  const store = open(path);
  expect(store.rulebooks.read('payer')).toMatchObject({ locked: true, latest: { text: '- Check the sum.' } });
  expect(await payer(store).resume('paused', { approvals: { b: true } })).toMatchObject({ status: 'completed' });
  expect(store.runs.audit('paused').map(({ status }) => status)).toEqual(['ok', 'ok']);
});

test('opens a version 2 store, and goes on with its session', async () => {
  const path = newPath();
  mkdirSync(dirname(path));
  copyFileSync(fixture('store-v2.sqlite'), path);
  const store = open(path);
  const session = openSession(store, { agent: 'payer', user: 'ann', id: 's' });
  const tools = [defineTool({ name: 'pay', confirm: true, input: { type: 'object' }, execute: () => 'paid' })];
  await session.resume(createAgent({ model: scriptedModel(['Paid.']), tools }), 'paused', { approvals: { b: true } });
  expect(JSON.stringify(await session.messages())).toMatch(/Hi.*Hello.*Pay.*paid.*Paid/);
  expect(await store.rulebooks.read('payer')).toMatchObject({ locked: true, latest: { text: '- Check the sum.' } });
});

test('a migrated store keeps every entry and event, and gives its runs to no user', () => {
  const path = newPath();
  mkdirSync(dirname(path));
  copyFileSync(fixture('store-v1.sqlite'), path);
  const old = new Sqlite(path);
  const column = (sql) =>
    old
      .prepare(sql)
      .all()
      .map(({ json }) => JSON.parse(json));
  const before = [
    column('SELECT entry AS json FROM journal ORDER BY run, position'),
    column('SELECT event AS json FROM events ORDER BY run, seq'),
  ];
  const { runs } = open(path);
  const files = runs
    .list({ user: null })
    .reverse()
    .map(({ id }) => runs.export(id));
  expect([files.flatMap(({ journal }) => journal), files.flatMap(({ events }) => events)]).toEqual(before);
  expect([runs.result('paused').status, runs.deleteAll({ status: 'paused' })]).toEqual(['paused', 1]);
});

test('while another process has the write lock, a run waits and the process does not', async () => {
  const path = newPath();
  const store = open(path);
  const other = new Sqlite(path);
  other.exec('BEGIN IMMEDIATE');
  const waiting = [payer(store).run('Pay.'), store.nonBlocking.rulebooks.setLocked('payer', true)];
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect(store.runs.list()).toEqual([]);
  other.exec('ROLLBACK');
  expect((await Promise.all(waiting))[0].status).toBe('completed');
});

test.each([true, false])(
  'a run that a passing fault ended can be resumed at once (with events: %s)',
  async (listens) => {
    const path = newPath();
    const [store, viewer] = [open(path), open(path)];
    const other = new Sqlite(path);
    const fault = "CREATE TRIGGER full BEFORE UPDATE ON runs BEGIN SELECT raise(FAIL, 'disk full'); END";
    const hooks = { journal: store.journal, onEvent: listens ? store.onEvent : undefined };
    const failing = payer(hooks, { approve: () => !!other.exec(fault) || true });
    for (const runId of ['here', 'elsewhere']) {
      expect((await failing.run('Pay.', { runId })).error.message).toContain('disk full');
      expect(store.runs.get(runId).status).toBe('interrupted');
      other.exec('DROP TRIGGER full');
    }
    expect((await payer(hooks).resume('here')).status).toBe('completed');
    await vi.waitUntil(() => viewer.runs.get('elsewhere').status === 'interrupted', { timeout: 10_000 });
  },
);

test('refuses a newer store, another database and another file, and changes none', () => {
  const path = newPath();
  openStore(path).close();
  new Sqlite(path).exec('PRAGMA user_version = 3');
  expect(() => openStore(path)).toThrow(/schema version 3.*upgrade/);
  new Sqlite(`${path}2`).exec('CREATE TABLE mine (a)');
  writeFileSync(`${path}3`, 'notes '.repeat(100));
  for (const other of [`${path}2`, `${path}3`]) {
    const before = readFileSync(other);
    expect(() => openStore(other)).toThrow(`Could not open the store at ${other}`);
    expect(readFileSync(other)).toEqual(before);
  }
});

test.skipIf(process.platform === 'win32')('only its owner can read it', async () => {
  const path = newPath();
  await payer(open(path)).run('Pay.');
  const folder = dirname(path);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
});
