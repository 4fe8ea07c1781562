import type { Result } from '@mull/core';
import { Hono } from 'hono';
import type { Env } from '../callers.js';
import { eventsOf, KEEP_ALIVE, streamOf } from '../event-stream.js';
import { readBody } from '../read-request.js';
import type { Services } from '../services.js';
import { openaiError, statusOf } from './errors.js';
import { stopsOf } from './parameters.js';
import { type Delta, Deltas, replyOf, usageOf } from './reply.js';
import { completionRequest } from './request.js';
import { setupOf } from './to-run.js';
import { turnFor } from './turn.js';

const seconds = () => Math.floor(Date.now() / 1000);
const CUT_SHORT = {
  code: 'interrupted',
  message: "The model's reply broke off, and its next attempt differs: ask again.",
};

/** OpenAI's Chat Completions, with an agent as the model. */
export function openaiRoutes(services: Services) {
  const { catalog } = services;
  const started = seconds();
  const model = ({ id }: { id: string }) => ({ id, object: 'model', created: started, owned_by: 'mull' });

  return new Hono<Env>()
    .get('/models', (c) => c.json({ object: 'list', data: catalog.infos.map(model) }))
    .get('/models/:id', (c) => c.json(model(catalog.get(c.req.param('id')))))
    .post('/chat/completions', async (c) => {
      const request = await readBody(c, completionRequest);
      const setup = setupOf(await catalog.options(request.model), request);
      const retried = Number(c.req.header('X-Stainless-Retry-Count')) > 0;
      const { id, after, before, live } = await turnFor(services, { caller: c.var.caller, request, setup, retried });
      // This protocol cannot reconnect, so leaving is how its clients cancel.
      const left = new AbortController();
      left.signal.addEventListener('abort', () => live?.controller.abort());
      c.req.raw.signal.addEventListener('abort', () => left.abort());
      if (c.req.raw.signal.aborted) left.abort();
      const head = { id, created: seconds(), model: request.model };
      c.header('X-Run-Id', id);

      // A whole reply is put together from the deltas of a streamed one, so the two hold the same.
      const deltas = new Deltas(setup.direct, stopsOf(request));
      let result: Result | undefined;
      async function* batches(): AsyncGenerator<Delta[]> {
        for await (const events of eventsOf(services, { id, after }, left.signal)) {
          const end = events.findIndex(({ type }) => type === 'reasoning.result');
          const told = (end < 0 ? events : events.slice(0, end)).flatMap((event) => deltas.of(event) ?? []);
          if (told.length || !events.length) yield told;
          const last = events[end];
          if (last?.type !== 'reasoning.result') continue;
          result = last.result;
          break;
        }
        // The store has no result of a run that it failed to record.
        result = (await live?.done) ?? result;
      }
      const replied = () => replyOf(id, result, setup.clientTools, request.parallel_tool_calls !== false);

      // A stream opens with its first delta, so that a run which fails before then gets the status of its error.
      const coming = batches();
      const first = await coming.next();
      if (!request.stream) for await (const _ of coming);
      const reply = (first.done || !request.stream) && replied();
      if (reply && 'error' in reply) {
        const status = statusOf(reply.error);
        return c.json({ error: openaiError(reply.error, status) }, status, { 'X-Should-Retry': 'false' });
      }
      if (reply && !request.stream) {
        const { answer, tool_calls, finish_reason } = reply;
        const message = { role: 'assistant', ...deltas.whole(answer), tool_calls, refusal: null };
        const choices = [
          { index: 0, message, logprobs: null, finish_reason: deltas.stopped && !tool_calls ? 'stop' : finish_reason },
        ];
        return c.json({
          ...head,
          object: 'chat.completion',
          choices,
          usage: usageOf(reply.usage, before),
          changes: reply.changes,
        });
      }

      const line = (body: object) => `data: ${JSON.stringify(body)}\n\n`;
      const data = (body: object) => line({ ...head, object: 'chat.completion.chunk', ...body });
      const chunk = (delta: object, finish_reason: string | null = null, more = {}) =>
        data({ choices: [{ index: 0, delta, finish_reason }], ...more });
      const chunks = (batch: Delta[]) => batch.map((delta) => chunk(delta)).join('');
      return streamOf(c, id, async (stream) => {
        stream.onAbort(() => left.abort());
        await stream.write(chunk({ role: 'assistant', content: null }) + chunks(first.value ?? []));
        for await (const batch of coming) await stream.write(chunks(batch) || KEEP_ALIVE);
        const reply = replied();
        if ('error' in reply)
          return void (await stream.write(line({ error: openaiError(reply.error, statusOf(reply.error)) })));
        const content = deltas.rest(reply.answer);
        if (content === undefined) return void (await stream.write(line({ error: openaiError(CUT_SHORT, 502) })));
        const tool_calls = reply.tool_calls?.map((call, index) => ({ index, ...call }));
        const usage = request.stream_options?.include_usage
          ? data({ choices: [], usage: usageOf(reply.usage, before) })
          : '';
        const finish = chunk({}, deltas.stopped && !tool_calls ? 'stop' : reply.finish_reason, {
          changes: reply.changes,
        });
        await stream.write(
          `${chunk({ content: content || (tool_calls ? undefined : ''), tool_calls })}${finish}${usage}data: [DONE]\n\n`,
        );
      });
    });
}
