import { providerConformance } from '@mull/testing';
import OpenAI from 'openai';
import OpenAI6 from 'openai-6';
import { describe, expect, test } from 'vitest';
import { ADAPTERS, connect, generate, KEY } from '../../../test/providers/adapters.js';
import { serve } from '../../../test/providers/wires.js';

describe.each([
  ['chat', 7, OpenAI],
  ['chat', 6, OpenAI6],
  ['responses', 7, OpenAI],
  ['responses', 6, OpenAI6],
])('%s, through a client of version %i', (wire, _, Client) => {
  const checks = providerConformance({
    async connect(reply, apiKey) {
      const server = await serve(wire, [reply]);
      return { ...server, model: ADAPTERS[wire]({ client: new Client({ baseURL: server.baseURL, apiKey }) }) };
    },
  });
  for (const { name, run } of checks) test(name, run);

  test('a wrapper that gives plain promises sees each request', async () => {
    const { baseURL } = await connect(wire);
    const client = new Client({ baseURL, apiKey: KEY });
    const resource = wire === 'chat' ? client.chat.completions : client.responses;
    const [create, seen] = [resource.create.bind(resource), []];
    resource.create = async (body, options) => seen.push(!!body.stream) && (await create(body, options));
    for (const options of [{}, { onDelta() {} }]) {
      expect((await generate(ADAPTERS[wire]({ client }), {}, options)).content).toMatchObject([{ text: 'Hi.' }]);
    }
    expect(seen).toEqual([false, true]);
  });
});
