import Anthropic from '@anthropic-ai/sdk';
import { afterEach, expect, test, vi } from 'vitest';
import { assistant, connect, generate, user } from '../../../test/providers/adapters.js';
import { anthropic } from './model.js';

const adaptive = { type: 'adaptive', display: 'summarized' };
const whole = (message) => ({ raw: { type: 'application/json', text: JSON.stringify(message) } });

afterEach(() => vi.unstubAllEnvs());

test("asks for a key at the first call, and keeps the environment's from another server", async () => {
  const { baseURL, requests, model: elsewhere } = await connect('anthropic', undefined, { apiKey: undefined });
  vi.stubEnv('ANTHROPIC_API_KEY', 'from-env');
  await expect(generate(elsewhere)).rejects.toMatchObject({ code: 'auth' });
  vi.stubEnv('ANTHROPIC_BASE_URL', baseURL);
  await generate(anthropic('claude-haiku-5-5'));
  expect(requests).toMatchObject([{ headers: { authorization: 'Bearer from-env' } }]);
  vi.stubEnv('ANTHROPIC_API_KEY', '');
  vi.stubEnv('ANTHROPIC_AUTH_TOKEN', '');
  await expect(generate(anthropic('claude-haiku-5-5'))).rejects.toThrow('set ANTHROPIC_API_KEY');
});

test.each([
  ['claude-opus-5-6', undefined, adaptive, undefined],
  ['claude-opus-5-6', false, adaptive, 'low'],
  ['claude-fable-5-2', { budgetTokens: 4000 }, adaptive, 'medium'],
  ['claude-sonnet-5-6', { effort: 'max' }, adaptive, 'max'],
  ['claude-sonnet-5-5', false, { type: 'between_tools' }, undefined],
  ['claude-haiku-5-5', false, { type: 'disabled' }, undefined],
  ['claude-opus-4-8', undefined, undefined, undefined],
  ['claude-sonnet-4-6', { effort: 'xhigh' }, adaptive, 'high'],
  ['claude-haiku-4-5-20251001', false, undefined, undefined],
  ['claude-haiku-4-5', { budgetTokens: 10 }, { type: 'enabled', budget_tokens: 1024 }, undefined],
  ['claude-haiku-4-5', { budgetTokens: 100_000 }, { type: 'enabled', budget_tokens: 48_000 }, undefined],
  ['a-later-model', false, adaptive, 'low'],
])('%s with thinking %j', async (id, thinking, config, effort) => {
  const body = await (await connect('anthropic', undefined, { thinking }, id)).sent();
  expect([body.thinking, body.output_config?.effort]).toEqual([config, effort]);
});

test.each([
  ['claude-opus-5-6', undefined, false],
  ['claude-sonnet-5-5', false, false],
  ['claude-haiku-5-5', true, true],
  ['claude-haiku-4-5', undefined, true],
  ['claude-haiku-4-5', true, false],
])('%s with thinking %j can be made to call a tool: %s', (id, thinking, forced) => {
  expect(anthropic(id, { thinking }).capabilities.forcedToolChoice).toBe(forced);
});

test('marks the instructions and the conversation for caching, unless told not to', async () => {
  const request = { instructions: 'Be brief.' };
  const cache_control = { type: 'ephemeral', ttl: '1h' };
  const body = await (await connect('anthropic', undefined, { cache: '1h' })).sent(request);
  expect(body).toMatchObject({ cache_control, system: [{ cache_control }] });
  expect(JSON.stringify(await (await connect('anthropic', undefined, { cache: false })).sent(request))).not.toContain(
    'cache',
  );
});

test('sends empty and redacted thinking back in order', async () => {
  const content = [
    { type: 'thinking', thinking: '', signature: 'S' },
    { type: 'redacted_thinking', data: 'R' },
    { type: 'text', text: 'Yes.' },
  ];
  const { model, sent } = await connect('anthropic', [whole({ content, stop_reason: 'end_turn' })]);
  const reply = await generate(model);
  expect(
    (await sent({ messages: [user('Go.'), assistant(...reply.content), user('On.')] })).messages[1].content,
  ).toEqual(content);
});

test('tells bounds in words, as the API cannot enforce them', async () => {
  const output = { type: 'object', properties: { n: { type: 'number', minimum: 1 } } };
  const { format } = (await (await connect('anthropic')).sent({ output })).output_config;
  expect(format.schema.properties.n).toEqual({ type: 'number', description: '{"minimum":1}' });
});

test('a schema that had to be asked for in words stays in the history that was signed', async () => {
  const { model, sent, requests } = await connect('anthropic', [{ thinking: 'Hmm.', text: '{}' }]);
  const reply = await generate(model, { output: { type: 'object', properties: { anything: {} } } });
  const { messages } = await sent({ messages: [user('Hello.'), assistant(...reply.content), user('On.')] });
  expect(messages[0].content[1].text).toContain('anything');
  expect(messages[0]).toEqual(requests[0].body.messages[0]);
});

test('a reply whose schema could not be enforced is discarded', async () => {
  const content = [{ type: 'tool_use', id: 'c1', name: 'pay', input: {} }];
  const { sent } = await connect('anthropic', [whole({ content, stop_reason: 'schema_enforcement_failed' })]);
  await expect(sent()).rejects.toMatchObject({ code: 'server_error' });
});

test("the client's betas are sent beside those in headers", async () => {
  const { baseURL, requests } = await connect('anthropic');
  const client = new Anthropic({ baseURL, apiKey: 'key', defaultHeaders: { 'Anthropic-Beta': 'one, two' } });
  await generate(anthropic('claude-opus-5-6', { client, headers: { 'anthropic-beta': 'three' } }));
  expect(requests[0].headers['anthropic-beta']).toBe('one,two,three');
});
