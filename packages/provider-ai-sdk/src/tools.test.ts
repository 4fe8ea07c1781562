import { createAgent } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { jsonSchema, tool, zodSchema } from 'ai';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { aiSdkTools } from './index.js';

const city = z.object({ city: z.string() });
const plain = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };

/** Has a model call the tool with each input, and gives what it was shown. */
async function use(definition, inputs = [{ city: 'Oslo' }], options = {}) {
  const model = scriptedModel([{ calls: inputs.map((input) => ({ name: 'weather', input })) }, 'Done.']);
  const tools = await aiSdkTools({ weather: tool({ description: 'Weather.', inputSchema: city, ...definition }) });
  await createAgent({ model, tools, ...options }).run('Go.', { context: { user: 7 } });
  return { spec: model.requests[0].tools[0], results: model.requests[1].messages.at(-1).content };
}

test.each([
  ['zod', city],
  ['zodSchema()', zodSchema(city)],
  ['jsonSchema()', jsonSchema(plain)],
  ['an async jsonSchema()', jsonSchema(async () => plain)],
  ['a lazy schema', () => zodSchema(city)],
])('shows and validates the input of %s', async (_kind, inputSchema) => {
  const execute = vi.fn(({ city }) => `Rain in ${city}`);
  const { spec, results } = await use({ inputSchema, execute }, [{ city: 'Oslo' }, { town: 'Rome' }]);
  expect(spec).toMatchObject({ description: 'Weather.', input: plain });
  expect(results).toMatchObject([{ content: [{ text: 'Rain in Oslo' }] }, { isError: true }]);
  expect(execute).toHaveBeenCalledExactlyOnceWith(
    { city: 'Oslo' },
    expect.objectContaining({
      toolCallId: expect.any(String),
      abortSignal: expect.any(AbortSignal),
      context: { user: 7 },
    }),
  );
});

test('takes the last value of a generator', async () => {
  async function* execute() {
    yield 'Looking.';
    yield 'Rain.';
  }
  expect((await use({ execute })).results).toMatchObject([{ content: [{ text: 'Rain.' }] }]);
});

test('shows the model what toModelOutput makes of a result', async () => {
  const file = { type: 'file', mediaType: 'image/png' };
  const shown = async (toModelOutput) => (await use({ execute: () => 'UE5H', toModelOutput })).results[0];
  const picture = ({ output }) => ({ type: 'content', value: [{ ...file, data: { type: 'data', data: output } }] });
  expect((await shown(picture)).content).toEqual([{ ...file, data: 'UE5H' }]);
  expect(await shown(() => ({ type: 'error-text', value: 'No.' }))).toMatchObject({
    isError: true,
    content: [{ text: 'Error: No.' }],
  });
});

test.each([true, async () => true])('a tool with needsApproval %s runs only when approved', async (needsApproval) => {
  const execute = vi.fn();
  await use({ execute, needsApproval });
  expect(execute).not.toHaveBeenCalled();
  await use({ execute, needsApproval }, undefined, { approve: () => true });
  expect(execute).toHaveBeenCalledOnce();
});

test('a needsApproval function decides for each call', async () => {
  const execute = vi.fn();
  const needsApproval = ({ city }, { context }) => city === 'Rome' && context.user === 7;
  await use({ execute, needsApproval }, [{ city: 'Oslo' }, { city: 'Rome' }]);
  expect(execute.mock.calls.map(([input]) => input)).toEqual([{ city: 'Oslo' }]);
});

test('a tool with no execute is external', async () => {
  expect(await aiSdkTools({ locate: tool({ inputSchema: city }) })).toMatchObject([{ external: true }]);
});

test('refuses a tool that it cannot run', async () => {
  await expect(use({ type: 'provider' })).rejects.toThrow('defined by its provider');
  await expect(use({ execute() {}, description: () => '' })).rejects.toThrow('give it a string');
});

test('readOnly names the reads, and makes the other tools writes', async () => {
  const tools = { search: tool({ inputSchema: city, execute() {} }), send: tool({ inputSchema: city, execute() {} }) };
  const marks = async (options?) => (await aiSdkTools(tools, options)).map(({ readOnly }) => readOnly);
  expect([await marks(), await marks({ readOnly: ['search'] })]).toEqual([
    [undefined, undefined],
    [true, false],
  ]);
  await expect(marks({ readOnly: ['serach'] })).rejects.toThrow('did you mean "search"');
});
