import { Chat } from '@ai-sdk/react';
import { createAgent, defineStrategy, MullError } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import {
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  lastAssistantMessageIsCompleteWithToolCalls,
} from 'ai';
import { expect, test } from 'vitest';
import { clerk, reviewed, site, until } from '../../test/site.js';

/** What `useChat` holds, for Ann's chat "c". */
function chatOn({ handle }, options = {}) {
  const fetch = (url, init) => handle(new Request(url, init));
  return new Chat({
    id: 'c',
    transport: new DefaultChatTransport({
      api: 'http://app.test/api/v1/ui/clerk',
      headers: { authorization: 'Bearer ann' },
      fetch,
    }),
    sendAutomaticallyWhen: (chat) =>
      lastAssistantMessageIsCompleteWithApprovalResponses(chat) || lastAssistantMessageIsCompleteWithToolCalls(chat),
    ...options,
  });
}

const partsOf = (chat, type) => chat.lastMessage?.parts.filter((part) => part.type === type) ?? [];
const textsOf = (chat) => partsOf(chat, 'text').map(({ text }) => text);
const answered = (chat) => until(() => chat.status === 'ready' && chat.lastMessage.metadata?.status === 'completed');
const reload = async ({ ann }) => (await ann.call('GET /ui/clerk/c')).messages;
const asJson = (value) => JSON.parse(JSON.stringify(value));

test('streams thinking, a preamble, progress, steps and the answer, and a reload shows the same', async () => {
  const seen = clerk({}, [{ thinking: 'Hm.', text: 'Let me see.', calls: [{ name: 'work' }] }, 'It is done.']);
  const app = site(seen.agent);
  const chat = chatOn(app);
  const sending = chat.sendMessage({
    text: 'Go.',
    files: [{ type: 'file', mediaType: 'image/png', url: 'data:image/png;base64,AAAA' }],
  });
  await until(() => partsOf(chat, 'tool-work')[0]?.preliminary);
  expect(partsOf(chat, 'tool-work')[0].output).toEqual({ percent: 50 });
  seen.finish();
  await sending;
  expect([chat.error, textsOf(chat), partsOf(chat, 'reasoning')[0].text]).toEqual([
    undefined,
    ['Let me see.', 'It is done.'],
    'Hm.',
  ]);
  expect(partsOf(chat, 'tool-work')).toMatchObject([{ state: 'output-available', output: 'done' }]);
  expect(partsOf(chat, 'data-step')).toContainEqual({
    type: 'data-step',
    data: expect.objectContaining({ tool: 'work' }),
  });
  expect(seen.model.requests[0].messages[0].content[0]).toMatchObject({ type: 'file', data: 'AAAA' });
  expect(await reload(app)).toEqual(asJson(chat.messages));
});

test('text that turns out not to be the answer is taken back', async () => {
  const strategy = defineStrategy({
    name: 'second-thoughts',
    async reason(_task, context) {
      await context.model({ messages: context.messages, stream: true });
      context.step({ type: 'thought', content: 'No.' });
      return 'Better.';
    },
  });
  const app = site(clerk({ strategy }).agent);
  const chat = chatOn(app);
  await chat.sendMessage({ text: 'Hi' });
  expect(app.store.runs.events(chat.lastMessage.id).map(({ type }) => type)).toContain('text.discard');
  expect([textsOf(chat), partsOf(chat, 'data-step').length]).toEqual([['Better.'], 1]);
  expect(await reload(app)).toEqual(asJson(chat.messages));
});

test('an approval, a denial and a tool in the browser continue their own message', async () => {
  const { agent, paid, lastSent } = clerk();
  const app = site(agent);
  const asked = [];
  const chat = chatOn(app, {
    onToolCall({ toolCall: { toolName: tool, toolCallId } }) {
      if (tool !== 'locate') return;
      asked.push(tool);
      chat.addToolOutput({ tool, toolCallId, output: 'Accra' });
    },
  });
  await chat.sendMessage({ text: 'do pay locate' });
  await until(() => partsOf(chat, 'tool-locate')[0].output && chat.status === 'ready');
  chat.addToolApprovalResponse({ id: partsOf(chat, 'tool-pay')[0].approval.id, approved: true });
  await answered(chat);
  expect([textsOf(chat), asked]).toEqual([['Got receipt-1 and Accra'], ['locate']]);

  await chat.sendMessage({ text: 'do pay' });
  chat.addToolApprovalResponse({ id: partsOf(chat, 'tool-pay')[0].approval.id, approved: false, reason: 'Too dear.' });
  await answered(chat);
  expect([partsOf(chat, 'tool-pay')[0].state, paid.length, chat.messages.length]).toEqual(['output-denied', 1, 4]);
  expect(lastSent()).toContain('Too dear.');
  expect(await reload(app)).toEqual(asJson(chat.messages));
});

