import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAgent, defineTool, MullError, textOf } from '@mull/core';
import { openStore } from '@mull/store-sqlite';
import { scriptedModel } from '@mull/testing';
import { onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { createHandler } from '../src/index.js';

export const until = (holds) => vi.waitUntil(holds, { timeout: 20_000, interval: 10 });

export function newFile() {
  const folder = mkdtempSync(join(tmpdir(), 'mull-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'store.db');
}

/** Calls the tools that a message names after "do", and answers with their results. Else it repeats the message. */
function reply({ messages }) {
  const { content } = messages.at(-1);
  const results = content.filter(({ type }) => type === 'result');
  if (results.length) return `Got ${results.map((part) => textOf(part.content)).join(' and ')}`;
  const text = content.findLast(({ type }) => type === 'text')?.text ?? '';
  if (text === 'fail') return new MullError('auth', 'No key.');
  const calls = /^do (.*)/.exec(text)?.[1].split(' ');
  return calls
    ? { calls: calls.map((name) => ({ name, id: name, input: name === 'pay' ? { sum: 5 } : {} })) }
    : `Heard ${text}`;
}

/** An agent whose `pay` needs approval, whose `locate` runs elsewhere, and whose `work` lasts until `finish()`. */
export function clerk(options = {}, script = reply) {
  const model = scriptedModel(script);
  const seen = { paid: [], working: 0, finish: () => {} };
  const gate = new Promise((resolve) => {
    seen.finish = () => resolve('done');
  });
  const tools = [
    defineTool({
      name: 'pay',
      confirm: true,
      input: z.object({ sum: z.number() }),
      execute: ({ sum }, { context }) => `receipt-${seen.paid.push({ sum, context })}`,
    }),
    defineTool({ name: 'locate', external: true }),
    defineTool({
      name: 'work',
      async *execute() {
        seen.working++;
        yield { percent: 50 };
        yield await gate;
      },
    }),
  ];
  const lastSent = () => JSON.stringify(model.requests.at(-1).messages);
  return Object.assign(seen, {
    agent: createAgent({ name: 'clerk', model, tools, ...options }),
    model,
    lastSent,
    reply,
  });
}

/** An agent that mails Ann and then Bo, under review. */
export function reviewed() {
  const sent = [];
  const mail = defineTool({
    name: 'mail',
    readOnly: false,
    input: z.object({ to: z.string() }),
    execute: ({ to }) => `mail ${sent.push(to)}`,
  });
  const model = scriptedModel(({ messages }) => {
    const to = ['Ann', 'Bo'][messages.filter(({ content }) => content[0].type === 'result').length];
    return to ? { calls: [{ name: 'mail', input: { to } }] } : 'Done.';
  });
  return { agent: createAgent({ name: 'clerk', model, tools: [mail], review: true }), sent };
}

/** The bearer token is the user's name, and `root` is an operator. */
function authenticate({ headers }) {
  const user = headers.get('authorization')?.replace('Bearer ', '');
  return user ? { user, context: `key of ${user}`, operator: user === 'root' } : undefined;
}

/** One instance. `as(user)` is a client of it. */
export function site(agents, { store = openStore(':memory:'), ...options } = {}) {
  const logged = [];
  const handle = createHandler({
    agents: [agents].flat(),
    store,
    authenticate,
    log: (line) => logged.push(line),
    ...options,
  });
  onTestFinished(async () => {
    await handle.close({ graceMs: 0 });
    await store.close();
  });
  function as(user) {
    const send = (route, body = undefined) => {
      const [method, path] = route.split(' ');
      const url = `http://app.test/mull${path.startsWith('/v1') ? '' : '/api/v1'}${path}`;
      return handle(
        new Request(url, {
          method,
          headers: user ? { authorization: `Bearer ${user}` } : {},
          body: body && JSON.stringify(body),
        }),
      );
    };
    const call = async (route, body = undefined) => {
      const response = await send(route, body);
      return { http: response.status, ...(await response.json()) };
    };
    return {
      send,
      call,
      say: (text, session_id = undefined) => call('POST /chat', { agent_id: 'clerk', text, session_id }),
      /** Starts a streamed run, and gives its id. */
      async begin(text, session_id = undefined) {
        const response = await send('POST /chat/stream', { agent_id: 'clerk', text, session_id });
        await response.body.cancel();
        return response.headers.get('x-run-id');
      },
      /** Follows a run for as long as it runs. */
      async end(id) {
        const text = await (await send(`GET /runs/${id}/events/stream`)).text();
        return JSON.parse([...text.matchAll(/^data: (.*)$/gm)].at(-1)[1]).result;
      },
    };
  }
  return { handle, store, logged, as, ann: as('ann') };
}
