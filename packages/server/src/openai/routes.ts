import { Hono } from 'hono';
import type { Caller, Env } from '../callers.js';
import { follow, streamOf } from '../event-stream.js';
import { refuse } from '../http-error.js';
import { readBody } from '../read-request.js';
import type { Services } from '../services.js';
import { callIdOf, runIdOf } from './client-tools.js';
import { Deltas, replyOf, textIsFinal, usageOf } from './reply.js';
import { type CompletionRequest, completionRequest, toRun, trailingResults } from './request.js';

const seconds = () => Math.floor(Date.now() / 1000);
const CUT_SHORT = {
  code: 'interrupted',
  message: "The model's reply broke off, and its next attempt differs: ask again.",
};

/** OpenAI's Chat Completions, with an agent as the model. */
export function openaiRoutes(services: Services) {
  const { catalog, runner, store } = services;
  const started = seconds();
  const model = ({ id }: { id: string }) => ({ id, object: 'model', created: started, owned_by: 'mull' });

  /** Results go back to the run that asked for them, which knows what the client was never shown: its plan, its own calls. */
  async function resume(caller: Caller, request: CompletionRequest) {
    const given = trailingResults(request);
    const id = [...given.keys()].map(runIdOf).find(Boolean);
    const stored = id ? await store.runs.get(id) : undefined;
    if (stored?.status !== 'paused' || stored.user !== caller.user || stored.agent !== request.model) return undefined;
    const pending = await runner.pending(stored);
    if (!pending.some((call) => given.has(callIdOf(call)))) return undefined;
    const missing = pending.map(callIdOf).find((call) => !given.has(call));
    if (missing) throw refuse('bad_request', `messages: no tool message answers the call ${missing}.`);
    const results = Object.fromEntries(pending.map((call) => [call.id, given.get(callIdOf(call))]));
    const earlier = await store.runs.events(stored.id);
    const run = await runner.resume(caller, stored, { results }, false);
    const before = earlier.findLast((event) => event.type === 'reasoning.result')?.result.usage;
    return { run, clientTools: (stored.metadata.clientTools ?? []) as string[], after: earlier.length, before };
  }

  async function start(caller: Caller, request: CompletionRequest) {
    const { agent, task, history, clientTools } = toRun(await catalog.options(request.model), request);
    const run = await runner.start(caller, agent, task, {
      history,
      metadata: clientTools.length ? { clientTools } : {},
    });
    return { run, clientTools, after: 0, before: undefined };
  }

  return new Hono<Env>()
    .get('/models', (c) => c.json({ object: 'list', data: catalog.infos.map(model) }))
    .get('/models/:id', (c) => c.json(model(catalog.get(c.req.param('id')))))
    .post('/chat/completions', async (c) => {
      const request = await readBody(c, completionRequest);
      const { run, clientTools, after, before } =
        (await resume(c.var.caller, request)) ?? (await start(c.var.caller, request));
      const { id, done, controller } = run;
      // This protocol cannot reconnect, so leaving is how its clients cancel.
      c.req.raw.signal.addEventListener('abort', () => controller.abort());
      if (c.req.raw.signal.aborted) controller.abort();
      const head = { id, created: seconds(), model: request.model };
      c.header('X-Run-Id', id);

      if (!request.stream) {
        const result = await done;
        const reply = replyOf(result, clientTools);
        // The client's own retry would repeat whatever the run's tools have done.
        if ('error' in reply) return c.json(reply, 502, { 'X-Should-Retry': 'false' });
        const { finish_reason, ...said } = reply;
        const choices = [
          { index: 0, message: { role: 'assistant', ...said, refusal: null }, logprobs: null, finish_reason },
        ];
        return c.json({ ...head, object: 'chat.completion', choices, usage: usageOf(result, before) });
      }

      const data = (body: object) =>
        `data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', ...body })}\n\n`;
      const chunk = (delta: object | undefined, finish_reason: string | null = null) =>
        delta ? data({ choices: [{ index: 0, delta, finish_reason }] }) : '';
      const deltas = new Deltas(
        textIsFinal(run.agent.options, clientTools) && !request.response_format?.type.startsWith('json'),
      );
      return streamOf(c, id, async (stream) => {
        stream.onAbort(() => controller.abort());
        await stream.write(chunk({ role: 'assistant', content: '' }));
        await follow(services, { id, after }, stream, (event) => chunk(deltas.of(event)));
        const result = await done;
        const reply = replyOf(result, clientTools);
        if ('error' in reply) return void (await stream.write(data(reply)));
        const content = reply.content === null ? '' : deltas.rest(reply.content);
        if (content === undefined) return void (await stream.write(data({ error: CUT_SHORT })));
        const tool_calls = reply.tool_calls?.map((call, index) => ({ index, ...call }));
        const usage = request.stream_options?.include_usage
          ? data({ choices: [], usage: usageOf(result, before) })
          : '';
        await stream.write(
          `${chunk({ content, tool_calls })}${chunk({}, reply.finish_reason)}${usage}data: [DONE]\n\n`,
        );
      });
    });
}
