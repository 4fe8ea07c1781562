import { createAgent, defineTool } from '@mull/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { call, connect, generate, result, weather } from './adapters.js';
import { type Reply, WIRES, type WireName } from './wires.js';

const words = fc.constantFrom('', ' ', 'Hi.', 'Grüße 🌧', '"\\\n', '{}');
const id = fc.constantFrom('a', 'b', '', 'functions.weather:0', 'x'.repeat(80));
const part = fc.oneof(
  words.map((text) => ({ type: 'text', text })),
  words.map((text) => ({ type: 'thinking', text })),
  fc.constant({ type: 'file', mediaType: 'image/png', data: 'QUJD' }),
  id.map(call),
  fc.tuple(id, words).map(([of, text]) => result(of, text)),
);
const history = fc.array(
  fc
    .record({ role: fc.constantFrom('user', 'assistant'), content: fc.array(part, { maxLength: 4 }) })
    .map(({ role, content }) => ({ role, content: content.filter(({ type }) => role === 'user' || type !== 'file') })),
  { maxLength: 6 },
);

// The tool takes any field, so that its schema changes none.
const tool = (ran: unknown[]) =>
  defineTool({ ...weather, input: { type: 'object' }, execute: (input) => ran.push(input) });

describe.each(Object.keys(WIRES) as WireName[])('%s', (wire) => {
  test('any history becomes a valid request', async () => {
    const { model, requests } = await connect(wire);
    const agent = createAgent({ model, tools: [tool([])] });
    const property = fc.asyncProperty(history, async (messages) => {
      const { status } = await agent.run('Go on.', { history: messages as never });
      expect([requests.at(-1)?.problems, status]).toEqual([[], 'completed']);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('any chunking gives the same reply', async () => {
    let reply: Reply = {};
    const { model } = await connect(wire, () => reply);
    const property = fc.asyncProperty(fc.array(words), fc.integer({ min: 1, max: 9 }), async (said, pieceSize) => {
      reply = { text: `So ${said.join('')}`, pieceSize };
      let heard = '';
      const { content } = await generate(model, {}, { onDelta: (_type, text) => (heard += text) });
      expect([heard, content]).toMatchObject([reply.text, [{ type: 'text', text: reply.text }]]);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test('a long integer reaches a tool whole, or not at all', async () => {
    let args = '';
    const { model } = await connect(wire, (_, index) =>
      index % 2 ? { text: 'Done.' } : { calls: [{ id: 'a', name: 'weather', args }] },
    );
    const property = fc.asyncProperty(fc.bigInt({ min: 10n ** 14n, max: 10n ** 19n }), async (integer) => {
      const ran = [];
      args = `{"id":${integer}}`;
      await createAgent({ model, tools: [tool(ran)] }).run('Go.');
      const allowed = integer < 2n ** 53n ? [[`${integer}`]] : [[`${integer}`], []];
      expect(allowed).toContainEqual(ran.map((input) => `${input.id}`));
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  });
});
