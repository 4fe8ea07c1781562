import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answering, connect, generate, KEY } from '../../../test/providers/adapters.js';
import { openai, openaiCompatible } from './index.js';

const chunk = JSON.stringify({ choices: [{ delta: { content: 'Grüß 你' }, finish_reason: 'stop' }] });

const textFrom = async (baseURL, options) =>
  (await generate(openaiCompatible('m', { baseURL, ...options }), {}, { onDelta() {} })).content[0].text;

test.each([
  ['CRLF', `data: ${chunk}\r\n\r\ndata: [DONE]\r\n\r\n`],
  ['a byte order mark', `\ufeffdata: ${chunk}\n\n`],
  ['comments and empty events', `\n: ping\n\ndata:\n\ndata:${chunk}\n\n`],
  ['no blank line at its end', `data: ${chunk}`],
  ['no blank lines at all', `data: {"choices":[]}\ndata: ${chunk}\ndata: [DONE]\n`],
  ['blank lines before one whole reply', `\n\n  ${chunk}`],
])('a body with %s is read, in pieces that split its characters', async (_, text) => {
  const baseURL = await answering(async (_, response) => {
    const bytes = Buffer.from(text);
    for (let at = 0; at < bytes.length; at += 2) await sleep(0, response.write(bytes.subarray(at, at + 2)));
    response.end();
  });
  expect(await textFrom(baseURL)).toBe('Grüß 你');
});

test('a stream that stays open after its last event gives its reply, and is then closed', async () => {
  let closed: Promise<unknown>;
  const baseURL = await answering((_, response) => {
    closed = once(response, 'close');
    response.write(`data: ${chunk}\n\ndata: [DONE]\n\n`);
  });
  expect(await textFrom(baseURL)).toBe('Grüß 你');
  await closed;
});

test('the path goes before a query, a redirect is followed, and a header replaces ours in any case', async () => {
  const seen = [];
  const baseURL = await answering(({ url, headers }, response) => {
    seen.push([url, headers.authorization]);
    if (url === '/moved') response.end(chunk);
    else response.writeHead(307, { location: '/moved' }).end();
  });
  await textFrom(`${baseURL}/v1/?api-version=1`, { apiKey: KEY, headers: { Authorization: 'Basic abc' } });
  expect(seen).toEqual([
    ['/v1/chat/completions?api-version=1', 'Basic abc'],
    ['/moved', 'Basic abc'],
  ]);
});

test("the environment's organisation, project and headers go to the environment's address", async () => {
  const { baseURL, requests } = await connect('responses');
  onTestFinished(() => vi.unstubAllEnvs());
  const variables = { BASE_URL: baseURL, API_KEY: KEY, ORG_ID: 'o', PROJECT_ID: 'p', CUSTOM_HEADERS: 'X-A: 1\nX-B:2' };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(`OPENAI_${name}`, value);
  await generate(openai('gpt-6.2-sol'));
  const expected = { 'openai-organization': 'o', 'openai-project': 'p', 'x-a': '1', 'x-b': '2' };
  expect(requests[0].headers).toMatchObject(expected);

  vi.stubEnv('OPENAI_API_KEY', `“${KEY}”`);
  await expect(generate(openai('gpt-6.2-sol'))).rejects.toThrow('apiKey cannot go in an HTTP header');
});
