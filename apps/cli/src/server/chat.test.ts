import { expect, test, vi } from 'vitest';
import { calling, WAIT } from '../../test/project.js';
import { eventsOf, serve, served } from '../../test/serve.js';

const ask = (text, more = {}) => ({ agent_id: 'clerk', text, ...more });
const rest = async (api, id, after = 0) =>
  eventsOf(await api.send(`/runs/${id}/events/stream`, undefined, { headers: { 'last-event-id': after } }));

test('sessions keep their own history, and a message may choose its strategy', async () => {
  const api = await serve(
    await served(({ text }) => text.match(/word\d/g).at(-1) && `Heard ${[...new Set(text.match(/word\d/g))]}`),
  );
  await api.json('/chat', ask('word1', { session_id: 'a' }));
  expect((await api.json('/chat', ask('word2', { session_id: 'b' }))).reply).toBe('Heard word2');
  const third = await api.json('/chat', ask('word3', { session_id: 'a', strategy: 'direct' }));
  expect(third).toMatchObject({ reply: 'Heard word1,word3', status: 'completed', session_id: 'a' });
  const page = await api.json('/runs?limit=2');
  expect(page.runs).toMatchObject([{ strategy: 'direct' }, { strategy: 'react' }]);
  expect(await api.json(`/runs?limit=2&before=${page.next}`)).toMatchObject({ runs: [{ query: 'word1' }] });
  expect(await api.json(`/runs/${third.run_id}/export`)).toMatchObject({ format: 'mull-run', run: { agent: 'clerk' } });
  expect((await api.json('/chat', ask('x', { strategy: 'raect' }))).error.message).toContain('did you mean "react"');
});

test('a dropped stream is read on without loss, and an approval reaches only its own run', async () => {
  const site = await served(({ results, text }) => results[0] ?? { calls: [['pay', { to: /to-\w+/.exec(text)[0] }]] });
  const api = await serve(site);
  const begin = async (text) => eventsOf(await api.send('/chat/stream', ask(text)), 'tool.approval');
  const [first, second] = [await begin('to-ann'), await begin('to-bo')];
  const { id, runId, seq } = second.at(-1);
  expect(first.at(-1).id).toBe(id);
  expect(await api.status('/chat/confirm', { call_id: id, approved: true })).toBe(409);
  const following = rest(api, runId, seq);
  await api.json('/chat/confirm', { call_id: id, approved: true, run_id: runId });
  expect([...second, ...(await following)]).toEqual((await api.json(`/runs/${runId}/events`)).events);
  expect((await following).at(-1).result.answer).toBe('paid');

  const other = (await api.json('/chat/confirm', { call_id: id, approved: false })).run_id;
  await rest(api, other);
  expect((await api.json(`/runs/${other}/audit`)).audit).toMatchObject([{ name: 'pay', status: 'denied' }]);
  expect(site.paid()).toEqual([{ to: 'to-bo' }]);
  expect(await api.status('/chat/confirm', { call_id: id, approved: true })).toBe(404);
});

test('a shutdown pauses waiting calls, and decisions after a restart resume the run', async () => {
  const calls = [1, 2].map((sum) => ['pay', { sum }]);
  const site = await served(({ results }) => (results.length ? 'Done.' : { calls }));
  const old = await serve(site);
  const [{ runId }] = await eventsOf(
    await old.send('/chat/stream', ask('Pay.', { strategy: 'direct' })),
    'tool.approval',
  );
  const closing = await old.send(`/runs/${runId}/events/stream`);
  old.child.kill('SIGTERM');
  expect((await eventsOf(closing)).at(-1).result.status).toBe('paused');
  expect((await old.exited()).code).toBe(0);

  const api = await serve(site);
  const { pending } = await api.json(`/runs/${runId}`);
  const decide = ({ id, input }) => api.status('/chat/confirm', { call_id: id, approved: input.sum === 2 });
  expect(await Promise.all(pending.map(decide))).toEqual([200, 200]);
  expect((await rest(api, runId)).at(-1).result.answer).toBe('Done.');
  expect(site.paid()).toEqual([{ sum: 2 }]);
});

test('a run cut off by SIGKILL is resumed, and pays once', async () => {
  let stall = true;
  const reply = (request) => (stall && request.results.length ? new Promise(() => {}) : calling('pay', {})(request));
  const site = await served(reply, { confirm_tools: [] });
  const old = await serve(site);
  const [{ runId }] = await eventsOf(await old.send('/chat/stream', ask('Pay.')), 'tool.result');
  await vi.waitUntil(() => site.server.requests.length === 2, WAIT);
  old.child.kill('SIGKILL');
  await old.exited();
  stall = false;
  const api = await serve(site);
  expect((await api.json('/runs?status=interrupted')).runs).toMatchObject([{ id: runId }]);
  expect(await api.status(`/runs/${runId}/resume`, '')).toBe(202);
  expect((await rest(api, runId)).at(-1).result.answer).toBe('paid');
  expect([site.paid().length, await api.status(`/runs/${runId}/resume`, '')]).toEqual([1, 409]);
});

test('a busy session gets 409 and a full server 429, until a cancel', async () => {
  const site = await served(({ text }) => (text.endsWith('stall') ? new Promise(() => {}) : { status: 400 }));
  const api = await serve(site, ['--max-runs', '2']);
  const stream = await api.send('/chat/stream', ask('stall', { session_id: 'a' }));
  expect(await api.status('/chat', ask('x', { session_id: 'a' }))).toBe(409);
  await api.send('/chat/stream', ask('stall'));
  expect(await api.status('/chat', ask('x'))).toBe(429);
  await api.json('/chat/cancel', { session_id: 'a' });
  expect((await eventsOf(stream)).at(-1).result.status).toBe('cancelled');
  expect(await api.status('/chat', ask('x', { session_id: 'a' }))).toBe(502);
});

test('rulebooks: write, diff, rollback and lock', async () => {
  const site = await served(() => 'Hi.', { brain_memory: { procedural: { enabled: true } } });
  const api = await serve(site);
  const book = '/brain-memory/clerk/rulebook';
  for (const text of ['- Rhyme.', '- Shout.']) await api.json(book, { text }, { method: 'PUT' });
  expect(await api.json(`${book}/diff`)).toMatchObject({ from: 1, to: 2, before: '- Rhyme.', after: '- Shout.' });
  expect(await api.json(`${book}/rollback`, { version: 1 })).toMatchObject({ version: 3, text: '- Rhyme.' });
  expect(await api.json(`${book}/3`)).toMatchObject({ source: 'rollback', restores: 1 });
  await api.json(`${book}/lock`, '');
  expect([await api.status(`${book}/rollback`, { version: 2 }), await api.status(`${book}/9`)]).toEqual([423, 404]);
  await api.json('/chat', ask('Hello.'));
  expect(site.server.requests[0].text).toContain('- Rhyme.');
  expect((await api.json('/agents')).agents).toMatchObject([{ rulebook: true }]);
});
