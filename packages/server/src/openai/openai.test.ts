import { createAgent, MullError } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import OpenAI from 'openai';
import { expect, test } from 'vitest';
import { clerk, site } from '../../test/site.js';

const clientOf = ({ handle }, apiKey = 'ann') =>
  new OpenAI({
    baseURL: 'http://app.test/v1',
    apiKey,
    maxRetries: 0,
    fetch: (url, init) => handle(new Request(url, init)),
  }).chat.completions;
const ask = (content, more = {}) => ({ model: 'clerk', messages: [{ role: 'user', content }], ...more });
const tool = (name) => ({ type: 'function', function: { name, parameters: { type: 'object' } } });

test.each([false, true])(
  "a client's tool comes back as a call, and its result resumes the run (stream: %s)",
  async (stream) => {
    const turns = [{ calls: [{ name: 'pay', input: { sum: 1 } }] }, { calls: [{ name: 'time' }] }, 'Paid at noon.'];
    const seen = clerk({ approve: () => true }, turns);
    const app = site(seen.agent);
    const client = clientOf(app);
    const create = (request) => (stream ? client.stream(request).finalChatCompletion() : client.create(request));
    const request = ask('Pay.', { tools: [tool('time'), tool('pay')] });
    const [{ message, finish_reason }] = (await create(request)).choices;
    expect([finish_reason, message.tool_calls]).toMatchObject([
      'tool_calls',
      [{ function: { name: 'time', arguments: '{}' } }],
    ]);
    request.messages.push(message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content: '12:00' });
    expect((await create(request)).choices[0].message.content).toBe('Paid at noon.');
    expect(seen.lastSent()).toMatch(/receipt-1.*12:00/);
    expect([app.store.runs.list().length, seen.paid.length]).toEqual([1, 1]);
  },
);

test("results for another user's run, or for none, are only history", async () => {
  const seen = clerk();
  const app = site(seen.agent);
  const request = ask('do time', { tools: [tool('time')] });
  const { message } = (await clientOf(app).create(request)).choices[0];
  request.messages.push(message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content: '12:00' });
  await clientOf(app, 'bo').create(request);
  expect(seen.lastSent()).toContain('12:00');
  expect(app.store.runs.list()).toMatchObject([
    { user: 'bo', status: 'completed' },
    { user: 'ann', status: 'paused' },
  ]);
});

test('tool_choice reaches the model', async () => {
  const { agent, model } = clerk();
  const client = clientOf(site(agent));
  const tools = [tool('time'), tool('date')];
  await client.create(ask('do date', { tools, tool_choice: { type: 'function', function: { name: 'date' } } }));
  await client.create(ask('Hi', { tools, tool_choice: 'none' }));
  expect(model.requests[0]).toMatchObject({ tools: [{ name: 'date' }], toolChoice: 'required' });
  expect(model.requests[1].tools.map(({ name }) => name)).toEqual(['pay', 'locate', 'work']);
  await expect(client.create(ask('Hi', { tool_choice: 'required' }))).rejects.toMatchObject({ status: 400 });
});

test("takes images by link and at a photo's size, in the history too", async () => {
  const { agent, model } = clerk();
  const client = clientOf(site(agent));
  const image = (url) => ({ role: 'user', content: [{ type: 'image_url', image_url: { url } }] });
  const photo = (megabytes) => image(`data:image/jpeg;base64,${'A'.repeat(megabytes * 2 ** 20)}`);
  await client.create({
    model: 'clerk',
    messages: [photo(6), { role: 'assistant', content: 'A cat.' }, image('https://pictures.test/a.png?v=1')],
  });
  const files = model.requests[0].messages.flatMap(({ content }) => content.filter(({ type }) => type === 'file'));
  expect(files.map(({ mediaType, url, data }) => [mediaType, url ?? data.length])).toEqual([
    ['image/jpeg', 6 * 2 ** 20],
    ['image/png', 'https://pictures.test/a.png?v=1'],
  ]);
  await expect(client.create({ model: 'clerk', messages: [photo(33)] })).rejects.toMatchObject({ status: 413 });
});

test.each([
  ['ends', undefined, 'The first half, and the rest.'],
  ['breaks off, and is said again', 'The first half, and more.', 'The first half, and more.'],
  ['breaks off, and is said otherwise', 'Something else.', undefined],
])('text with no tool to follow it streams as it comes, and then %s', async (_name, again, expected) => {
  let goOn;
  const second = scriptedModel([again]);
  const model = {
    ...second,
    async generate(request, options) {
      if (goOn) return second.generate(request, options);
      options.onDelta('text', 'The first half, ');
      await new Promise((resolve) => {
        goOn = resolve;
      });
      if (again) throw new MullError('interrupted', 'Cut off.', { retryAfterMs: 0 });
      options.onDelta('text', 'and the rest.');
      return { content: [{ type: 'text', text: expected }], finish: 'stop' };
    },
  };
  const stream = clientOf(site(createAgent({ name: 'clerk', model }))).stream(ask('Hi'));
  stream.on('content', () => goOn());
  if (expected) expect(await stream.finalContent()).toBe(expected);
  else await expect(stream.finalContent()).rejects.toThrow('ask again');
});
