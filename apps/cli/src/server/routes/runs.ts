import { Hono } from 'hono';
import { z } from 'zod';
import type { RunAck, RunResponse, RunStatus, RunsResponse } from '../api.js';
import { eventStream } from '../event-stream.js';
import { parse, readBody } from '../read-request.js';
import { agentOf, findRun, type Services } from '../services.js';

const listQuery = z.object({
  agent_id: z.string().optional(),
  session_id: z.string().optional(),
  // The store knows the statuses, and names them when it refuses one.
  status: z.custom<RunStatus>().optional(),
  before: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(500).default(50),
});
const position = z.object({ after: z.coerce.number().int().min(0).default(0) });
const resumeRequest = z.object({ approvals: z.record(z.string(), z.boolean()).default({}) });

export function runRoutes(services: Services): Hono {
  const { runner, store } = services;
  const known = (id: string) => (runner.live.has(id) ? id : findRun(services, id).id);
  return new Hono()
    .get('/', (c) => {
      const { agent_id: agent, session_id: session, limit, ...rest } = parse(listQuery, c.req.query());
      const found = store.runs.list({ agent, session, limit: limit + 1, ...rest });
      const runs = found.slice(0, limit).map((run) => (runner.live.has(run.id) ? findRun(services, run.id) : run));
      return c.json({ runs, next: found.length > limit ? runs.at(-1)?.id : undefined } satisfies RunsResponse);
    })
    .get('/:id', (c) => {
      const run = findRun(services, c.req.param('id'));
      const result = run.status === 'running' ? undefined : store.runs.result(run.id);
      return c.json({ run, result, pending: runner.pending(run.id) } satisfies RunResponse);
    })
    .get('/:id/events', (c) =>
      c.json({ events: store.runs.events(known(c.req.param('id')), parse(position, c.req.query())) }),
    )
    .get('/:id/events/stream', (c) => {
      const { after } = parse(position, { after: c.req.header('Last-Event-ID') ?? c.req.query('after') });
      return eventStream(c, services, known(c.req.param('id')), after);
    })
    .get('/:id/audit', (c) => c.json({ audit: store.runs.audit(known(c.req.param('id'))) }))
    .get('/:id/export', (c) => {
      const file = store.runs.export(c.req.param('id'));
      c.header('Content-Disposition', `attachment; filename="${file.run.id.replace(/[^\w-]/g, '_')}.json"`);
      return c.json(file);
    })
    .post('/:id/resume', async (c) => {
      const id = c.req.param('id');
      const { approvals } = await readBody(c, resumeRequest);
      runner.resume(await agentOf(services, id), id, approvals);
      return c.json({ run_id: id } satisfies RunAck, 202);
    });
}
