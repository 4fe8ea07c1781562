import type { ContentPart, Decision, PendingCall, RunEvent } from '@mull/core';
import { openSession } from '@mull/store';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { RunAck } from '../api.js';
import type { Env } from '../callers.js';
import { follow, streamOf } from '../event-stream.js';
import { FILE_URL, fileAt } from '../file-part.js';
import { refuse } from '../http-error.js';
import { list, name, parse, readBody } from '../read-request.js';
import { findRun, type Services } from '../services.js';
import { type Chunk, Chunks, toolCallIdOf } from './chunks.js';
import { messagesOf, openingOf, shownTurns } from './messages.js';
import { takeTurn } from './new-turn.js';

const chatId = name.min(1);
const chatRequest = z.object({
  id: chatId,
  messages: list(z.object({ id: name, role: z.string(), parts: list(z.unknown(), 10_000) }), 100_000).refine(
    ({ length }) => length,
    'must not be empty',
  ),
  trigger: z.string().optional(),
  messageId: z.string().nullish(),
});
const userPart = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({
    type: z.literal('file'),
    mediaType: z.string(),
    filename: z.string().optional(),
    url: z.string().regex(FILE_URL),
  }),
]);
const toolPart = z.object({
  toolCallId: z.string(),
  state: z.string(),
  approval: z.object({ approved: z.boolean().optional(), reason: z.string().optional() }).optional(),
  output: z.unknown().optional(),
  errorText: z.string().optional(),
});

const UNKNOWN_MESSAGE = {
  type: 'data-warning',
  data: {
    code: 'unknown_history',
    message: 'The message before this one is not in the session, so the model did not see it.',
  },
};

const frames = (chunks: Chunk[]) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('');

/**
 * The AI SDK's `useChat`. A chat is a session, and an assistant message is a run. The client sends the whole chat each
 * time, and all that is taken from it is the user's new message, or answers to the calls that a run is waiting on.
 */
export function useChatRoutes(services: Services) {
  const { catalog, runner, relay, store } = services;

  function keyOf(c: Context<Env>, id = parse(z.object({ chat: chatId }), c.req.param()).chat) {
    return { id, agent: catalog.get(c.req.param('agent') ?? '').id, user: c.var.caller.user };
  }

  async function newestTurn(c: Context<Env>) {
    const { id: session, agent, user = null } = keyOf(c);
    return (await store.runs.list({ agent, session, user, limit: 1 }))[0];
  }

  /** `earlier` are the events that the client has been told of. */
  function stream(c: Context, id: string, earlier: RunEvent[] = [], notes: Chunk[] = []): Response {
    const chunks = new Chunks();
    for (const event of earlier) chunks.of(event);
    c.header('X-Vercel-AI-UI-Message-Stream', 'v1');
    return streamOf(c, id, async (out) => {
      await out.write(
        frames([{ type: 'start', messageId: id, messageMetadata: { runId: id, status: 'running' } }, ...notes]),
      );
      await follow(services, { id, after: earlier.length }, out, (event) => frames(chunks.of(event)));
      await out.write(`${frames(chunks.end(id))}data: [DONE]\n\n`);
    });
  }

  return new Hono<Env>()
    .post('/:agent', async (c) => {
      const { caller } = c.var;
      const { id, messages, trigger, messageId } = await readBody(c, chatRequest);
      const key = keyOf(c, id);
      const named = trigger === 'regenerate-message' ? undefined : messages.find((each) => each.id === messageId);
      const message = named ?? (messages.at(-1) as (typeof messages)[0]);

      if (message.role === 'assistant') {
        const run = await findRun(services, caller, message.id);
        if (run.user !== key.user || run.agent !== key.agent || run.metadata.session !== id) {
          throw refuse('unknown_run', `Chat "${id}" has no message "${message.id}".`);
        }
        const answers = answersIn(message.parts, await runner.pending(run));
        const earlier = await store.runs.events(run.id, { shared: true });
        await runner.resume(caller, run, answers, { unwatched: true, chat: true });
        return stream(c, run.id, earlier);
      }

      const task = parse(z.object({ role: z.literal('user'), parts: list(userPart, 10_000) }), message).parts.map(
        (part): ContentPart => (part.type === 'text' ? part : fileAt(part.url, part.mediaType, part.filename)),
      );
      if (!task.some((part) => part.type === 'file' || /\S/.test(part.text)))
        throw refuse('bad_request', 'The message is empty.');
      const turn = await takeTurn(services, caller, key, {
        id: message.id,
        task,
        earlier: messages.slice(0, messages.indexOf(message)),
        again: trigger === 'regenerate-message' ? 'regenerated' : named && 'edited',
        answerId: messageId ?? undefined,
      });
      const opening = openingOf(await store.runs.get(turn.id));
      return stream(c, turn.id, [], turn.unknown ? [UNKNOWN_MESSAGE, ...opening] : opening);
    })
    .get('/:agent/:chat', async (c) => {
      const { limit } = parse(z.object({ limit: z.coerce.number().int().min(1).max(500).default(50) }), c.req.query());
      const messages: object[] = [];
      for (const { id } of shownTurns(await openSession(store, keyOf(c)).turns()).slice(-limit)) {
        messages.push(...messagesOf(await store.runs.export(id, { shared: true })));
      }
      return c.json({ messages });
    })
    .get('/:agent/:chat/stream', async (c) => {
      const turn = await newestTurn(c);
      // Told again, a call that waits for the browser reaches the `onToolCall` of a page that has been reloaded.
      const open = turn && (turn.status === 'running' || (await runner.pending(turn)).some(({ external }) => external));
      return open ? stream(c, turn.id, [], openingOf(turn)) : c.body(null, 204);
    })
    .post('/:agent/:chat/stop', async (c) => {
      const turn = await newestTurn(c);
      const stopped =
        turn && ((await relay.send(turn.id, { type: 'cancel' })) || (await runner.withdraw(c.var.caller, turn)));
      return stopped ? c.json({ run_id: turn.id } satisfies RunAck) : c.body(null, 204);
    });
}

/** Only a call that waits for approval can be approved, and only one that waits for a result can be given one. */
function answersIn(parts: unknown[], pending: PendingCall[]) {
  const given = parts.flatMap((part) => toolPart.safeParse(part).data ?? []);
  const [approvals, results] = [new Map<string, Decision>(), new Map<string, unknown>()];
  for (const call of pending) {
    const { state, approval, output, errorText } =
      given.findLast(({ toolCallId }) => toolCallId === toolCallIdOf(call)) ?? {};
    if (call.external && state === 'output-available') results.set(call.id, output);
    else if (call.external && state === 'output-error') results.set(call.id, new Error(errorText));
    else if (!call.external && state === 'approval-responded' && approval?.approved !== undefined) {
      approvals.set(call.id, { approved: approval.approved, reason: approval.reason });
    }
  }
  if (!approvals.size && !results.size)
    throw refuse('conflict', 'The message answers no call that is waiting: reload the chat.');
  return { approvals: Object.fromEntries(approvals), results: Object.fromEntries(results) };
}
