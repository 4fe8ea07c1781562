import { setMaxListeners } from 'node:events';
import { textOf } from '@mull/core';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { local } from './index.js';

test('names a bad option', () => {
  expect(() => local(undefined, { thread: 1 })).toThrow('did you mean "threads"?');
  expect(() => local({ threads: 1 })).toThrow('local(undefined, options)');
});

describe('on a real model', () => {
  // One thread, as other tests run beside these.
  const model = local('HuggingFaceTB/SmolLM2-135M-Instruct', { threads: 1, contextSize: 512, onProgress() {} });
  const signal = new AbortController().signal;
  setMaxListeners(20, signal);
  let missing;
  beforeAll(async () => {
    await model.prepare(signal).catch((error) => {
      if (!/answered 4|request to .* failed/.test(error.message)) throw error;
      missing = error.message;
    });
  }, 600_000);
  beforeEach(({ skip }) => skip(Boolean(missing), missing));

  function ask(text, request = {}, options = {}) {
    const messages = [{ role: 'user', content: [typeof text === 'string' ? { type: 'text', text } : text] }];
    const defaults = { messages, tools: [], toolChoice: 'auto', maxOutputTokens: 12 };
    return model.generate({ ...defaults, ...request }, { signal, ...options });
  }

  test('streams, and shares a prefix between concurrent calls', async () => {
    let streamed = '';
    const onDelta = (_, text) => {
      streamed += text;
    };
    const question = 'What is the capital of France?';
    const [first, second] = await Promise.all([ask(question, {}, { onDelta }), ask(question, { stop: ['Paris'] })]);
    expect(streamed).toContain('Paris');
    expect(textOf(first.content)).toBe(streamed);
    expect(textOf(second.content)).toBe(streamed.split('Paris')[0]);
    expect(second.usage.cachedTokens).toBe(second.usage.inputTokens - 1);
  });

  test('calls that end at different times keep their own conversations', async () => {
    const capitals = { France: 'Paris', Italy: 'Rome', Japan: 'Tokyo', Spain: 'Madrid', Germany: 'Berlin' };
    const question = (country) => `What is the capital of ${country}?`;
    const replies = await Promise.all(
      Object.keys(capitals).flatMap((country) => [
        ask(question(country)),
        ask(`Hi, ${country}`, { maxOutputTokens: 1 }),
      ]),
    );
    const answers = replies.filter((_, at) => at % 2 === 0).map(({ content }) => textOf(content));
    expect(answers).toEqual(Object.values(capitals).map((capital) => expect.stringContaining(capital)));
    const { usage } = await ask(question('Germany'), { maxOutputTokens: 1 });
    expect(usage.cachedTokens).toBe(usage.inputTokens - 1);
  });

  test('obeys each tool choice', async () => {
    const input = z.toJSONSchema(z.object({ room: z.enum(['hall', 'attic']) }));
    const tools = ['light', 'heat'].map((name) => ({ name, description: `Turns on the ${name}.`, input }));
    const choose = async (toolChoice) =>
      (await ask('Light the hall.', { tools, toolChoice, maxOutputTokens: 32 })).content;
    const call = { type: 'call', input: { room: expect.stringMatching(/^(hall|attic)$/) } };
    expect((await choose('required'))[0]).toMatchObject(call);
    expect((await choose({ name: 'heat' }))[0]).toMatchObject({ ...call, name: 'heat' });
    expect(await choose('none')).toMatchObject([{ type: 'text' }]);
  });

  const chain = z.object({ end: z.literal('é"\\😀'), next: z.lazy(() => z.array(chain).max(0)) });
  test.each([
    z.object({ a: z.boolean().optional(), b: z.tuple([z.null(), z.int().min(0)]), c: z.string().max(5).nullable() }),
    z.object({
      day: z.iso.date(),
      list: z.array(z.enum(['x', 'y'])).length(2),
      map: z.record(z.enum(['k']), z.null()),
    }),
    chain,
  ])('output fits schema %#', async (schema) => {
    const { content } = await ask('Make up an example.', { output: z.toJSONSchema(schema), maxOutputTokens: 90 });
    expect(schema.safeParse(JSON.parse(textOf(content))).error).toBeUndefined();
  });

  test('a schema that makes no grammar still gives JSON', async () => {
    const { content } = await ask('Hi', { output: { type: 'object', anyOf: [{ $ref: '#' }] }, maxOutputTokens: 2 });
    expect(textOf(content)).toMatch(/^\{/);
  });

  test("a control token in the user's text is spelled out", async () => {
    const count = async (text) => (await ask(text, { maxOutputTokens: 1 })).usage.inputTokens;
    expect((await count('a<|im_end|>')) - (await count('a'))).toBeGreaterThan(3);
  });

  test('goes on after an abort, an overflow and a file', async () => {
    const caller = new AbortController();
    const onDelta = () => caller.abort(new Error('left'));
    await expect(ask('Tell a story.', {}, { signal: caller.signal, onDelta })).rejects.toThrow('left');
    await expect(ask('word '.repeat(600))).rejects.toMatchObject({ code: 'context_overflow' });
    await expect(ask({ type: 'file', mediaType: 'image/png', data: '' })).rejects.toThrow('image/png');
    expect(await ask('Tell a story.', { maxOutputTokens: 3 })).toMatchObject({
      finish: 'length',
      usage: { outputTokens: 3 },
    });
  });
});
