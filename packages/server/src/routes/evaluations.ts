import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Env } from '../callers.js';
import type { EvaluationSummary } from '../debug-api.js';
import type { LiveEvaluation } from '../evaluations/evaluation.js';
import { refuse } from '../http-error.js';
import { list, name, readBody } from '../read-request.js';
import type { Services } from '../services.js';

const KEPT = 20;

const evaluation = z.strictObject({
  agent_id: z.string(),
  strategies: list(name, 100),
  file: z.object({ name, data: z.base64() }),
  score: z.enum(['exact', 'numeric', 'contains']).optional(),
  input: name.optional(),
  expected: name.optional(),
  decimal: z.enum(['.', ',']).optional(),
});

// Both are loaded on demand, as their readers of CSV and of encodings would slow every server's start.
export const comparisonRoutes = (services: Services) =>
  evaluationRoutes(services, {
    noun: 'comparison',
    listKey: 'comparisons',
    schema: evaluation.refine(({ strategies }) => strategies.length, {
      path: ['strategies'],
      message: 'name at least one, to set against a plain call',
    }),
    load: async () => (await import('../evaluations/comparison.js')).startComparison,
  });

export const learningRoutes = (services: Services) =>
  evaluationRoutes(services, {
    noun: 'learning run',
    listKey: 'learnings',
    schema: evaluation.extend({ max_calls: z.int().min(1).optional() }),
    load: async () => (await import('../evaluations/learning.js')).startLearning,
  });

interface Kind<Request> {
  noun: string;
  /** The key of the list in the response to `GET /`. */
  listKey: string;
  schema: z.ZodType<Request>;
  load(): Promise<(services: Services, request: Request, context: unknown) => Promise<LiveEvaluation>>;
}

function summaryOf({ state }: LiveEvaluation): EvaluationSummary {
  const { id, agent_id, file, strategies, status, started_at } = state;
  return { id, agent_id, file, strategies, status, started_at };
}

function evaluationRoutes<Request>(services: Services, { noun, listKey, schema, load }: Kind<Request>) {
  /** Newest first. */
  const kept: LiveEvaluation[] = [];
  let starting = false;
  function find(c: Context<Env>): LiveEvaluation {
    const found = kept.find(({ state }) => state.id === c.req.param('id'));
    if (found) return found;
    throw refuse('not_found', `There is no such ${noun}. They last until the server stops, and their runs stay.`);
  }

  return new Hono<Env>()
    .get('/', (c) => c.json({ [listKey]: kept.map(summaryOf) }))
    .post('/', async (c) => {
      const request = await readBody(c, schema);
      if (starting || kept[0]?.state.status === 'running') {
        throw refuse('conflict', `A ${noun} is under way: wait for it to end, or cancel it.`);
      }
      starting = true;
      try {
        const start = await load();
        const started = await services.runner.beside(() => start(services, request, c.var.caller.context));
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
