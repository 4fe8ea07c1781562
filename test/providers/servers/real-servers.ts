import { createAgent, defineTool, type Model, textOf } from '@mull/core';
import { ollama } from '@mull/provider-ollama';
import { openaiCompatible } from '@mull/provider-openai';
import { react } from '@mull/strategy-react';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { generate, user, weather } from '../adapters.js';
import { CONTEXT_SIZE, llamaServer, MODEL, ollamaServer } from './launch.js';

const options = { temperature: 0, maxOutputTokens: 64 };
const onOllama = (baseURL: string) => ollama(MODEL, { baseURL, contextSize: CONTEXT_SIZE, ...options });
const onLlama = (baseURL: string) => openaiCompatible(MODEL, { baseURL, ...options });
const ask = (question: string) => ({ instructions: 'Be brief.', messages: [user(question)] });
const counting = ask('Count from 1 to 200, with commas between the numbers.');

describe.each([
  ['ollama serve', ollamaServer, onOllama],
  ['llama-server', llamaServer, onLlama],
] as const)('%s', (name, start, connect) => {
  let server: Awaited<ReturnType<typeof start>>;
  let model: Model;
  beforeAll(async () => {
    server = await start();
    model = connect(server.baseURL);
  });
  afterAll(() => server?.stop());

  test.each([false, true])('answers with usage, listening: %s', async (listening) => {
    const onDelta = vi.fn();
    const reply = await generate(model, ask('What is the capital of France?'), listening ? { onDelta } : {});
    const answer = reply.content.find((part) => part.type === 'text')?.text;
    expect(answer).toContain('Paris');
    expect(reply.finish).toBe('stop');
    expect(reply.usage?.inputTokens).toBeGreaterThan(10);
    expect(reply.usage?.outputTokens).toBeGreaterThan(0);
    expect(onDelta.mock.calls.map(([, text]) => text).join('')).toBe(listening ? answer : '');
  });

  test('stops at the output limit, and at a stop string', async () => {
    expect((await generate(model, { ...counting, maxOutputTokens: 4 })).finish).toBe('length');
    const { content, finish } = await generate(model, { ...counting, stop: [','] });
    expect(finish).toBe('stop');
    expect(textOf(content.filter((part) => part.type === 'text'))).toMatch(/^[^,]+$/);
  });

  test('keeps to an output schema', async () => {
    const output = { type: 'object', properties: { city: { enum: ['Paris', 'Rome'] } }, required: ['city'] };
    const { content } = await generate(model, { ...ask('What is the capital of Italy? Answer in JSON.'), output });
    expect(JSON.parse(textOf(content.filter((part) => part.type === 'text')))).toEqual({ city: 'Rome' });
  });

  test('takes a thinking setting that the model has no use for', async () => {
    const reply = await generate(model, { ...counting, maxOutputTokens: 2, thinking: { budgetTokens: 1000 } });
    expect(reply.usage?.outputTokens).toBe(2);
  });

  test('aborts in the middle of a stream', async () => {
    const controller = new AbortController();
    const reply = generate(model, counting, { signal: controller.signal, onDelta: () => controller.abort() });
    await expect(reply).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('reports a full context, and drops nothing', async () => {
    const reply = generate(model, ask('one two three '.repeat(CONTEXT_SIZE)));
    await expect(reply).rejects.toMatchObject({ code: 'context_overflow' });
  });

  test.runIf(name === 'ollama serve')('says how to pull a missing model', async () => {
    await expect(generate(ollama('absent', { baseURL: server.baseURL }))).rejects.toThrow('run `ollama pull absent`.');
  });

  test.runIf(name === 'llama-server')('calls the tool that it is made to', async () => {
    const tools = [weather, { ...weather, name: 'population', description: 'How many people live in a city.' }];
    const { content } = await generate(model, {
      ...ask('What is the weather in Oslo?'),
      tools,
      toolChoice: { name: 'population' },
    });
    expect(content).toContainEqual(expect.objectContaining({ type: 'call', name: 'population' }));
  });

  test.each([false, true])('runs an agent that uses a tool, listening: %s', async (listening) => {
    const execute = vi.fn(({ city }) => `It is 17 degrees in ${city}.`);
    const input = z.object({ city: z.string() });
    const agent = createAgent({
      model,
      strategy: react(),
      instructions: 'You are a helpful assistant.',
      tools: [defineTool({ name: 'get_temperature', description: 'The temperature in a city now.', input, execute })],
    });
    const run = await agent.run('What is the temperature in Oslo?', listening ? { onEvent: vi.fn() } : {});
    expect(run).toMatchObject({ status: 'completed', answer: expect.stringContaining('17') });
    expect(execute.mock.calls[0]?.[0]).toEqual({ city: 'Oslo' });
  });
});
