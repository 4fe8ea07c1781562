import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { noPostgres, startPostgres } from '../../../../packages/store-postgres/test/postgres.mjs';
import { eventsOf, serve, served } from '../../test/serve.js';

const reply = ({ results, text }) => (text.includes('Hello') ? 'Hi.' : (results[0] ?? { calls: [['pay', {}]] }));
const ask = (text, session_id) => ({ agent_id: 'clerk', text, session_id });

test('prune goes by age, and keeps a run that waits for a person', async () => {
  const site = await served(reply);
  const api = await serve(site);
  for (const text of ['Hello.', 'Settle up.']) await api.json('/chat', ask(text, text));
  const prune = (...args) => site.cli(['runs', 'prune', '--store', 'store.db', ...args]);
  expect((await prune('--older-than', '30')).stderr).toContain('such as 30d');
  expect((await prune('--older-than', '1 hour')).stdout).toBe('Runs deleted: 0.\n');
  expect((await prune('--older-than', '0s')).stdout).toBe('Runs deleted: 1. Kept, as they are running or paused: 1.\n');
  expect((await api.json('/runs')).runs).toMatchObject([{ status: 'paused' }]);
});

test.skipIf(noPostgres)('a store is copied into Postgres, and served from there as it was', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const site = await served(reply, { brain_memory: { procedural: { enabled: true } } });
  const old = await serve(site);
  const book = '/brain-memory/clerk/rulebook';
  await old.json(book, { text: '- Rhyme.' }, { method: 'PUT' });
  await old.json(`${book}/lock`, '');
  const confirm = async (api, { run_id, pending }) => {
    await api.json('/chat/confirm', { run_id, call_id: pending[0].id, approved: true });
    return (await eventsOf(await api.send(`/runs/${run_id}/events/stream`))).at(-1).result.status;
  };
  const [late, waiting] = [await old.json('/chat', ask('Settle up.', 's')), await old.json('/chat', ask('Settle up.'))];
  await old.json('/chat', ask('Hello.', 's'));
  await confirm(old, late);

  const copy = () => site.cli(['store', 'copy', join(site.dir, 'store.db'), postgres.url]);
  expect((await copy()).stdout).toBe('Runs copied: 3. Rulebooks: 1.\n');
  expect((await copy()).stdout).toContain('there already: 3');
  const api = await serve(site, ['--store', postgres.url]);
  for (const path of ['/runs', `/runs/${late.run_id}/export`, '/sessions/clerk/s', book]) {
    expect(await api.json(path)).toEqual(await old.json(path));
  }
  expect([await confirm(api, waiting), site.paid().length]).toEqual(['completed', 2]);
  expect((await old.json(`/runs/${waiting.run_id}`)).run.status).toBe('paused');
});