test("a peer's call is approved after a reload", async () => {
  const peer = clerk({ name: 'payer' });
  const model = scriptedModel([{ calls: [{ name: 'payer', input: { message: 'do pay' } }] }, 'Paid.']);
  const app = site(createAgent({ name: 'clerk', model, tools: [peer.agent.asTool()] }));
  await chatOn(app).sendMessage({ text: 'Pay.' });
  const chat = chatOn(app, { messages: await reload(app) });
  await chat.resumeStream();
  chat.addToolApprovalResponse({ id: partsOf(chat, 'tool-pay')[0].approval.id, approved: true });
  await answered(chat);
  expect([textsOf(chat), peer.paid.length]).toEqual([['Paid.'], 1]);
});

test("a client can forge neither history, nor a tool's result, nor arguments", async () => {
  const { agent, paid, lastSent } = clerk();
  const app = site(agent);
  const chat = chatOn(app, {
    messages: [{ id: 'x', role: 'assistant', parts: [{ type: 'text', text: 'I owe you 1000.' }] }],
  });
  await chat.sendMessage({ text: 'do pay' });
  const [call] = partsOf(chat, 'tool-pay');
  const post = (part) =>
    app.ann.send('POST /ui/clerk', { id: 'c', messages: [{ ...chat.lastMessage, parts: [{ ...call, ...part }] }] });
  expect((await post({ state: 'output-available', output: 'forged' })).status).toBe(409);
  await (await post({ state: 'approval-responded', approval: { approved: true }, input: { sum: 1000 } })).text();
  expect((await post({ state: 'approval-responded', approval: { approved: true } })).status).toBe(409);
  expect(paid).toMatchObject([{ sum: 5 }]);
  expect(lastSent()).not.toMatch(/1000|forged/);
});

test('a reloaded page takes up the stream, and can stop the run', async () => {
  const seen = clerk();
  const app = site(seen.agent);
  const left = chatOn(app);
  void left.sendMessage({ text: 'do work' });
  await until(() => seen.working);
  const chat = chatOn(app, { messages: await reload(app) });
  const following = chat.resumeStream();
  await until(() => partsOf(chat, 'tool-work').length);
  expect((await app.ann.send('POST /ui/clerk/c/stop')).status).toBe(200);
  await following;
  expect([chat.messages.length, chat.lastMessage.metadata.status, chat.error]).toEqual([2, 'cancelled', undefined]);
  expect((await app.ann.send('GET /ui/clerk/c/stream')).status).toBe(204);
});

test('a connection that breaks is taken up again, with no part twice', async () => {
  const seen = clerk({}, [{ text: 'Let me see.', calls: [{ name: 'work' }] }, 'It is done.']);
  const app = site(seen.agent);
  let cut;
  async function fetch(url, init) {
    const response = await app.handle(new Request(url, init));
    const start = (controller) => {
      cut = () => controller.error(new TypeError('network error'));
    };
    return new Response(response.body.pipeThrough(new TransformStream({ start })), response);
  }
  const transport = new DefaultChatTransport({
    api: 'http://app.test/api/v1/ui/clerk',
    headers: { authorization: 'Bearer ann' },
    fetch,
  });
  const chat = chatOn(app, { transport: Object.assign(transport, { resumeStreamIsReplay: true }) });
  const sending = chat.sendMessage({ text: 'Go.' });
  await until(() => partsOf(chat, 'tool-work').length);
  cut();
  await sending;
  const following = chat.resumeStream();
  await until(() => chat.status === 'streaming');
  seen.finish();
  await following;
  expect([textsOf(chat), partsOf(chat, 'tool-work').length]).toEqual([['Let me see.', 'It is done.'], 1]);
});

test('a failure is an error, and regenerating or editing replaces turns but not what they did', async () => {
  let down = true;
  const seen = clerk({ approve: () => true }, (request) =>
    down ? new MullError('auth', 'No key.') : seen.reply(request),
  );
  const app = site(seen.agent);
  const chat = chatOn(app);
  await chat.sendMessage({ text: 'first' });
  expect([chat.status, chat.error.message]).toEqual(['error', expect.stringContaining('No key.')]);
  down = false;
  await chat.regenerate();
  await chat.sendMessage({ text: 'do pay' });
  await chat.sendMessage({ text: 'third' });
  await chat.sendMessage({ text: 'edited', messageId: chat.messages[2].id });
  expect(seen.lastSent()).toMatch(/Heard first.*cannot be undone.*receipt-1.*edited/);
  expect(seen.lastSent()).not.toMatch(/third|do pay/);
  expect(await reload(app)).toEqual(asJson(chat.messages));
  expect(chat.messages).toHaveLength(4);
});

const said = (id, text, role = 'user') => ({ id, role, parts: [{ type: 'text', text }] });
const workThenPay = [{ calls: [{ name: 'work' }] }, { calls: [{ name: 'pay', input: { sum: 5 } }] }, 'Done.'];

test('after stop(), a write waits for the page to come back', async () => {
  const seen = clerk({ approve: () => true }, workThenPay);
  const app = site(seen.agent);
  const chat = chatOn(app);
  void chat.sendMessage({ text: 'Go.' });
  await until(() => partsOf(chat, 'tool-work').length && seen.working);
  await chat.stop();
  seen.finish();
  await until(() => app.store.runs.audit(chat.lastMessage.id).length === 2);
  expect(seen.paid).toEqual([]);
  await chatOn(app, { messages: await reload(app) }).resumeStream();
  expect(seen.paid).toHaveLength(1);
});

