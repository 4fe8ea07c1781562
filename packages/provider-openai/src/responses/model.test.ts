import { afterEach, expect, test, vi } from 'vitest';
import { assistant, connect, generate, result, user, weather } from '../../../../test/providers/adapters.js';
import { openai } from './model.js';
import { reasoningOf } from './reasoning.js';

afterEach(() => vi.unstubAllEnvs());

test('is built without a key, and asks for one at the first call', async () => {
  const { baseURL, requests } = await connect('responses');
  vi.stubEnv('OPENAI_BASE_URL', baseURL);
  vi.stubEnv('OPENAI_API_KEY', '');
  const model = openai('gpt-6-luna');
  await expect(generate(model)).rejects.toMatchObject({
    code: 'auth',
    message: expect.stringContaining('set OPENAI_API_KEY'),
  });
  vi.stubEnv('OPENAI_API_KEY', 'from-env\n');
  await generate(model);
  expect(requests).toMatchObject([{ headers: { authorization: 'Bearer from-env' } }]);
});

test("keeps the environment's key from another server", async () => {
  vi.stubEnv('OPENAI_API_KEY', 'from-env');
  const { sent, requests } = await connect('responses', undefined, { apiKey: undefined });
  await expect(sent()).rejects.toMatchObject({ code: 'auth', message: expect.stringContaining('pass apiKey') });
  expect(requests).toEqual([]);
});

test.each([
  ['gpt-6.3-astra', false, { on: true, effort: 'low' }],
  ['gpt-6.1-sol', false, { on: true, effort: 'low' }],
  ['gpt-6-luna', false, { on: false, effort: 'none' }],
  ['gpt-6-luna', undefined, { on: true }],
  ['gpt-6-luna', { budgetTokens: 30_000 }, { on: true, effort: 'high' }],
  ['gpt-5.4', { effort: 'max' }, { on: true, effort: 'xhigh' }],
  ['gpt-5-mini', false, { on: true, effort: 'minimal' }],
  ['o3', false, { on: true, effort: 'low' }],
  ['gpt-4.1', true, { on: false }],
  ['my-deployment', false, { on: false }],
  ['my-deployment', true, { on: true, effort: 'medium' }],
])('%s with thinking %j', (model, thinking, reasoning) => expect(reasoningOf(model, thinking)).toEqual(reasoning));

test('sends item ids only while reasoning and what follows it are both there', async () => {
  const calls = [{ id: 'c1', name: 'weather', args: '{}' }];
  const { model, sent } = await connect('responses', [{ thinking: 'Hmm.', text: 'Checking.', calls }]);
  const [thinking, said, called] = (await generate(model)).content;
  const echo = async (...parts) => {
    const { input } = await sent({
      messages: [user('Go.'), assistant(...parts, { ...called, input: {} }), user(result('c1'))],
    });
    return input
      .slice(1, -1)
      .map((item) => [item.id?.split('_')[0], item.phase].filter(Boolean).join() || item.type || item.role);
  };
  expect(await echo(thinking, said)).toEqual(['rs', 'msg,commentary', 'fc']);
  expect(await echo(said)).toEqual(['commentary', 'function_call']);
  expect(await echo(thinking, 'Rewritten.')).toEqual(['assistant', 'function_call']);
});

test('stores nothing, and is strict only where the schema allows it', async () => {
  const { sent } = await connect('responses');
  expect(await sent({ output: weather.input })).toMatchObject({ store: false, text: { format: { strict: false } } });
  const { text } = await sent({ output: { ...weather.input, required: ['city', 'unit'] } });
  expect(text.format).toMatchObject({ strict: true, schema: { additionalProperties: false } });
});

test.each([
  ['rate_limit_exceeded', 'rate_limited'],
  ['invalid_image', 'bad_request'],
  ['context_length_exceeded', 'context_overflow'],
])('a response that failed with %s is %s', async (reason, code) => {
  const event = { type: 'response.failed', response: { status: 'failed', error: { code: reason, message: 'No.' } } };
  const { model } = await connect('responses', [
    { raw: { type: 'text/event-stream', text: `data: ${JSON.stringify(event)}\n\n` } },
  ]);
  await expect(generate(model, {}, { onDelta() {} })).rejects.toMatchObject({ code });
});

test('commentary is no part of the answer, and goes back as it came', async () => {
  const said = (text, phase) => ({ type: 'message', id: phase, phase, content: [{ type: 'output_text', text }] });
  const output = [said('I will weigh it.', 'commentary'), said('negative', 'final_answer')];
  const raw = { type: 'application/json', text: JSON.stringify({ status: 'completed', output }) };
  const { model, sent } = await connect('responses', [{ raw }]);
  const { content } = await generate(model);
  expect(content.map(({ type }) => type)).toEqual(['thinking', 'text']);
  const { input } = await sent({ messages: [user('Well?'), assistant(...content), user('Why?')] });
  expect(input.slice(1, 3)).toMatchObject([
    { phase: 'commentary', content: 'I will weigh it.' },
    { phase: 'final_answer' },
  ]);
});
