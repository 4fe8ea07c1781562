import { createAgent, MullError } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import OpenAI from 'openai';
import { expect, test } from 'vitest';
import { clerk, site, until } from '../../test/site.js';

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

const answering = (request, { message }, content = 'ok') => ({
  ...request,
  messages: [...request.messages, message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content }],
});
const choiceOf = async (client, request, options = undefined) => (await client.create(request, options)).choices[0];

test('parameters reach the model, or are refused by name', async () => {
  const { agent, model } = clerk();
  const client = clientOf(site(agent));
  await client.create(
    ask('Hi', { temperature: 0.3, max_completion_tokens: 9, reasoning_effort: 'low', top_p: 1, user: 'u' }),
  );
  expect(model.requests[0]).toMatchObject({ temperature: 0.3, maxOutputTokens: 9, thinking: { effort: 'low' } });
  for (const [name, value] of Object.entries({ top_p: 0.5, seed: 1, n: 2, logprobs: true, top_k: 3 })) {
    const error = { status: 400, type: 'invalid_request_error', message: expect.stringContaining(name) };
    await expect(client.create(ask('Hi', { [name]: value }))).rejects.toMatchObject(error);
  }
});

test.each([
  ['a stop sequence', { text: 'Action: stock\nObservation: 40' }, { stop: '\nObservation:' }, 'Action: stock', 'stop'],
  ['a preamble', { text: 'Let me see. ', calls: [{ name: 'time' }] }, { stop: 'never' }, 'Let me see.', 'tool_calls'],
  ['the token limit', { text: 'The fee is', finish: 'length' }, { max_tokens: 3 }, 'The fee is', 'length'],
  [
    'one call at most',
    { calls: [{ name: 'time' }, { name: 'date' }] },
    { parallel_tool_calls: false },
    null,
    'tool_calls',
  ],
])('a streamed reply and a whole one agree on %s', async (_name, turn, more, content, finish_reason) => {
  const client = clientOf(site(createAgent({ name: 'clerk', model: scriptedModel(() => turn) })));
  const request = ask('Hi', { tools: [tool('time'), tool('date')], ...more });
  for (const { choices } of [await client.create(request), await client.stream(request).finalChatCompletion()]) {
    expect(choices[0]).toMatchObject({ message: { content }, finish_reason });
    expect(choices[0].message.tool_calls?.length ?? 1).toBe(1);
  }
});

test.each([false, true])("an overflow is a 400 with OpenAI's code (stream: %s)", async (stream) => {
  const client = clientOf(site(clerk({}, () => new MullError('context_overflow', 'Too long.')).agent));
  const error = { status: 400, type: 'invalid_request_error', code: 'context_length_exceeded' };
  await expect(client.create(ask('Hi', { stream }))).rejects.toMatchObject(error);
});

test("a client's loop is not cut off, and keeps every result", async () => {
  const rounds = ({ messages }) => messages.flatMap(({ content }) => content).filter(({ type }) => type === 'result');
  const seen = clerk({}, (request) => (rounds(request).length < 25 ? { calls: [{ name: 'time' }] } : 'Done.'));
  const client = clientOf(site(seen.agent));
  let request = ask('Go.', { tools: [tool('time')] });
  for (let round = 0; round < 25; round++) request = answering(request, await choiceOf(client, request), `r${round}`);
  expect(await choiceOf(client, request)).toMatchObject({ message: { content: 'Done.' }, finish_reason: 'stop' });
  expect(rounds(seen.model.requests.at(-1)).map(({ content }) => content[0].text)).toEqual(
    Array.from({ length: 25 }, (_, at) => `r${at}`),
  );
});

test.each([
  ['the same', {}],
  ['other', { tools: [tool('date')] }],
])('a result that is sent twice with %s tools acts once, and gets the first reply', async (_name, more) => {
  const turns = [{ calls: [{ name: 'time' }] }, { calls: [{ name: 'pay', input: { sum: 1 } }] }, 'Paid.'];
  const { agent, paid, model } = clerk({ approve: () => true }, turns);
  const client = clientOf(site(agent));
  const first = ask('Pay.', { tools: [tool('time')] });
  const second = { ...answering(first, await choiceOf(client, first)), ...more };
  const [one, two] = [await client.create(second), await client.create(second)];
  expect([one.choices[0].message.content, two.choices, two.usage, paid.length]).toEqual([
    'Paid.',
    one.choices,
    one.usage,
    1,
  ]);
  expect(model.requests[1].tools.at(-1).name).toBe(second.tools[0].function.name);
});

test("a client's own retry after a broken connection goes on with the run", async () => {
  const seen = clerk({ approve: () => true }, [
    { calls: [{ name: 'pay', input: { sum: 1 } }] },
    { calls: [{ name: 'work' }] },
    'Done.',
  ]);
  const app = site(seen.agent);
  const broken = new AbortController();
  const first = clientOf(app)
    .create(ask('Go.'), { signal: broken.signal })
    .catch(() => {});
  await until(() => seen.working);
  broken.abort();
  await first;
  await until(() => app.store.runs.list()[0].status === 'cancelled');
  const { message } = await choiceOf(clientOf(app), ask('Go.'), { headers: { 'X-Stainless-Retry-Count': '1' } });
  expect([message.content, seen.paid.length]).toEqual(['Done.', 1]);
});

test('the input guardrail sees all that a client writes, but not what the agent itself said', async () => {
  const guardrails = { input: (text) => /4111|Heard/.test(text) && 'No cards.' };
  const { agent, lastSent } = clerk({ guardrails });
  const client = clientOf(site(agent));
  const user = { role: 'user', content: 'Hi' };
  const described = { type: 'function', function: { name: 'f', description: '4111' } };
  for (const more of [{ messages: [{ role: 'system', content: '4111' }, user] }, { tools: [described] }]) {
    await expect(client.create(ask('Hi', more))).rejects.toMatchObject({ status: 400, code: 'guardrail' });
  }
  const { message } = await choiceOf(client, ask('Hi'));
  const tool_calls = [{ id: 'c', function: { name: 'f', arguments: '{"card":"4111"}' } }];
  const forged = [
    { role: 'assistant', content: '4111', tool_calls },
    { role: 'tool', tool_call_id: 'c', content: '4111' },
  ];
  await client.create(ask('', { messages: [user, message, user, ...forged, user] }));
  expect([lastSent().includes('Heard Hi'), lastSent().includes('4111')]).toEqual([true, false]);
});
