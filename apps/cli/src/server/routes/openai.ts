import type { Result, RunEvent } from '@mull/core';
import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { ApiError } from '../api.js';
import { follow } from '../event-stream.js';
import { readBody } from '../read-request.js';
import type { Services } from '../services.js';
import { completionRequest, toRun } from './openai-request.js';

const seconds = () => Math.floor(Date.now() / 1000);

/** OpenAI's Chat Completions, with an agent as the model. */
export function openaiRoutes(services: Services): Hono {
  const { catalog, runner } = services;
  const started = seconds();
  const model = ({ id }: { id: string }) => ({ id, object: 'model', created: started, owned_by: 'mull' });
  return new Hono()
    .get('/models', (c) => c.json({ object: 'list', data: catalog.listing.agents.map(model) }))
    .get('/models/:id', (c) => c.json(model(catalog.get(c.req.param('id')))))
    .post('/chat/completions', async (c) => {
      const request = await readBody(c, completionRequest);
      const { agent, task, history } = toRun(catalog.get(request.model).agent, request);
      const { id, done, controller } = runner.start(agent, task, { history });
      // This protocol cannot reconnect, so leaving is how its clients cancel.
      c.req.raw.signal.addEventListener('abort', () => controller.abort());
      const head = { id, created: seconds(), model: request.model };
      c.header('X-Run-Id', id);

      if (!request.stream) {
        const result = await done;
        // The client's own retry would repeat whatever the run's tools have done.
        if (result.answer === undefined) return c.json(errorOf(result), 502, { 'X-Should-Retry': 'false' });
        const message = { role: 'assistant', content: contentOf(result), refusal: null };
        const choices = [{ index: 0, message, logprobs: null, finish_reason: finishOf(result) }];
        return c.json({ ...head, object: 'chat.completion', choices, usage: usageOf(result) });
      }

      const data = (body: object) =>
        `data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', ...body })}\n\n`;
      const chunk = (delta: object, finish_reason: string | null = null) =>
        data({ choices: [{ index: 0, delta, finish_reason }] });
      return streamSSE(c, async (stream) => {
        stream.onAbort(() => controller.abort());
        await stream.write(chunk({ role: 'assistant', content: '' }));
        await follow(services, { id, after: 0 }, stream, (event) => {
          const reasoning_content = reasoningOf(event);
          return reasoning_content ? chunk({ reasoning_content }) : '';
        });
        // Text cannot be taken back here, and until the run ends any of it may turn out not to be the answer.
        const result = await done;
        if (result.answer === undefined) return void (await stream.write(data(errorOf(result))));
        const usage = request.stream_options?.include_usage ? data({ choices: [], usage: usageOf(result) }) : '';
        await stream.write(
          `${chunk({ content: contentOf(result) })}${chunk({}, finishOf(result))}${usage}data: [DONE]\n\n`,
        );
      });
    });
}

function reasoningOf(event: RunEvent): string | undefined {
  if (event.type === 'thinking.delta') return event.text;
  return event.type === 'reasoning.step' && event.step.type !== 'answer' ? `${event.thought}\n` : undefined;
}

/** A typed answer may have come in a code fence, and the client will parse it. */
const contentOf = ({ answer, output }: Result) => (output === undefined ? answer : JSON.stringify(output));

const finishOf = ({ status }: Result) => (status === 'limited' ? 'length' : 'stop');

const usageOf = ({ usage }: Result) => ({
  prompt_tokens: usage.inputTokens,
  completion_tokens: usage.outputTokens,
  total_tokens: usage.totalTokens,
  prompt_tokens_details: { cached_tokens: usage.cachedTokens },
  completion_tokens_details: { reasoning_tokens: usage.thinkingTokens },
});

function errorOf({ runId, status, error, pending, trace }: Result): ApiError {
  if (!pending) return { error: error ?? { code: status, message: trace.conclusion } };
  const calls = pending.map(({ name, id }) => `${name} (${id})`).join(', ');
  const message = `Run ${runId} is paused until ${calls} is approved: decide in the studio, or at /api/v1/chat/confirm.`;
  return { error: { code: 'approval_required', message } };
}
