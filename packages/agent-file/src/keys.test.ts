import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { folder } from '../test/folder.js';
import { modelServer } from '../test/model-server.js';
import { loadAgent } from './index.js';
import { keyFor } from './keys.js';

const NAMES = ['ANTHROPIC', 'OPENAI', 'GROQ', 'TOGETHER', 'OLLAMA', 'VLLM', 'OPENAI_COMPATIBLE', 'GATEWAY'];

beforeEach(() => {
  for (const name of NAMES) vi.stubEnv(`${name}_API_KEY`, `key-of-${name}.`);
});
afterEach(() => void vi.unstubAllEnvs());

async function keysSent(llm, options = {}) {
  const server = await modelServer(() => ({ status: 400 }));
  const file = { id: 'a', builtins: [], llm: { ...server.llm, ...llm } };
  const { agent } = await loadAgent(folder({ 'SOUL.yaml': file }), options);
  const { error } = await agent.run('Hi');
  return { error, keys: server.requests.map((request) => JSON.stringify(request).match(/(?<=key-of-)\w+/g)) };
}

test.each(['anthropic', 'openai', 'groq', 'together', 'ollama', 'vllm', 'openai-compatible'])(
  '%s gets its own key and no other',
  async (provider) => {
    expect((await keysSent({ provider })).keys).toEqual([[provider.toUpperCase().replace('-', '_')]]);
  },
);

test('api_key_env names another variable', async () => {
  expect((await keysSent({ provider: 'openai', api_key_env: 'GATEWAY_API_KEY' })).keys).toEqual([['GATEWAY']]);
});

test.each(['anthropic', 'openai', 'groq', 'together'])('%s loads with no key, and sends nothing', async (provider) => {
  const variable = `${provider.toUpperCase()}_API_KEY`;
  vi.stubEnv(variable, '');
  const error = { code: 'auth', message: expect.stringContaining(variable) };
  expect(await keysSent({ provider })).toMatchObject({ keys: [], error });
});

test("a vendor's key is not for another host or provider", () => {
  const groq = 'https://api.groq.com/openai/v1';
  const gateway = 'https://gateway.example/v1';
  expect(keyFor({ provider: 'openai', base_url: groq })).toEqual({ lack: expect.stringContaining('api_key_env') });
  expect(keyFor({ provider: 'openai', base_url: 'https://api.openai.com.example' }).apiKey).toBeUndefined();
  expect(keyFor({ provider: 'ollama', base_url: gateway })).toEqual({});
  const api_key_env = 'OPENAI_API_KEY';
  expect(() => keyFor({ provider: 'groq', api_key_env })).toThrow(/no other provider/);
  expect(() => keyFor({ provider: 'openai', base_url: groq, api_key_env })).toThrow(/no other provider/);
  expect(() => keyFor({ provider: 'vllm', base_url: gateway, api_key_env })).toThrow(/no other provider/);
  expect(keyFor({ provider: 'openai', base_url: gateway, api_key_env }).apiKey).toBe('key-of-OPENAI.');
  expect(keyFor({ provider: 'vllm', base_url: groq, api_key_env: 'GROQ_API_KEY' }).apiKey).toBe('key-of-GROQ.');
});

test("Ollama's key does not follow OLLAMA_HOST to another machine", () => {
  vi.stubEnv('OLLAMA_HOST', 'gpu.example:11434');
  expect(keyFor({}).apiKey).toBeUndefined();
});
