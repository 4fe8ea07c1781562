import OpenAI from 'openai';
import { expect, test, vi } from 'vitest';
import { WAIT } from '../../test/project.js';
import { serve, served, TOKEN } from '../../test/serve.js';

async function setUp(reply) {
  const site = await served(reply, { system_prompt: 'Be a clerk.' });
  const api = await serve(site);
  return { ...site, api, client: new OpenAI({ baseURL: `${api.url}/v1`, apiKey: TOKEN }) };
}

const ask = (content, more = {}) => ({ model: 'clerk', messages: [{ role: 'user', content }], ...more });

test('the official client lists, asks and streams, and ends with exactly the answer', async () => {
  const { client, server } = await setUp(({ results, text }) => {
    if (text.includes('json please')) return '```json\n{"n": 1}\n```';
    return results.length ? 'It is 4.' : { text: 'Let me look.', calls: [['echo', { text: '4' }]] };
  });
  expect((await client.models.list()).data).toMatchObject([{ id: 'clerk' }]);
  const messages = [
    { role: 'system', content: 'Use digits.' },
    { role: 'user', content: 'Hello.' },
    { role: 'assistant', content: 'Good day.' },
    { role: 'user', content: [{ type: 'text', text: '2+2?' }] },
  ];
  const expected = {
    choices: [{ message: { content: 'It is 4.' }, finish_reason: 'stop' }],
    usage: { total_tokens: 220 },
  };
  expect(await client.chat.completions.create({ model: 'clerk', messages })).toMatchObject(expected);
  expect(server.requests[0].text).toMatch(/Be a clerk.*Use digits.*Hello.*Good day.*2\+2/s);
  const stream = client.chat.completions.stream(ask('2+2?', { stream_options: { include_usage: true } }));
  expect(await stream.finalChatCompletion()).toMatchObject(expected);
  const typed = await client.chat.completions.create(ask('json please', { response_format: { type: 'json_object' } }));
  expect(typed.choices[0].message.content).toBe('{"n":1}');
});

test('failures are errors that the client does not retry, and leaving cancels', async () => {
  const { client, server, api } = await setUp(({ text }) => {
    if (text.includes('stall')) return new Promise(() => {});
    return text.includes('Settle') ? { calls: [['pay', {}]] } : { status: 400 };
  });
  const create = (...args) => client.chat.completions.create(ask(...args));
  await expect(create('Fail.')).rejects.toMatchObject({ status: 502 });
  expect(server.requests).toHaveLength(1);
  await expect(client.chat.completions.stream(ask('Fail.')).finalContent()).rejects.toThrow('Refused');
  await expect(create('Settle up.')).rejects.toMatchObject({ code: 'approval_required' });
  await expect(create('x', { model: 'clerc' })).rejects.toMatchObject({ status: 404 });
  await expect(create('x', { tools: [{ type: 'function' }] })).rejects.toThrow('tools.0.function');
  for await (const _chunk of await create('stall', { stream: true })) break;
  await vi.waitUntil(async () => (await api.json('/runs?status=cancelled')).runs.length, WAIT);
});
