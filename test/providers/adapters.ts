import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Model, ModelRequest } from '@mull/core';
import { anthropic } from '@mull/provider-anthropic';
import { ollama } from '@mull/provider-ollama';
import { openai, openaiCompatible } from '@mull/provider-openai';
import { onTestFinished } from 'vitest';
import { type Script, serve, type WireName } from './wires.js';

export const KEY = 'sk-test-0123456789';

/** The adapter for each wire, with a model's name that the wire knows. */
export const ADAPTERS: Record<WireName, (options: object, id?: string) => Model> = {
  chat: (options, id = 'mock-model') => openaiCompatible(id, options),
  responses: (options, id = 'gpt-6.2-sol') => openai(id, options),
  anthropic: (options, id = 'claude-opus-5-6') => anthropic(id, options),
  ollama: (options, id = 'mock-model') => ollama(id, options),
};

const text = (value: string) => ({ type: 'text', text: value });
export const user = (...content: (string | object)[]) => ({ role: 'user', content: content.map(toPart) });
export const assistant = (...content: (string | object)[]) => ({ role: 'assistant', content: content.map(toPart) });
export const result = (id: string, ...content: (string | object)[]) => ({
  type: 'result',
  id,
  name: 'weather',
  content: content.map(toPart),
});
export const call = (id: string) => ({ type: 'call', id, name: 'weather', input: { city: 'Oslo' } });
const toPart = (part: string | object) => (typeof part === 'string' ? text(part) : part);

export const weather = {
  name: 'weather',
  description: 'Current weather in a city.',
  input: { type: 'object', properties: { city: { type: 'string' }, unit: { type: 'string' } }, required: ['city'] },
};

/** Makes one request, as the runtime would. */
export const generate = (model: Model, request: object = {}, options: object = {}) =>
  model.generate({ messages: [user('Hello.')], tools: [], toolChoice: 'auto', ...request } as ModelRequest, {
    signal: new AbortController().signal,
    ...options,
  });

/** An adapter on a scripted server that lasts for one test. */
export async function connect(wire: WireName, script: Script = [{ text: 'Hi.' }], options: object = {}, id?: string) {
  const server = await serve(wire, script);
  onTestFinished(server.close);
  const model = ADAPTERS[wire]({ baseURL: server.baseURL, apiKey: KEY, ...options }, id);
  return {
    ...server,
    model,
    /** Makes a request, and gives the body that the server got. */
    async sent(request?: object) {
      await generate(model, request);
      return server.requests.at(-1)?.body;
    },
  };
}

/** The address of a bare server that lasts for one test, for replies that no script can describe. */
export async function answering(handle) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${Object(server.address()).port}`;
}
