import { createAgent, defineStrategy, direct } from '@mull/core';
import { openPostgresStore } from '@mull/store-postgres';
import { openStore } from '@mull/store-sqlite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { noPostgres, startPostgres } from '../../store-postgres/test/postgres.mjs';
import { clerk, newFile, site, until } from '../test/site.js';

let postgres;
let schemas = 0;
beforeAll(async () => {
  postgres = noPostgres ? undefined : await startPostgres();
});
afterAll(() => postgres?.remove());

const places = {
  SQLite:
    (path = newFile()) =>
    () =>
      openStore(path),
  Postgres:
    (schema = `test_${++schemas}`) =>
    () =>
      openPostgresStore(postgres.url, { schema }),
};

for (const [name, place] of Object.entries(places)) {
  describe.skipIf(name === 'Postgres' && noPostgres)(`two instances on ${name}`, () => {
    /** Ann's clients of each. */
    async function pair(first, second = first) {
      const open = place();
      const authenticate = () => ({ user: 'ann', grants: ['audit'] });
      return [
        site(first, { store: await open(), authenticate }).ann,
        site(second, { store: await open(), authenticate }).ann,
      ];
    }

    test('one steers, follows and cancels what the other runs', async () => {
      const seen = clerk();
      const [a, b] = await pair(seen.agent);
      const [steered, cancelled] = [await a.begin('do work', 's'), await a.begin('do work')];
      await until(() => seen.working === 2);
      expect((await b.say('Hi', 's')).error.message).toContain(`still on run ${steered}`);
      expect((await b.call('POST /chat/steer', { session_id: 's', text: 'Use euros.' })).run_id).toBe(steered);
      expect((await b.call('POST /chat/cancel', { run_id: cancelled })).http).toBe(200);
      expect((await b.call(`GET /runs/${cancelled}`)).run.status).toBe('cancelled');
      seen.finish();
      expect((await b.end(steered)).status).toBe('completed');
      expect(seen.lastSent()).toContain('Use euros.');
      expect((await b.call('POST /chat/steer', { run_id: steered, text: 'Late.' })).http).toBe(409);
    });

    test('turns of one session alternate between them, and none is lost', async () => {
      const clients = await pair(clerk().agent);
      for (let turn = 0; turn < 10; turn++)
        await clients[turn % 2].end(await clients[(turn + 1) % 2].begin(`word${turn}`, 's'));
      expect((await clients[0].call('GET /sessions/clerk/s')).messages).toHaveLength(20);
    });

    test.each(['held open', 'paused'])('a call that is %s takes an edit, once it is valid', async (state) => {
      const { agent, paid } = clerk();
      const [a, b] = await pair(agent);
      const run_id = state === 'paused' ? (await a.say('do pay')).run_id : await a.begin('do pay');
      const pending = async () => (await b.call(`GET /runs/${run_id}`)).pending;
      await until(async () => (await pending()).length);
      const confirm = (input) =>
        b.call('POST /chat/confirm', { run_id, call_id: 'pay', approved: true, reason: 'Less.', input });
      expect(await confirm({ sum: 'lots' })).toMatchObject({
        http: 400,
        error: { message: expect.stringContaining('sum') },
      });
      expect(await pending()).toMatchObject([{ id: 'pay', input: { sum: 5 } }]);
      expect((await confirm({ sum: 4 })).http).toBe(200);
      await b.end(run_id);
      expect(paid).toMatchObject([{ sum: 4 }]);
      expect((await a.call(`GET /runs/${run_id}/audit`)).audit).toMatchObject([
        { input: { sum: 4 }, originalInput: { sum: 5 }, reason: 'Less.' },
      ]);
    });

    test.each(['held open', 'paused'])('four approvals at once of a call that is %s run it once', async (state) => {
      const { agent, paid } = clerk();
      const [a, b] = await pair(agent);
      const run_id = state === 'paused' ? (await a.say('do pay', 's')).run_id : await a.begin('do pay', 's');
      await until(async () => (await b.call(`GET /runs/${run_id}`)).pending.length);
      const answers = await Promise.all(
        [a, b, a, b].map((each) => each.call('POST /chat/confirm', { run_id, call_id: 'pay', approved: true })),
      );
      expect(answers.map(({ http }) => http).sort()).toEqual([200, 404, 404, 404]);
      expect([(await a.end(run_id)).answer, paid.length]).toEqual(['Got receipt-1', 1]);
    });

    test('an external call takes its result, and bad answers change nothing', async () => {
      const [a, b] = await pair(clerk().agent);
      const { run_id, pending } = await a.say('do locate');
      expect(pending).toMatchObject([{ id: 'locate', external: true }]);
      const resume = (body) => b.call(`POST /runs/${run_id}/resume`, body);
      const before = await a.call(`GET /runs/${run_id}/export`);
      const bad = [
        { results: { other: 1 } },
        { approvals: { locate: true } },
        { approvals: { locate: 'yes' } },
        { results: [] },
      ];
      const statuses = [];
      for (const body of bad) statuses.push((await resume(body)).http);
      expect(statuses).toEqual([404, 400, 400, 400]);
      expect(await a.call(`GET /runs/${run_id}/export`)).toEqual(before);
      expect((await resume({ results: { locate: { city: 'Accra' } } })).http).toBe(202);
      expect((await a.end(run_id)).answer).toContain('Accra');
    });

    test('a failed run goes on with retry', async () => {
      const [a, b] = await pair(clerk().agent, clerk({}, () => 'Back.').agent);
      const { run_id, http } = await a.say('fail');
      expect([http, (await b.call(`POST /runs/${run_id}/resume`)).error.message]).toEqual([
        502,
        expect.stringContaining('"retry": true'),
      ]);
      expect((await b.call(`POST /runs/${run_id}/resume`, { retry: true })).http).toBe(202);
      expect((await a.end(run_id)).answer).toBe('Back.');
    });

    test('code that cannot follow a run says so, and leaves it to code that can', async () => {
      const { agent, paid } = clerk();
      const changed = defineStrategy({
        name: 'direct',
        version: direct.version,
        reason: async (_task, context) => String(await context.effect('new step', () => 1)),
      });
      const [old, deployed] = await pair(agent, createAgent({ ...agent.options, strategy: changed }));
      const { run_id } = await old.say('do pay');
      const decision = { run_id, call_id: 'pay', approved: true };
      expect(await deployed.call('POST /chat/confirm', decision)).toMatchObject({
        http: 409,
        error: { code: 'replay_diverged' },
      });
      expect(await deployed.call(`GET /runs/${run_id}`)).toMatchObject({
        run: { status: 'paused' },
        pending: [{ id: 'pay' }],
      });
      await old.call('POST /chat/confirm', decision);
      expect([(await old.end(run_id)).status, paid.length]).toEqual(['completed', 1]);

      const stuck = (await old.say('do pay')).run_id;
      await deployed.call(`POST /runs/${stuck}/resume`, { approvals: { pay: true }, takeOver: true });
      expect([(await old.end(stuck)).status, paid.length]).toEqual(['completed', 2]);
    });
  });
}
