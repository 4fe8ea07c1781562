import { once } from 'node:events';
import { createServer } from 'node:http';
import { createAgent, defineTool } from '@mull/core';
import OpenAI from 'openai';
import OpenAI6 from 'openai-6';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  answering,
  assistant,
  call,
  connect,
  generate,
  result,
  user,
  weather,
} from '../../../../test/providers/adapters.js';
import { reasoningOf } from '../responses/reasoning.js';
import { openaiCompatible } from './model.js';
import { SERVERS, serverAt } from './servers.js';

const events = (chunks) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('');
const sse = (...chunks) => ({ raw: { type: 'text/event-stream', text: events(chunks) } });
const delta = (fields) => ({ choices: [{ delta: fields }] });
const end = { choices: [{ delta: {}, finish_reason: 'stop' }] };
const whole = { choices: [{ message: { content: 'Hi.' }, finish_reason: 'stop' }] };
const more = (args) => delta({ tool_calls: [{ index: 0, function: { arguments: args } }] });
const named = (args) => delta({ tool_calls: [{ index: 0, id: 'c', function: { name: 'list', arguments: args } }] });
const DIR = '{"dir":"src"}';

test.each(
  Object.entries({
    'a placeholder first': [named('{}'), more('{"dir":'), more('"src"}')],
    'a placeholder, with the name on each piece': [named('{}'), named(DIR)],
    'a placeholder last': [named(DIR), named('{}')],
    'the arguments again at the end': [named('{"dir":'), more('"src"}'), more(DIR)],
    'the whole call again': [named(DIR), named(DIR)],
    'all the arguments so far in each piece': [named('{"dir'), more('{"dir":"s'), more(DIR)],
    'the first form of a call': [delta({ function_call: { name: 'list', arguments: DIR } })],
  }),
)('%s is one call', async (_, chunks) => {
  const { model } = await connect('chat', [sse(...chunks, end), { text: 'Done.' }]);
  const ran = [];
  const list = defineTool({ name: 'list', input: { type: 'object' }, execute: (input) => ran.push(input) });
  await createAgent({ model, tools: [list], onEvent() {} }).run('Go.');
  expect(ran).toEqual([{ dir: 'src' }]);
});

test.each(
  Object.entries({
    'a stream': sse(delta({ content: 'Hi.' }), end),
    'a stream that ends with the whole message': sse(delta({ content: 'Hi.' }), whole),
    'a whole completion': { raw: { type: 'application/json', text: JSON.stringify(whole) } },
  }),
)('%s is read, whichever was asked for', async (_, reply) => {
  const { model } = await connect('chat', [reply]);
  for (const options of [{}, { onDelta() {} }]) {
    expect((await generate(model, {}, options)).content).toEqual([{ type: 'text', text: 'Hi.' }]);
  }
});

test.each([
  [{ choices: [{ usage: { prompt_tokens: 9, completion_tokens: 2 } }] }, {}],
  [{ usage: { input_tokens: 9, output_tokens: 2 } }, {}],
  [{ usage: { prompt_tokens: 9 } }, { usage: { prompt_tokens: 0, completion_tokens: 2 } }],
  [{ usage: { total_tokens: 11, completion_tokens: 2 } }, {}],
])('usage is taken from %j and %j', async (first, last) => {
  const { model } = await connect('chat', [sse(first, delta({ content: 'Hi.' }), end, last)]);
  expect((await generate(model, {}, { onDelta() {} })).usage).toMatchObject({ inputTokens: 9, outputTokens: 2 });
});

test('each service is sent what it is known to take', async () => {
  const sent = async (server, request) => (await connect('chat', undefined, { server })).sent(request);
  const messages = [user('Go.'), assistant('Hi.'), user('So?'), assistant(call('a')), user(result('a', 'ok'), 'On.')];
  expect((await sent('deepseek', { messages, tools: [weather] })).messages[1].reasoning_content).toBe('');
  const roles = (await sent('mistral', { messages, tools: [weather] })).messages.map(({ role }) => role);
  expect(roles.slice(-3)).toEqual(['tool', 'assistant', 'user']);
  expect((await sent('groq', { output: weather.input })).response_format).toEqual({ type: 'json_object' });
  for (const host of ['openai', 'cognitiveservices', 'services.ai']) {
    expect(serverAt(new URL(`https://r.${host}.azure.com`))).toBe(SERVERS.openai);
  }
  expect([true, false].map((thinking) => reasoningOf('gpt-5-pro', thinking).effort)).toEqual(['high', 'high']);
});

