import { forkRun, type RunSummary } from '@mull/store';
import { Hono } from 'hono';
import { z } from 'zod';
import { demand } from '../access.js';
import type { Env } from '../callers.js';
import type { ForkRequest } from '../debug-api.js';
import { onModel } from '../on-model.js';
import { readBody, someText } from '../read-request.js';
import { findRun, type Services } from '../services.js';

const forkRequest: z.ZodType<ForkRequest> = z
  .strictObject({
    at: z.int().min(1),
    text: z.string(),
    instructions: z.string(),
    task: someText,
    earlier: z.record(z.string(), someText),
    model: z.string(),
  })
  .partial();

export function forkRoutes(services: Services) {
  const { catalog, runner, store } = services;
  return new Hono<Env>()
    .get('/:id/journal', async (c) => {
      const { id } = await findRun(services, c.var.caller, c.req.param('id'));
      return c.json({ journal: await store.journal.read(id) });
    })
    .post('/:id/fork', async (c) => {
      const { caller } = c.var;
      const { id, agent = '', metadata } = await findRun(services, caller, c.req.param('id'));
      const { at, ...changes } = await readBody(c, forkRequest);
      // Otherwise a user could rewrite the agent's instructions, or forge what a tool said.
      for (const field of Object.keys(changes)) demand(caller, 'operator', `Changing a fork's ${field}`);
      const { strategy } = (metadata.agentFile ?? metadata) as { strategy?: string };
      const options = onModel(catalog, await catalog.options(agent, strategy), changes.model);
      const own = changes.model === undefined ? {} : { model: options.model, metadata: { forkModel: changes.model } };
      const { runId } = await forkRun({ options }, id, { at, ...changes, model: undefined, ...own });
      try {
        await runner.resume(caller, (await store.runs.get(runId)) as RunSummary, {});
      } catch (error) {
        await store.runs.delete(runId);
        throw error;
      }
      return c.json({ run_id: runId }, 202);
    });
}
