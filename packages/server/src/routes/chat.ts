import { setTimeout as delay } from 'node:timers/promises';
import type { Decision } from '@mull/core';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { demand } from '../access.js';
import type { CancelRequest, ChatRequest, ChatResponse, ConfirmRequest, RunAck, RunSummary } from '../api.js';
import { type Caller, type Env, visibleUser } from '../callers.js';
import { eventStream } from '../event-stream.js';
import { refuse } from '../http-error.js';
import { type Command, unknownCall } from '../live-run.js';
import { jsonObject, optionalName, readBody, someText } from '../read-request.js';
import { findRun, type Services } from '../services.js';

const DECIDE_MS = 5000;

const chatRequest: z.ZodType<ChatRequest> = z.object({
  agent_id: z.string(),
  text: someText,
  session_id: optionalName,
  strategy: optionalName,
});
const confirmRequest: z.ZodType<ConfirmRequest> = z.object({
  call_id: z.string(),
  approved: z.boolean(),
  reason: z.string().optional(),
  input: jsonObject.optional(),
  run_id: optionalName,
});
const target = z
  .object({ run_id: optionalName, session_id: optionalName, agent_id: optionalName })
  .refine((body) => body.run_id ?? body.session_id, 'give a run_id or a session_id');

export function chatRoutes(services: Services) {
  const { catalog, runner, relay, store } = services;

  async function start(c: Context<Env>, watched: boolean) {
    const { agent_id, text, session_id: session, strategy } = await readBody(c, chatRequest);
    if (strategy && !catalog.isOwn(agent_id, strategy)) demand(c.var.caller, 'strategy', 'Choosing a strategy');
    const agent = await catalog.options(agent_id, strategy);
    return {
      session,
      run: await runner.start(c.var.caller, agent, text, { session, watched, metadata: { strategy } }),
    };
  }

  async function runWaitingOn(caller: Caller, call: string): Promise<string> {
    const user = visibleUser(caller, undefined);
    const waiting = new Set<string>();
    for (const status of ['running', 'paused'] as const) {
      for (const run of await store.runs.list({ user, status, limit: Infinity })) {
        if ((await runner.pending(run)).some(({ id }) => id === call)) waiting.add(run.id);
      }
    }
    const [id, other] = waiting;
    if (!id) throw unknownCall(call);
    if (other) throw refuse('conflict', `Several runs are waiting on a call "${call}": add the run_id.`);
    return id;
  }

  /** The run may pause, or another decision may resume it, at any moment. So this tries until one way is open. */
  async function decide(caller: Caller, id: string, call: string, decision: Decision): Promise<void> {
    for (const deadline = Date.now() + DECIDE_MS; Date.now() < deadline; await delay(10)) {
      const run = await findRun(services, caller, id);
      if (run.status === 'running') {
        if (await relay.send(id, { type: 'decide', call, decision })) return;
      } else if (run.status === 'interrupted') {
        throw refuse('conflict', `Run ${id} was interrupted: resume it, and it will ask again.`);
      } else if (run.status !== 'paused') throw unknownCall(call);
      else {
        try {
          return void (await runner.resume(caller, run, { approvals: { [call]: decision } }));
        } catch (error) {
          const { code } = error as { code?: string };
          const overtaken =
            code === 'session_busy' ? (await store.runs.get(id))?.status !== 'paused' : code === 'conflict';
          if (!overtaken) throw error;
        }
      }
    }
    throw refuse('conflict', `Run ${id} kept changing hands: send the decision again.`);
  }

  async function runningIn(
    { user }: Caller,
    { session_id: session, agent_id: agent }: CancelRequest,
    orPaused: boolean,
  ): Promise<RunSummary> {
    const filter = { agent, session, user: user ?? null };
    const running = await store.runs.list({ ...filter, status: 'running', limit: 2 });
    const newest = orPaused && !running.length ? await store.runs.list({ ...filter, latest: true }) : [];
    const [run, other] = [...running, ...newest.filter(({ status }) => status === 'paused')];
    if (other) throw refuse('conflict', `Several agents are busy in session "${session}": add the agent_id.`);
    if (!run) throw refuse('unknown_run', `Nothing is running in session "${session}".`);
    return run;
  }

  async function command(c: Context<Env>, to: CancelRequest, given: Command) {
    const { caller } = c.var;
    const cancels = given.type === 'cancel';
    const run = await (to.run_id ? findRun(services, caller, to.run_id) : runningIn(caller, to, cancels));
    const { id } = run;
    if ((await relay.send(id, given)) || (cancels && (await runner.withdraw(caller, run))))
      return c.json({ run_id: id } satisfies RunAck);
    const status = (await store.runs.get(id))?.status.replace('running', 'ending');
    throw refuse('conflict', `Run ${id} is not running: it is ${status}.`);
  }

  return new Hono<Env>()
    .post('/', async (c) => {
      const { run, session } = await start(c, false);
      const {
        answer: reply = '',
        status,
        reason,
        confident,
        usage,
        changes,
        plan,
        output,
        pending,
        unread,
        error,
      } = await run.done;
      const ending = { status, reason, confident, usage, changes, plan, output, pending, unread, error };
      return c.json(
        { reply, run_id: run.id, session_id: session, ...ending } satisfies ChatResponse,
        error ? 502 : 200,
      );
    })
    .post('/stream', async (c) => eventStream(c, services, (await start(c, true)).run.id))
    .post('/confirm', async (c) => {
      const { call_id, run_id, ...decision } = await readBody(c, confirmRequest);
      const id = run_id ?? (await runWaitingOn(c.var.caller, call_id));
      await decide(c.var.caller, id, call_id, decision);
      return c.json({ run_id: id } satisfies RunAck);
    })
    .post('/steer', async (c) => {
      const { text, ...to } = await readBody(c, target.safeExtend({ text: someText }));
      return command(c, to, { type: 'steer', text });
    })
    .post('/cancel', async (c) => command(c, await readBody(c, target), { type: 'cancel' }));
}