test.each([
  [[{ error: { message: 'The reason' } }]],
  [{ object: 'error', message: 'The reason' }],
  [{ error: { message: 'Provider returned error', metadata: { raw: '{"message":"The reason"}' } } }],
])('the reason in %j reaches the user through either SDK', async (body) => {
  const baseURL = await answering((_, response) => response.writeHead(400).end(JSON.stringify(body)));
  for (const Client of [OpenAI, OpenAI6]) {
    const model = openaiCompatible('m', { client: new Client({ baseURL, apiKey: 'mock' }) as OpenAI });
    await expect(generate(model)).rejects.toThrow('The reason');
  }
});

test("a request goes through the client's dispatcher, with Node's own timeouts lifted", async () => {
  const seen = [];
  const dispatch = (options) => {
    seen.push(options);
    throw new Error('Far enough.');
  };
  const fetchOptions = { dispatcher: { dispatch } } as never;
  const client = new OpenAI({ baseURL: 'http://127.0.0.1:8080', apiKey: 'mock', fetchOptions });
  await expect(generate(openaiCompatible('m', { client }))).rejects.toThrow('Could not reach');
  expect(seen).toMatchObject([{ headersTimeout: 0, bodyTimeout: 0 }]);
});

const json = (body) => ({ raw: { type: 'application/json', text: JSON.stringify(body) } });

test('a call in a second choice is not dropped, and a second text is not added', async () => {
  const tool_calls = [{ id: 'c', function: { name: 'list', arguments: DIR } }];
  const messages = [{ content: 'Let me look.' }, { content: 'One moment.' }, { tool_calls }];
  const { model } = await connect('chat', [
    json({ choices: messages.map((message) => ({ message, finish_reason: 'tool_calls' })) }),
  ]);
  expect((await generate(model)).content).toMatchObject([{ text: 'Let me look.' }, { name: 'list', input: DIR }]);
});

test.each([
  ['eos_token', 'stop'],
  ['model_context_window_exceeded', 'length'],
  ['sensitive', 'refusal'],
  ['network_error', 'interrupted'],
  ['a_reason_of_next_year', 'interrupted'],
])('the finish reason %s is read as %s', async (finish_reason, read) => {
  const { model } = await connect('chat', [
    json({ choices: [{ message: { content: 'The fee is 1' }, finish_reason }] }),
  ]);
  expect(
    await generate(model).then(
      ({ finish }) => finish,
      ({ code }) => code,
    ),
  ).toBe(read);
});

test('arguments that repeat the name are parsed once, however many pieces end in a brace', async () => {
  const text = JSON.stringify({ text: '}'.repeat(400) });
  const { model } = await connect('chat', [sse(...text.match(/.{1,4}/g).map(named), end)]);
  const parse = vi.spyOn(JSON, 'parse');
  const { content } = await generate(model, {}, { onDelta() {} });
  const parses = parse.mock.calls.filter(([given]) => given.startsWith('{"text"')).length;
  parse.mockRestore();
  expect([content[0].input, parses < 3]).toEqual([text, true]);
});

test('a body that never ends is cut off, and the limit is named', async () => {
  const megabyte = Buffer.alloc(1e6, ' ');
  const server = createServer((_request, response) => {
    const pour = () => response.write(megabyte);
    response.writeHead(200, { 'content-type': 'application/json' }).on('drain', pour);
    pour();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const model = openaiCompatible('m', { baseURL: `http://127.0.0.1:${server.address().port}` });
  await expect(generate(model)).rejects.toMatchObject({
    code: 'reply_too_long',
    message: expect.stringContaining('128 MB'),
  });
});
