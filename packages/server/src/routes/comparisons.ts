import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Env } from '../callers.js';
import type { LiveComparison } from '../comparisons.js';
import type { ComparisonRequest, ComparisonSummary } from '../debug-api.js';
import { refuse } from '../http-error.js';
import { list, name, readBody } from '../read-request.js';
import type { Services } from '../services.js';

const KEPT = 20;

const comparisonRequest: z.ZodType<ComparisonRequest> = z.strictObject({
  agent_id: z.string(),
  strategies: list(name, 100).refine(({ length }) => length, 'name at least one, to set against a plain call'),
  file: z.object({ name, data: z.base64() }),
  score: z.enum(['exact', 'numeric', 'contains']).optional(),
});

const summaryOf = ({ state: { tasks, outcomes, report, error, ...summary } }: LiveComparison): ComparisonSummary =>
  summary;

export function comparisonRoutes(services: Services) {
  /** Newest first. */
  const kept: LiveComparison[] = [];
  let starting = false;
  function find(c: Context<Env>): LiveComparison {
    const found = kept.find(({ state }) => state.id === c.req.param('id'));
    if (found) return found;
    throw refuse('not_found', 'There is no such comparison. They last until the server stops, and their runs stay.');
  }

  return new Hono<Env>()
    .get('/', (c) => c.json({ comparisons: kept.map(summaryOf) }))
    .post('/', async (c) => {
      const request = await readBody(c, comparisonRequest);
      if (starting || kept[0]?.state.status === 'running') {
        throw refuse('conflict', 'A comparison is running: wait for it to end, or cancel it.');
      }
      starting = true;
      try {
        // Loaded on demand, as its readers of CSV and of encodings would slow every server's start.
        const { startComparison } = await import('../comparisons.js');
        const started = await services.runner.beside(() => startComparison(services, request, c.var.caller.context));
        kept.unshift(started);
        kept.splice(KEPT);
        return c.json(summaryOf(started), 202);
      } finally {
        starting = false;
      }
    })
    .get('/:id', (c) => c.json(find(c).state))
    .post('/:id/cancel', (c) => {
      const found = find(c);
      found.controller.abort();
      return c.json(summaryOf(found));
    });
}
