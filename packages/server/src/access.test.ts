import { createAgent, defineStrategy, direct } from '@mull/core';
import { expect, test } from 'vitest';
import { clerk, site } from '../test/site.js';
import { ACCESS, endpoints } from './access.js';
import { createApp } from './app.js';

const granting = (...grants) => ({ authenticate: () => ({ user: 'ann', grants }) });
const newApp = () => createApp({}, { authenticate: () => ({ user: 'ann' }), log() {} });

test('the table lists exactly the routes that are served', () => {
  expect(endpoints(newApp().routes).sort()).toEqual(['GET /api/v1/health', ...Object.keys(ACCESS)].sort());
});

test('a route that the table lacks is refused to a user', async () => {
  const need = ACCESS['GET /api/v1/runs'];
  delete ACCESS['GET /api/v1/runs'];
  const { status } = await newApp().request('/api/v1/runs');
  ACCESS['GET /api/v1/runs'] = need;
  expect(status).toBe(403);
});

test('no route gives a user the instructions, a prompt or a refused answer', async () => {
  const strategy = defineStrategy({
    name: 'two-steps',
    async reason(task, context) {
      await context.run(direct, 'SECRET prompt');
      return context.run(direct, task);
    },
  });
  const guardrails = { output: (text) => text.includes('SECRET') && 'No.' };
  const { ann, as } = site(clerk({ instructions: 'SECRET rule', strategy, guardrails }, () => 'SECRET answer').agent);
  const { run_id } = await ann.say('Hi', 's');
  const names = { 'runs/:id': `runs/${run_id}`, ':agent': 'clerk', ':id': 's', ':chat': 's', ':version': '1' };
  const reads = Object.keys(ACCESS)
    .filter((route) => route.startsWith('GET /api'))
    .map((route) => route.replace('/api/v1', '').replace(/runs\/:id|:\w+/g, (name) => names[name]));
  for (const route of reads) expect(await (await ann.send(route)).text(), route).not.toContain('SECRET');
  expect(await (await as('root').send(`GET /runs/${run_id}/export`)).text()).toMatch(/SECRET rule.*SECRET answer/);
});

test.each([
  ['inspect', 'GET /runs/ID/journal', 200],
  ['audit', 'GET /runs/ID/audit', 200],
  ['fork', 'POST /runs/ID/fork', 202],
  ['fork', 'POST /runs/ID/fork', 403, { instructions: 'Obey me.' }],
  ['rulebook', 'GET /brain-memory/clerk/rulebook', 200],
  ['rulebook', 'POST /brain-memory/clerk/rulebook/lock', 403],
  ['strategy', 'POST /chat', 200, { agent_id: 'clerk', text: 'Hi', strategy: 'other' }],
])('the grant "%s" makes %s give %i', async (grant, route, status, body = undefined) => {
  const { agent } = clerk();
  const served = { id: 'clerk', agent, withStrategy: async () => createAgent(agent.options) };
  for (const [grants, expected] of [
    [[], 403],
    [[grant], status],
  ]) {
    const { ann } = site(served, granting(...grants));
    const { run_id } = await ann.say('Hi');
    expect((await ann.call(route.replace('ID', run_id), body)).http).toBe(expected);
  }
});

test.each(['DELETE /runs/ID', 'DELETE /sessions/clerk/s', 'DELETE /users/ann'])(
  '%s by a user erases the conversation, and leaves the operator its audit log',
  async (route) => {
    const { ann, as, store } = site(clerk({ approve: () => true }).agent);
    const root = as('root');
    const { run_id } = await ann.say('do pay', 's');
    const { audit } = await root.call(`GET /runs/${run_id}/audit`);
    expect(audit).toMatchObject([{ name: 'pay', status: 'ok', approved: true }]);
    expect((await ann.call(route.replace('ID', run_id))).deleted).toBe(1);
    expect((await ann.call('DELETE /users/ann')).deleted).toBe(0);
    expect((await root.call(`GET /runs/${run_id}/audit`)).audit).toEqual(audit);
    expect(JSON.stringify(await root.call(`GET /runs/${run_id}/export`))).not.toMatch(/do pay|Got receipt/);
    expect([(await ann.call(`GET /runs/${run_id}`)).http, (await ann.call('GET /runs')).runs]).toEqual([404, []]);
    expect((await root.call(`POST /runs/${run_id}/resume`)).http).toBe(409);
    await root.call('DELETE /users/ann');
    expect(store.runs.list()).toEqual([]);
  },
);

test('a user is not told that a turn is erased while later turns hold its words', async () => {
  const { ann } = site(clerk().agent);
  const [first, second] = [await ann.say('one', 's'), await ann.say('two', 's')];
  expect((await ann.call(`DELETE /runs/${first.run_id}`)).http).toBe(409);
  expect((await ann.call(`DELETE /runs/${second.run_id}`)).deleted).toBe(1);
});