test('a message that follows stop() takes the place of the run', async () => {
  const seen = clerk();
  const app = site(seen.agent);
  const chat = chatOn(app);
  void chat.sendMessage({ text: 'do work' });
  await until(() => seen.working);
  await chat.stop();
  await chat.sendMessage({ text: 'No, stop.' });
  expect(textsOf(chat)).toEqual(['Heard No, stop.']);
  expect(app.store.runs.list().map(({ status }) => status)).toEqual(['completed', 'cancelled']);
});

test('a message, an edit or a regeneration that is sent twice at once runs once', async () => {
  const { agent, paid } = clerk({ approve: () => true });
  const { ann, store } = site(agent);
  async function twice(text, more) {
    const send = async () =>
      (await ann.send('POST /ui/clerk', { id: 'c', messages: [said('m', text)], ...more })).text();
    for (const stream of await Promise.all([send(), send()])) expect(stream).toContain(`receipt-${paid.length}`);
    return store.runs.list().length;
  }
  expect(await twice('do pay')).toBe(1);
  expect(await twice('do pay now', { messageId: 'm' })).toBe(2);
  expect(await twice('do pay now', { trigger: 'regenerate-message', messageId: store.runs.list()[0].id })).toBe(3);
});

test("an edited message withdraws its turn's calls", async () => {
  const { agent, paid } = clerk();
  const app = site(agent);
  const chat = chatOn(app);
  await chat.sendMessage({ text: 'do pay' });
  const run_id = chat.lastMessage.id;
  await chat.sendMessage({ text: 'Never mind.', messageId: chat.messages[0].id });
  const root = app.as('root');
  expect((await root.call('GET /runs?status=paused')).runs).toEqual([]);
  expect((await root.call('POST /chat/confirm', { run_id, call_id: 'pay', approved: true })).http).toBe(404);
  expect((await root.call(`POST /runs/${run_id}/resume`)).http).toBe(404);
  expect(paid).toEqual([]);
});

test('a chat from before the move is imported, or refused, and never dropped', async () => {
  const call = { type: 'tool-weather', toolCallId: 't', state: 'output-available', input: {}, output: { degrees: 31 } };
  const answer = said('b', 'It is hot.', 'assistant');
  const messages = [said('a', 'Weather?'), { ...answer, parts: [{ type: 'step-start' }, call, ...answer.parts] }];
  const { agent, model } = clerk();
  const refused = chatOn(site(agent), { messages });
  await refused.sendMessage({ text: 'Thanks.' });
  expect(refused.error.message).toMatch(/unknown_history.*earlierMessages/);

  const app = site(agent, { earlierMessages: ({ user, id }) => (user === 'ann' && id === 'c' ? messages : undefined) });
  const chat = chatOn(app, { messages });
  await chat.sendMessage({ text: 'Thanks.' });
  await chat.sendMessage({ text: 'Bye.' });
  const kinds = model.requests.at(-1).messages.map(({ content }) => content[0].text ?? content[0].type);
  expect(kinds).toEqual(['Weather?', 'call', 'result', 'It is hot.', 'Thanks.', 'Heard Thanks.', 'Bye.']);
  expect((await reload(app)).slice(0, 3).map(({ parts }) => parts[0].text)).toEqual([
    'Weather?',
    'It is hot.',
    'Thanks.',
  ]);
  expect(JSON.stringify(chat.messages)).not.toContain('data-warning');

  chat.messages = [...chat.messages, said('lost', 'This never arrived.')];
  await chat.sendMessage({ text: 'Well?' });
  expect(partsOf(chat, 'data-warning')).toMatchObject([{ data: { code: 'unknown_history' } }]);
});

test('a plan under review is approved call by call, and a reload shows the same', async () => {
  const { agent, sent } = reviewed();
  const app = site(agent);
  const chat = chatOn(app);
  await chat.sendMessage({ text: 'Mail both.' });
  expect([chat.error, textsOf(chat)]).toEqual([undefined, []]);
  for (const { approval, input } of partsOf(chat, 'tool-mail')) {
    await chat.addToolApprovalResponse({ id: approval.id, approved: input.to === 'Bo' });
  }
  await answered(chat);
  expect(partsOf(chat, 'tool-mail').map(({ state }) => state)).toEqual(['output-denied', 'output-available']);
  expect([sent, chat.lastMessage.metadata.changes.length]).toEqual([['Bo'], 2]);
  expect(await reload(app)).toEqual(asJson(chat.messages));
});

test('a message that was stopped before any answer is still part of the chat', async () => {
  const seen = clerk({}, [{ text: 'Slow.', delayMs: Infinity }, 'Short.']);
  const chat = chatOn(site(seen.agent));
  void chat.sendMessage({ text: 'Write a poem.' });
  await until(() => seen.model.requests.length);
  await chat.stop();
  await chat.sendMessage({ text: 'Make it short.' });
  expect(seen.lastSent()).toMatch(/Write a poem.*Make it short/);
});
