import { fileURLToPath } from 'node:url';
import { Ollama } from 'ollama';
import { afterEach, expect, test, vi } from 'vitest';
import { connect, generate, user } from '../../../test/providers/adapters.js';
import { ollama } from './model.js';

afterEach(() => vi.unstubAllEnvs());

test.each([
  [404, "model 'qwen3' not found", 'model_not_found', 'has no model "qwen3": run `ollama pull qwen3`.'],
  [400, 'qwen3 does not support tools', 'bad_request', "react({ protocol: 'text' })"],
  [500, 'no user query found in messages', 'context_overflow', 'shorten the input'],
])('%i %s has a way out', async (status, message, code, wayOut) => {
  const { sent } = await connect('ollama', [{ error: { status, message } }], {}, 'qwen3');
  await expect(sent()).rejects.toMatchObject({ code, message: expect.stringContaining(wayOut) });
});

test.each([
  ['qwen3', undefined, undefined],
  ['qwen3', true, true],
  ['qwen3', false, false],
  ['qwen3', { budgetTokens: 1000 }, 'low'],
  ['gpt-oss:20b', false, 'low'],
  ['plain-model', true, undefined],
])('%s with thinking %j', async (id, thinking, think) => {
  expect((await (await connect('ollama', undefined, { thinking }, id)).sent()).think).toBe(think);
});

test('keeps its context size beside extra model options', async () => {
  const { sent } = await connect('ollama', undefined, {
    contextSize: 2048,
    keepAlive: '1m',
    extraBody: { options: { seed: 1 } },
  });
  expect(await sent()).toMatchObject({ keep_alive: '1m', shift: false, options: { num_ctx: 2048, seed: 1 } });
});

test('finds the server by OLLAMA_HOST, or by the address of its other protocol', async () => {
  const { baseURL, requests } = await connect('ollama');
  await generate(ollama('qwen3', { baseURL: `${baseURL}/v1` }));
  vi.stubEnv('OLLAMA_HOST', new URL(baseURL).host);
  await generate(ollama('qwen3'));
  expect(requests).toHaveLength(2);
});

test("a ready client does not take an image's data for a path", async () => {
  const { baseURL, requests } = await connect('ollama');
  const data = fileURLToPath(import.meta.url);
  const model = ollama('qwen3', { client: new Ollama({ host: baseURL }) });
  await generate(model, { messages: [user({ type: 'file', mediaType: 'image/png', data })] });
  expect(requests[0].body.messages[0].images).toEqual([data]);
});

test('an abort ends only its own request', async () => {
  const { model } = await connect('ollama', ({ raw }) => ({
    text: 'Some words.',
    cut: raw.includes('Wait') ? 'stall' : undefined,
  }));
  const controller = new AbortController();
  const stalled = generate(model, { messages: [user('Wait.')] }, { signal: controller.signal, onDelta() {} }).catch(
    (error) => error,
  );
  const other = await generate(model, {}, { onDelta: () => controller.abort() });
  expect(other.content).toMatchObject([{ text: 'Some words.' }]);
  expect(await stalled).toBe(controller.signal.reason);
});
