import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { CancelRequest, ChatRequest, ChatResponse, ConfirmRequest, RunAck } from '../api.js';
import { eventStream } from '../event-stream.js';
import { refuse } from '../http-error.js';
import { readBody } from '../read-request.js';
import { agentOf, findRun, type Services } from '../services.js';

const name = z
  .string()
  .max(200)
  .nullish()
  .transform((given) => given || undefined);

const chatRequest: z.ZodType<ChatRequest> = z.object({
  agent_id: z.string(),
  text: z.string().regex(/\S/, 'must not be empty'),
  session_id: name,
  strategy: name,
});
const confirmRequest: z.ZodType<ConfirmRequest> = z.object({
  call_id: z.string(),
  approved: z.boolean(),
  run_id: name,
});
const cancelRequest: z.ZodType<CancelRequest> = z
  .object({ run_id: name, session_id: name, agent_id: name })
  .refine((body) => body.run_id ?? body.session_id, 'give a run_id or a session_id');

export function chatRoutes(services: Services): Hono {
  const { catalog, runner, store } = services;

  async function start(c: Context, watched: boolean) {
    const { agent_id, text, session_id: session, strategy } = await readBody(c, chatRequest);
    return runner.start(await catalog.agent(agent_id, strategy), text, { session, watched });
  }

  function runWaitingOn(call: string, named: string | undefined): string {
    const paused = () => store.runs.list({ status: 'paused', limit: Infinity }).map(({ id }) => id);
    const candidates = named ? [findRun(services, named).id] : [...new Set([...runner.live.keys(), ...paused()])];
    const [id, other] = candidates.filter((run) => runner.pending(run).some(({ id }) => id === call));
    if (!id) throw refuse('unknown_call', `No call "${call}" is waiting: it may have been decided already.`);
    if (other) throw refuse('conflict', `Several runs are waiting on a call "${call}": add the run_id.`);
    return id;
  }

  return new Hono()
    .post('/', async (c) => {
      const { id, session, done } = await start(c, false);
      const { answer: reply = '', status, reason, confident, usage, output, pending, error } = await done;
      const ending = { status, reason, confident, usage, output, pending, error };
      return c.json({ reply, run_id: id, session_id: session, ...ending } satisfies ChatResponse, error ? 502 : 200);
    })
    .post('/stream', async (c) => eventStream(c, services, (await start(c, true)).id))
    .post('/confirm', async (c) => {
      const { call_id, approved, run_id } = await readBody(c, confirmRequest);
      const id = runWaitingOn(call_id, run_id);
      const agent = runner.live.has(id) ? undefined : await agentOf(services, id);
      // Another decision may have resumed the run, or settled this call, in the meantime.
      const live = runner.live.get(runWaitingOn(call_id, id));
      if (live) live.approvals.decide(call_id, approved);
      else if (agent) runner.resume(agent, id, { [call_id]: approved });
      return c.json({ run_id: id } satisfies RunAck);
    })
    .post('/cancel', async (c) => {
      const { run_id, session_id, agent_id } = await readBody(c, cancelRequest);
      const [run, other] = [...runner.live.values()].filter(({ id, session, agent }) =>
        run_id ? id === run_id : session === session_id && agent === (agent_id ?? agent),
      );
      if (other) throw refuse('conflict', `Several agents are busy in session "${session_id}": add the agent_id.`);
      if (!run && !run_id) throw refuse('unknown_run', `Nothing is running in session "${session_id}".`);
      if (!run) {
        const { status } = findRun(services, run_id ?? '');
        throw refuse('conflict', `Run ${run_id} is not running in this server: it is ${status}.`);
      }
      run.controller.abort();
      await run.done;
      return c.json({ run_id: run.id } satisfies RunAck);
    });
}
