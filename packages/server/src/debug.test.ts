import { recordedCalls } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { clerk, site, until } from '../test/site.js';

test("only an operator changes a fork, which keeps its model and its gates through a pause, and is its user's", async () => {
  const { agent, model, finish, reply } = clerk();
  const other = { ...scriptedModel(reply), id: 'other' };
  const { ann, as } = site([agent, clerk({ name: 'twin', model: other }).agent], { approvalWaitMs: 0 });
  finish();
  const { run_id: id } = await ann.say('do work', 's');
  const changes = { model: `${other.provider}/other` };
  expect((await ann.call(`POST /runs/${id}/fork`, changes)).http).toBe(403);
  expect((await as('root').call(`POST /runs/${id}/fork`, { model: 'none' })).http).toBe(400);
  expect((await as('root').call(`POST /runs/${id}/fork`, { at: 99 })).http).toBe(400);

  const asked = model.requests.length;
  const { run_id: fork } = await as('root').call(`POST /runs/${id}/fork`, changes);
  expect(await ann.end(fork)).toMatchObject({ status: 'paused', pending: [{ name: 'work' }] });
  await ann.call('POST /chat/confirm', { run_id: fork, call_id: 'work', approved: true });
  expect((await ann.end(fork)).answer).toBe('Got done');
  const { journal } = await as('root').call(`GET /runs/${fork}/journal`);
  expect(recordedCalls(journal).map(({ entry }) => entry.name)).toEqual(['other', 'other']);
  expect(model.requests.length).toBe(asked);
  expect((await ann.call('GET /sessions/clerk/s')).run_ids).toEqual([id]);
});

test('a comparison stores its runs, takes turns with others, and can be cancelled', async () => {
  const root = site(clerk().agent).as('root');
  const start = (rows) =>
    root.call('POST /comparisons', {
      ...{ agent_id: 'clerk', strategies: ['direct'] },
      file: { name: 'tasks.csv', data: btoa(`question,answer\n${rows}`) },
    });
  const read = (id) => root.call(`GET /comparisons/${id}`);
  const { id } = await start('Hi,Heard Hi\ndo work,never');
  await until(async () => (await read(id)).outcomes.length >= 2);
  expect((await start('Hi,Ho')).http).toBe(409);
  await root.call(`POST /comparisons/${id}/cancel`);
  await until(async () => (await read(id)).status === 'cancelled');
  const { outcomes, report } = await read(id);
  expect(report.pick).toMatch(/^Pick plain/);
  expect((await root.call(`GET /runs/${outcomes[0].runId}`)).run.metadata).toEqual({ comparison: id, learn: false });
});

test('closing the handler ends a comparison, and admits no other', async () => {
  const seen = clerk();
  const { as, handle, store } = site(seen.agent);
  const file = { name: 'a.csv', data: btoa('question,answer\ndo work,done\n') };
  const start = () => as('root').call('POST /comparisons', { agent_id: 'clerk', strategies: ['direct'], file });
  await start();
  await until(() => seen.working);
  await handle.close();
  expect([store.runs.list({ status: 'running' }), (await start()).http]).toEqual([[], 503]);
});
