import { createAgent, defineTool } from '@mull/core';
import { describe, expect, test } from 'vitest';
import { assistant, call, connect, generate, result, user, weather } from './adapters.js';
import { WIRES, type WireName } from './wires.js';

const image = (data: string) => ({ type: 'file', mediaType: 'image/png', data });
const afterTool = (...content) => [user('Go.'), assistant(call('a')), user(result('a', ...content))];

/** A server that gives `message` for any request that matches `sign`. */
const refusing = (wire: WireName, sign: RegExp, message: string, options = {}) =>
  connect(wire, ({ raw }) => (sign.test(raw) ? { error: { status: 400, message } } : { text: '{"n":7}' }), options);

const codeOf = (pending: Promise<unknown>) => pending.then(() => 'ok').catch(({ code }) => code);

describe.each(Object.keys(WIRES) as WireName[])('%s', (wire) => {
  test("a model with no vision is sent no tool's image again, and is told of it", async () => {
    const { model, requests } = await refusing(wire, /QUJD|REVG/, 'This model does not support image input.');
    const ask = (data) => codeOf(generate(model, { tools: [weather], messages: afterTool(image(data)) }));
    expect([await ask('QUJD'), await ask('QUJD'), await ask('REVG')]).toEqual(['feature_refused', 'ok', 'ok']);
    expect(requests.at(-1)?.raw).toContain('cannot be shown to you');
  });

  test('an image that is too large costs only itself', async () => {
    const { model, requests } = await refusing(wire, /QUJD/, 'The image dimensions exceed 8000 pixels');
    const ask = (data) => codeOf(generate(model, { tools: [weather], messages: afterTool(image(data)) }));
    expect([await ask('QUJD'), await ask('QUJD'), await ask('REVG')]).toEqual(['feature_refused', 'ok', 'ok']);
    expect(requests.at(-1)?.raw).toContain('REVG');
  });

  test("the user's own image is never left out", async () => {
    const { model } = await refusing(wire, /QUJD/, 'This model does not support image input.');
    const { error } = await createAgent({ model }).run([image('QUJD')] as never);
    expect(error).toMatchObject({ code: 'bad_request', message: expect.stringContaining('image input') });
  });

  test('a refused response format is asked for in words, with one warning', async () => {
    const { model, requests } = await refusing(wire, /"(response_)?format"/, 'json_schema is not available');
    const warnings = [];
    const output = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] };
    const agent = createAgent({ model, output, onEvent: (event) => event.type === 'warning' && warnings.push(event) });
    for (const task of ['One?', 'Two?']) expect((await agent.run(task)).output).toEqual({ n: 7 });
    expect([warnings.map(({ code }) => code), requests.length]).toEqual([['feature_refused'], 3]);
    expect(requests.at(-1)?.raw).toContain('JSON Schema');
  });

  test("one tool's refused schema is told in words, and the others' are kept", async () => {
    const { model, requests } = await refusing(wire, /"format":"odd"/, 'tools.1.input_schema: JSON schema is invalid');
    const odd = { name: 'odd', input: { properties: { a: { format: 'odd' } } } };
    const tools = [weather, odd].map((tool) => defineTool({ ...tool, execute: () => 1 }));
    expect((await createAgent({ model, tools }).run('Go.')).status).toBe('completed');
    expect(requests.at(-1)?.raw).toMatch(/"city":\{.*arguments must fit/);
  });
});

test.each([
  ['chat', { temperature: 0.2 }, /"temperature"/, "Unsupported value: 'temperature' does not support 0.2"],
  ['chat', { thinking: true }, /reasoning_effort/, '`reasoning_effort` is not supported with this model'],
  [
    'chat',
    { maxOutputTokens: 9 },
    /"max_tokens"/,
    "'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
  ],
  ['chat', { instructions: 'Hi.' }, /"system"/, 'System role not supported'],
  [
    'chat',
    { messages: [...afterTool('ok'), user('On.')] },
    /"ok"\},\{"role":"user/,
    "Unexpected role 'user' after role 'tool'",
  ],
  [
    'chat',
    { messages: afterTool('ok') },
    /"id":"a"/,
    'Tool call id was a but must be a-z, A-Z, 0-9, with a length of 9.',
  ],
  ['responses', { thinking: true }, /"effort"/, "Unsupported parameter: 'reasoning.effort'"],
  ['responses', { thinking: true }, /"summary"/, 'You must be verified for summaries: reasoning.summary'],
  ['anthropic', {}, /cache_control/, 'cache_control: Extra inputs are not permitted'],
  ['anthropic', { thinking: { effort: 'max' } }, /"effort"/, 'This model does not support the effort parameter.'],
] as const)('%s learns to send %j without %s', async (wire, request, sign, message) => {
  const { model } = await refusing(wire, sign, message, wire === 'chat' ? { server: 'standard' } : {});
  const together = await Promise.all([codeOf(generate(model, request)), codeOf(generate(model, request))]);
  expect([...together, await codeOf(generate(model, request))]).toEqual(['feature_refused', 'feature_refused', 'ok']);
});

test('what did not help is sent again', async () => {
  const { model, requests } = await refusing('chat', /Bad/, 'The temperature outside is too low');
  const ask = (text) => codeOf(generate(model, { temperature: 0.2, messages: [user(text)] }));
  expect([await ask('Bad'), await ask('Bad'), await ask('Good')]).toEqual(['feature_refused', 'bad_request', 'ok']);
  expect(requests.at(-1)?.body.temperature).toBe(0.2);
});

describe('stale signed thinking', () => {
  const thought = (signature) => assistant({ type: 'thinking', text: 'Hm.', opaque: { signature } }, 'Hi.');
  const messages = [user('One.'), thought('stale'), user('Two.'), thought('fresh'), user('Three.')];

  test('is left to a server that offers to drop it', async () => {
    const offer =
      'Invalid `signature` in `thinking` block. Remove it, or set prefix_mismatch_behavior to "drop_block".';
    const { model, requests } = await refusing('anthropic', /^(?!.*drop_block)/, offer);
    const ask = () => codeOf(generate(model, { messages }));
    expect([await ask(), await ask()]).toEqual(['feature_refused', 'ok']);
    expect(requests[1]?.headers['anthropic-beta']).toContain('thinking-binding-controls');
  });

  test('is otherwise taken out, even from a copy of the history, and later thinking is kept', async () => {
    const { model, sent } = await refusing('anthropic', /stale/, 'Invalid `signature` in `thinking` block');
    expect(await codeOf(generate(model, { messages: messages.slice(0, 3) }))).toBe('feature_refused');
    expect(JSON.stringify(await sent({ messages: structuredClone(messages) }))).toContain('fresh');
  });
});
