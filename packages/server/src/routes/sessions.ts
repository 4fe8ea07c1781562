import { openSession } from '@mull/store';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Deleted, RunSummary, SessionResponse, SessionSummary, SessionsResponse } from '../api.js';
import { type Env, visibleUser } from '../callers.js';
import { erase } from '../erasure.js';
import { refuse } from '../http-error.js';
import { name, parse } from '../read-request.js';
import type { Services } from '../services.js';
import { pageQuery } from './runs.js';

const summaryOf = ({ id, agent = '', user, status, startedAt, metadata }: RunSummary): SessionSummary => ({
  agent_id: agent,
  session_id: String(metadata.session),
  user,
  run_id: id,
  status,
  updated_at: startedAt,
});

export function sessionRoutes({ store }: Services) {
  async function find(c: Context<Env>) {
    const { caller } = c.var;
    const key = parse(z.object({ agent: name, id: name, user: name.optional() }), {
      ...c.req.query(),
      ...c.req.param(),
    });
    const session = openSession(store, { ...key, user: visibleUser(caller, key.user) ?? caller.user });
    const turns = await session.turns();
    const newest = turns.at(-1);
    if (!newest) throw refuse('unknown_session', `Agent "${key.agent}" has no session "${key.id}".`);
    return { session, turns, newest };
  }

  return new Hono<Env>()
    .get('/', async (c) => {
      const { agent_id: agent, user, before, limit } = parse(pageQuery, c.req.query());
      const found = await store.runs.list({
        agent,
        user: visibleUser(c.var.caller, user),
        latest: true,
        before,
        limit: limit + 1,
      });
      const sessions = found.slice(0, limit).map(summaryOf);
      return c.json({
        sessions,
        next: found.length > limit ? sessions.at(-1)?.run_id : undefined,
      } satisfies SessionsResponse);
    })
    .get('/:agent/:id', async (c) => {
      const { session, turns, newest } = await find(c);
      const whole = { messages: await session.messages(), run_ids: turns.map(({ id }) => id) };
      return c.json({ ...summaryOf(newest), ...whole } satisfies SessionResponse);
    })
    .delete('/:agent/:id', async (c) => {
      const { session } = await find(c);
      if (c.var.caller.operator) return c.json({ deleted: await session.delete() } satisfies Deleted);
      const release = await session.hold();
      try {
        return c.json({ deleted: await erase(store, await session.turns()) } satisfies Deleted);
      } finally {
        await release();
      }
    });
}

export function userRoutes({ store, relay }: Services) {
  return new Hono<Env>().delete('/:user', async (c) => {
    const user = visibleUser(c.var.caller, parse(z.object({ user: name }), c.req.param()).user);
    const running = await store.runs.list({ user, status: 'running', limit: Infinity });
    await Promise.all(running.map(({ id }) => relay.send(id, { type: 'cancel' })));
    const deleted = c.var.caller.operator
      ? await store.runs.deleteAll({ user })
      : await erase(store, await store.runs.list({ user, limit: Infinity }));
    return c.json({ deleted } satisfies Deleted);
  });
}
