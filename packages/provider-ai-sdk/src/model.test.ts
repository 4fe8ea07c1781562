import { createAnthropic } from '@ai-sdk/anthropic';
import { createAnthropic as createAnthropicV2 } from '@ai-sdk/anthropic-2';
import { createAnthropic as createAnthropicV3 } from '@ai-sdk/anthropic-3';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createAgent, defineTool, memoryJournal } from '@mull/core';
import { providerConformance } from '@mull/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { assistant, call, generate, KEY, result, user, weather } from '../../../test/providers/adapters.js';
import { serve } from '../../../test/providers/wires.js';
import { aiSdk } from './index.js';

const claude = (create) => (baseURL, apiKey) => create({ baseURL: `${baseURL}/v1`, apiKey })('claude-haiku-4-5');
const compatible = (baseURL, apiKey) =>
  createOpenAICompatible({ name: 'mock', baseURL, apiKey, includeUsage: true, supportsStructuredOutputs: true })('m');

const PROVIDERS = {
  'Anthropic v2': ['anthropic', claude(createAnthropicV2)],
  'Anthropic v3': ['anthropic', claude(createAnthropicV3)],
  'Anthropic v4': ['anthropic', claude(createAnthropic)],
  'OpenAI-compatible v4': ['chat', compatible],
};
const image = { type: 'file', mediaType: 'image/png', data: 'UE5HLURBVEE=' };
const total = { type: 'object', properties: { total: { type: 'number' } }, required: ['total'] };

async function connect(name, script = [{ text: 'Hi.' }], options = {}) {
  const [wire, create] = PROVIDERS[name];
  const server = await serve(wire, script);
  onTestFinished(server.close);
  return { ...server, model: aiSdk(create(server.baseURL, KEY), { maxOutputTokens: 4000, ...options }) };
}

describe.each(Object.keys(PROVIDERS))('%s', (name) => {
  const [wire, create] = PROVIDERS[name];
  const checks = providerConformance({
    async connect(reply, apiKey) {
      const server = await serve(wire, [reply]);
      return { ...server, model: aiSdk(create(server.baseURL, apiKey), { maxOutputTokens: 4000 }) };
    },
  });
  for (const check of checks) test(check.name, check.run);

  test('is of the specification that it is tested for', () => {
    expect(create('http://127.0.0.1', KEY).specificationVersion).toBe(name.slice(-2));
  });

  test.each([false, true])('runs an agent, and echoes its reasoning (streaming: %s)', async (streaming) => {
    const calls = [{ id: 'c1', name: 'weather', args: '{"city":"Oslo"}' }];
    const { model, requests } = await connect(name, [{ thinking: 'Look it up.', calls }, { text: 'Wet.' }]);
    const tools = [defineTool({ ...weather, execute: ({ city }) => `Rain in ${city}` })];
    const agent = createAgent({ model, tools, journal: memoryJournal(), onEvent: streaming ? () => {} : undefined });
    const { answer, usage } = await agent.run('Weather?');
    expect(answer).toBe('Wet.');
    expect(usage).toMatchObject({ inputTokens: 100, cachedTokens: 60, outputTokens: 20, estimated: false });
    expect(requests.map(({ body }) => Boolean(body.stream))).toEqual([streaming, streaming]);
    expect(requests[1].raw).toMatch(
      wire === 'anthropic' ? /Look it up.*SIGNED-1.*Rain in Oslo/ : /Look it up.*Rain in Oslo/,
    );
  });

  test('sends images and text files, from the user and from tools', async () => {
    const { model, requests } = await connect(name);
    const notes = { type: 'file', mediaType: 'text/csv', data: btoa('a,2') };
    const messages = [
      user('Look.', image, notes),
      assistant(call('c1')),
      user(result('c1', image, notes)),
      user('So?'),
    ];
    await generate(model, { tools: [weather], messages });
    expect([image.data, '\\na,2'].map((text) => requests[0].raw.split(text).length - 1)).toEqual([2, 2]);
  });

  test('forces and forbids tools', async () => {
    const { model, requests } = await connect(name);
    for (const toolChoice of ['auto', 'required', { name: 'weather' }, 'none'])
      await generate(model, { tools: [weather], toolChoice });
    expect(requests.map(({ forced }) => forced)).toEqual([false, true, true, false]);
    expect(requests[3].toolsAllowed).toBe(false);
  });

  test('says that the server is down', async () => {
    const { model, close } = await connect(name);
    close();
    await expect(generate(model)).rejects.toMatchObject({
      code: 'unreachable',
      message: expect.stringContaining('ECONNREFUSED'),
    });
  });
});

