import { afterEach, describe, expect, test, vi } from 'vitest';
import { assistant, call, connect, generate, result, user, weather } from '../../../../test/providers/adapters.js';
import { openaiCompatible } from './model.js';
import { SERVERS, serverAt } from './servers.js';

const sse = (...chunks) => ({
  raw: { type: 'text/event-stream', text: chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('') },
});
const delta = (fields) => ({ choices: [{ delta: fields }] });
const end = { choices: [{ delta: {}, finish_reason: 'stop' }] };
const piece = (index, id, name, args) => delta({ tool_calls: [{ index, id, function: { name, arguments: args } }] });

/** Reads a stream of chunks, and gives the reply with the message in which it goes back. */
async function read(...chunks) {
  const { model, sent } = await connect('chat', [sse(...chunks), { text: 'Hi.' }]);
  const reply = await generate(model, {}, { onDelta() {} });
  const parts = reply.content.map((part) => (part.type === 'call' ? { ...part, input: {} } : part));
  const results = parts.filter((part) => part.type === 'call').map(({ id }) => result(id, 'ok'));
  const echo = async () =>
    (await sent({ messages: [user('Go.'), assistant(...parts), user(...results, 'On.')] })).messages[1];
  return { ...reply, echo };
}

afterEach(() => vi.unstubAllEnvs());

test("sends a server nothing from OpenAI's environment variables", async () => {
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'private');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'Authorization: Bearer private\nX-Proxy: private');
  for (const apiKey of [undefined, '', 'own-key\n']) {
    const { sent, requests } = await connect('chat', undefined, { apiKey });
    await sent();
    expect(JSON.stringify(requests[0].headers)).not.toContain('private');
    expect(requests[0].headers.authorization).toBe(apiKey ? 'Bearer own-key' : undefined);
  }
});

test('needs a server, and is named after it', () => {
  expect(() => openaiCompatible('m')).toThrow('needs a baseURL');
  expect(openaiCompatible('m', { baseURL: 'http://127.0.0.1:81/v1' }).provider).toBe('openai-compatible@127.0.0.1:81');
});

test('a plain request holds nothing else', async () => {
  const body = await (await connect('chat')).sent({ messages: [user('One.'), user('Two.')] });
  expect(body).toEqual({ model: 'mock-model', messages: [{ role: 'user', content: 'One.\n\nTwo.' }], stream: false });
});

describe('streamed calls', () => {
  const [a, b] = ['{"n":1}', '{"n":2}'];
  test.each(
    Object.entries({
      interleaved: [
        piece(0, 'x', 'f', '{"n"'),
        piece(1, 'y', 'f', '{"n"'),
        piece(0, null, null, ':1}'),
        piece(1, null, null, ':2}'),
      ],
      'interleaved by id alone': [
        piece(null, 'x', 'f', '{"n"'),
        piece(null, 'y', 'f', '{"n"'),
        piece(null, 'x', null, ':1}'),
        piece(null, 'y', null, ':2}'),
      ],
      'with one index and no ids': [
        piece(0, '', 'f', ''),
        piece(0, '', '', a),
        piece(0, '', 'f', ''),
        piece(0, '', '', b),
      ],
      'with one id and no index': [piece(null, 'x', 'f', a), piece(null, 'x', 'f', b)],
      'with the name on every piece': [
        piece(0, 'x', 'f', '{"n"'),
        piece(0, 'x', 'f', ':1}'),
        piece(0, 'x', 'f', ''),
        piece(1, 'y', 'f', b),
      ],
      'with a new id on every piece': [piece(0, 'p', 'f', '{"n"'), piece(0, 'q', null, ':1}'), piece(1, 'r', 'f', b)],
      'with objects for arguments': [piece(0, 'x', 'f', { n: 1 }), piece(1, 'y', 'f', { n: 2 })],
    }),
  )('%s', async (_kind, chunks) => {
    expect((await read(...chunks, end)).content).toMatchObject([a, b].map((input) => ({ name: 'f', input })));
  });
});

