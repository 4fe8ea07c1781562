import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Deleted, ResumeRequest, RunAck, RunResponse, RunStatus, RunsResponse } from '../api.js';
import { type Env, visibleUser } from '../callers.js';
import { erase, isErased, refuseEarlierTurn } from '../erasure.js';
import { eventStream, shownTo } from '../event-stream.js';
import { refuse } from '../http-error.js';
import { jsonObject, name, parse, readBody } from '../read-request.js';
import { findRun, type Services } from '../services.js';

export const pageQuery = z.object({
  agent_id: name.optional(),
  user: name.optional(),
  before: name.optional(),
  limit: z.coerce.number().int().min(1).max(500).default(50),
});
const listQuery = pageQuery.extend({
  session_id: name.optional(),
  // The store knows the statuses, and names them when it refuses one.
  status: z.custom<RunStatus>().optional(),
});
const position = z.object({ after: z.coerce.number().int().min(0).default(0) });
const decision = z.strictObject({ approved: z.boolean(), reason: z.string().optional(), input: jsonObject.optional() });
const resumeRequest: z.ZodType<ResumeRequest> = z.object({
  approvals: z
    .record(z.string(), z.union([z.boolean(), decision], 'must be true, false or { approved, reason?, input? }'))
    .optional(),
  results: z.record(z.string(), z.unknown()).optional(),
  errors: z.record(z.string(), z.string()).optional(),
  retry: z.boolean().optional(),
  takeOver: z.boolean().optional(),
});

export function runRoutes(services: Services) {
  const { relay, runner, store } = services;
  const runOf = (c: Context<Env>) => findRun(services, c.var.caller, c.req.param('id') ?? '');
  const idOf = async (c: Context<Env>) => (await runOf(c)).id;
  return new Hono<Env>()
    .get('/', async (c) => {
      const { agent_id: agent, session_id: session, user, limit, ...rest } = parse(listQuery, c.req.query());
      const found = await store.runs.list({
        agent,
        session,
        user: visibleUser(c.var.caller, user),
        limit: limit + 1,
        ...rest,
      });
      const runs = found.slice(0, limit).filter((run) => c.var.caller.operator || !isErased(run));
      return c.json({ runs, next: found.length > limit ? found[limit - 1]?.id : undefined } satisfies RunsResponse);
    })
    .get('/:id', async (c) => {
      const run = await runOf(c);
      const result = run.status === 'running' ? undefined : await store.runs.result(run.id);
      return c.json({ run, result, pending: await runner.pending(run) } satisfies RunResponse);
    })
    .get('/:id/events', async (c) =>
      c.json({
        events: (await store.runs.events(await idOf(c), parse(position, c.req.query()))).map(shownTo(c.var.caller)),
      }),
    )
    .get('/:id/events/stream', async (c) => {
      const { after } = parse(position, { after: c.req.header('Last-Event-ID') ?? c.req.query('after') });
      return eventStream(c, services, await idOf(c), after);
    })
    .get('/:id/audit', async (c) => c.json({ audit: await store.runs.audit(await idOf(c)) }))
    .get('/:id/export', async (c) => {
      const file = await store.runs.export(await idOf(c));
      c.header('Content-Disposition', `attachment; filename="${file.run.id.replace(/[^\w-]/g, '_')}.json"`);
      return c.json(file);
    })
    .post('/:id/resume', async (c) => {
      const { errors = {}, results, ...answers } = await readBody(c, resumeRequest);
      const failures = Object.fromEntries(Object.entries(errors).map(([call, message]) => [call, new Error(message)]));
      const found = await runOf(c);
      // A call that is being held open for a stream can be answered here too, once its run has paused.
      const held = found.status === 'running' && Object.keys({ ...answers.approvals, ...results, ...errors }).length;
      if (held) await relay.send(found.id, { type: 'pause' });
      const { id } = await runner.resume(c.var.caller, held ? await runOf(c) : found, {
        ...answers,
        results: { ...results, ...failures },
      });
      return c.json({ run_id: id } satisfies RunAck, 202);
    })
    .delete('/:id', async (c) => {
      const run = await runOf(c);
      if (run.status === 'running') throw refuse('conflict', `Run ${run.id} is running: cancel it first.`);
      if (!c.var.caller.operator) await refuseEarlierTurn(store, run);
      const deleted = c.var.caller.operator ? Number(await store.runs.delete(run.id)) : await erase(store, [run]);
      return c.json({ deleted } satisfies Deleted);
    });
}