test.each(['Anthropic v4', 'OpenAI-compatible v4'])('%s gives typed output', async (name) => {
  const { model, requests } = await connect(name, [{ text: '{"total":42}' }]);
  const result = await createAgent({ model, output: total }).run('Sum?');
  expect(result.output).toEqual({ total: 42 });
  const { output_config, response_format } = requests[0].body;
  expect((output_config?.format ?? response_format.json_schema).schema.properties).toEqual(total.properties);
});

test("OpenAI's Responses take optional arguments, and an open output schema", async () => {
  const calls = [{ id: 'c1', name: 'weather', args: '{"city":"Oslo"}' }];
  const { baseURL, requests, close } = await serve('responses', [{ calls }, { text: '{"total":42}' }]);
  onTestFinished(close);
  const model = aiSdk(createOpenAI({ baseURL, apiKey: KEY })('gpt-5-mini'), {
    providerOptions: { openai: { store: false } },
    capabilities: { outputWithTools: true },
  });
  const tools = [defineTool({ ...weather, execute: () => 'Rain' })];
  const result = await createAgent({ model, tools, output: total }).run('Sum?');
  expect(result.error ?? result.output).toEqual({ total: 42 });
  expect(requests[1].body.store).toBe(false);
});

test('passes options on, and lets a request override them', async () => {
  const options = {
    thinking: { effort: 'low' },
    topP: 0.5,
    headers: { 'x-team': 'a' },
    providerOptions: { mock: { user: 'u' } },
  };
  const { model, requests } = await connect('OpenAI-compatible v4', undefined, options);
  await generate(model, { stop: ['END'] });
  await generate(model, { thinking: { effort: 'high' }, maxOutputTokens: 9 });
  expect(model.capabilities.thinking).toBe(true);
  expect(requests).toMatchObject([
    { headers: { 'x-team': 'a' }, body: { reasoning_effort: 'low', top_p: 0.5, user: 'u', stop: ['END'] } },
    { body: { reasoning_effort: 'high', max_tokens: 9 } },
  ]);
});

test('hides a key that a server quotes under any status, and keeps the name of a model', async () => {
  const message = `No claude-haiku-4-5-20251001 for ${KEY} or AIzaSyA1234567890abcdefghijklmnopqrstuv`;
  const { model } = await connect('OpenAI-compatible v4', [{ error: { status: 400, message } }]);
  await expect(generate(model)).rejects.toThrow('No claude-haiku-4-5-20251001 for [key] or [key]');
});

test('a missing key is an auth error, and no request is made', async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { baseURL, requests } = await connect('Anthropic v4');
  await expect(generate(aiSdk(claude(createAnthropic)(baseURL)))).rejects.toMatchObject({ code: 'auth' });
  expect(requests).toEqual([]);
});

test('refuses what it cannot use', () => {
  const old = claude(createAnthropicV3)('http://127.0.0.1', KEY);
  expect(() => aiSdk('openai/gpt-5')).toThrow('gateway(name)');
  expect(() => aiSdk({ doStream() {}, specificationVersion: 'v1' })).toThrow('this model is v1');
  expect(() => aiSdk(old, { thinking: true })).toThrow('use providerOptions');
  expect(() => aiSdk(old, { apiKey: KEY })).toThrow('no option "apiKey"');
  expect(() => aiSdk(old, { topP: 2 })).toThrow('from 0 to 1');
});