describe('reasoning goes back as it came', () => {
  test.each(['reasoning', 'reasoning_content'])('in %s', async (field) => {
    const { echo } = await read(delta({ [field]: 'Hm' }), delta({ [field]: 'm.', content: 'Yes.' }), end);
    expect(await echo()).toEqual({ role: 'assistant', content: 'Yes.', [field]: 'Hmm.' });
  });

  test("as OpenRouter's blocks, merged by index", async () => {
    const [type, secret] = ['reasoning.text', { type: 'reasoning.encrypted', index: 0, data: 'E' }];
    const details = [
      { type, index: 0, text: 'Hm' },
      { type, index: 0, text: 'm.' },
      { type, index: 0, signature: 'S' },
      secret,
    ];
    const chunks = details.map((detail) => delta({ reasoning: detail.text, reasoning_details: [detail] }));
    const { echo } = await read(...chunks, delta({ content: 'Yes.' }), end);
    expect((await echo()).reasoning_details).toEqual([{ type, index: 0, text: 'Hmm.', signature: 'S' }, secret]);
  });

  test("as Gemini's signature, on the call that carried it", async () => {
    const extra_content = { google: { thought_signature: 'S' } };
    const signed = delta({ tool_calls: [{ id: 'y', function: { name: 'f', arguments: '{}' }, extra_content }] });
    const { echo } = await read(piece(null, 'x', 'f', '{}'), signed, end);
    expect((await echo()).tool_calls.map((sent) => sent.extra_content)).toEqual([undefined, extra_content]);
  });
});

test.each([
  [{ error: { code: 429, message: 'Slow down' } }, 'rate_limited'],
  [{ choices: [{ error: { code: 502, message: 'Upstream failed' } }] }, 'server_error'],
  [{ choices: [{ delta: {}, finish_reason: 'error' }] }, 'interrupted'],
])('an error in a stream, %j, is no answer', async (chunk, code) => {
  await expect(read(delta({ content: 'Half' }), chunk)).rejects.toMatchObject({ code });
});

test('counts thinking that only the total holds, and leaves out usage that was not given', async () => {
  const usage = { prompt_tokens: 5, completion_tokens: 2, total_tokens: 17 };
  expect((await read(end, { choices: [], usage })).usage).toMatchObject({ outputTokens: 12, thinkingTokens: 10 });
  expect((await read(end)).usage).toBeUndefined();
});

describe('kinds of server', () => {
  test.each([
    ['https://api.deepseek.com', 'deepseek'],
    ['https://generativelanguage.googleapis.com/v1beta/openai', 'gemini'],
    ['https://openrouter.ai/api/v1', 'openrouter'],
    ['https://example.com/v1', 'standard'],
    ['http://127.0.0.1:8080/v1', 'self-hosted'],
  ])('%s is %s', (url, name) => expect(serverAt(new URL(url))).toBe(SERVERS[name]));

  test.each([
    ['deepseek', false, { thinking: { type: 'disabled' } }],
    ['deepseek', { effort: 'medium' }, { thinking: { type: 'enabled' }, reasoning_effort: 'high' }],
    ['openrouter', { budgetTokens: 900 }, { reasoning: { max_tokens: 900 } }],
    ['together', true, { reasoning: { enabled: true } }],
    ['groq', { budgetTokens: 900 }, { reasoning_effort: 'low' }],
    ['standard', false, {}],
    ['self-hosted', false, { chat_template_kwargs: { enable_thinking: false } }],
    [
      'self-hosted',
      { budgetTokens: 9 },
      { chat_template_kwargs: { enable_thinking: true }, thinking_token_budget: 9, thinking_budget_tokens: 9 },
    ],
  ])('%s takes thinking %j', async (server, thinking, fields) => {
    const {
      model: _model,
      messages: _messages,
      ...rest
    } = await (await connect('chat', undefined, { server })).sent({ thinking });
    expect(rest).toEqual({ ...fields, stream: false });
  });

  test.each([
    ['deepseek', { reasoning_content: '' }],
    [
      'gemini',
      { tool_calls: [{ extra_content: { google: { thought_signature: 'skip_thought_signature_validator' } } }] },
    ],
    ['mistral', { tool_calls: [{ id: expect.stringMatching(/^[a-z\d]{9}$/) }] }],
    ['openai', { tool_calls: [{ id: expect.stringMatching(/^.{1,40}$/) }] }],
  ])("%s is sent another model's call in a form that it takes", async (server, turn) => {
    const id = `toolu_${'x'.repeat(50)}`;
    const { sent } = await connect('chat', undefined, { server });
    const { messages } = await sent({
      tools: [weather],
      messages: [user('Go.'), assistant(call(id)), user(result(id, 'ok'))],
    });
    expect(messages[1]).toMatchObject(turn);
  });

  test('DeepSeek gets JSON mode, and the schema in words', async () => {
    const body = await (await connect('chat', undefined, { server: 'deepseek' })).sent({ output: weather.input });
    expect(body.response_format).toEqual({ type: 'json_object' });
    expect(body.messages[0].content).toMatch(/JSON.*"city"/);
  });
});
