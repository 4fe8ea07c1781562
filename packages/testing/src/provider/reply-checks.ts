import type { Message, ModelReply, Part } from '@mull/core';
import { ensure, ensureSame } from '../check.js';
import type { ProviderCheck } from './session.js';

const GREETING = 'Grüße aus Oslo 🌧';
const CITIES = ['Oslo', 'Rome'];
const CALLS = CITIES.map((city, at) => ({ id: `c${at + 1}`, name: 'weather', args: JSON.stringify({ city }) }));
const AWKWARD = { city: ' D:\\Work\\new "</x>" 🌧\n', code: '007', rest: [{}, null, 0.1] };
const WEATHER = {
  name: 'weather',
  description: 'Current weather in a city.',
  input: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
};

const said = ({ content }: ModelReply, type: 'text' | 'thinking') =>
  content.map((part) => (part.type === type ? part.text : '')).join('');
const words = (text: string) => [{ type: 'text' as const, text }];

const finishes = (finish: 'length' | 'refusal'): ProviderCheck => ({
  name: `reports the finish "${finish}"`,
  needs: finish === 'refusal' ? finish : undefined,
  reply: { text: 'The tot', finish },
  verify: async ({ ask }) => ensureSame('finish', (await ask()).finish, finish, "map the server's reason to it"),
});

export const REPLY_CHECKS: ProviderCheck[] = [
  {
    name: 'describes itself',
    reply: {},
    async verify({ model: { contract, provider, id, capabilities } }) {
      ensure(contract === 1 && provider && id, 'A model needs contract: 1, a provider and an id.');
      for (const key of ['tools', 'forcedToolChoice', 'thinking', 'outputWithTools'] as const) {
        ensure(typeof capabilities?.[key] === 'boolean', `capabilities.${key} is not set: make it true or false.`);
      }
    },
  },
  {
    name: 'gives text',
    reply: { text: GREETING },
    async verify({ ask, heard, streaming, requests }) {
      const reply = await ask({ instructions: 'Be brief.' });
      const given = { text: said(reply, 'text'), finish: reply.finish };
      ensureSame('reply', given, { text: GREETING, finish: 'stop' }, 'pass on what the server sent');
      if (streaming) ensureSame('The streamed text', heard.text, GREETING, 'give each piece to onDelta, once');
      ensureSame('The number of requests', requests.length, 1, 'make exactly one');
      ensure(/Be brief\./.test(`${requests[0]?.raw}`), 'The instructions were not sent: send request.instructions.');
    },
  },
  {
    name: 'keeps thinking apart from text',
    needs: 'thinking',
    reply: { thinking: 'Think it over.', text: GREETING },
    async verify({ ask, heard, streaming }) {
      const reply = await ask();
      const expected = { thinking: 'Think it over.', text: GREETING };
      const given = { thinking: said(reply, 'thinking'), text: said(reply, 'text') };
      ensureSame('reply', given, expected, 'give thinking as a part of its own');
      if (streaming) ensureSame('deltas', heard, expected, "give thinking to onDelta as 'thinking'");
    },
  },
  {
    name: 'reports usage',
    needs: 'usage',
    reply: { text: 'Hi.', usage: { inputTokens: 50, outputTokens: 10 } },
    async verify({ ask }) {
      const { inputTokens, outputTokens } = (await ask()).usage ?? {};
      const fix = 'count all input, cached or not, and all output, thinking included';
      ensureSame('usage', { inputTokens, outputTokens }, { inputTokens: 50, outputTokens: 10 }, fix);
    },
  },
  {
    name: 'carries parallel calls and their results through a round',
    needs: 'tools',
    reply: { thinking: 'Both cities.', text: 'Checking.', calls: CALLS },
    async verify({ ask, model, requests }) {
      const { content } = await ask({ tools: [WEATHER] });
      ensure(requests[0]?.raw.includes(WEATHER.description), 'The tools were not sent: send request.tools.');
      const parts = content.map((part, at) =>
        part.type === 'call'
          ? {
              ...part,
              id: part.id ?? `id${at}`,
              input: typeof part.input === 'string' ? JSON.parse(part.input) : part.input,
            }
          : part,
      );
      const calls = parts.filter((part) => part.type === 'call');
      const expected = CITIES.map((city) => ({ name: 'weather', input: { city } }));
      const given = calls.map(({ name, input }) => ({ name, input }));
      ensureSame('calls', given, expected, 'give every call, in order');

      const results = calls.map(
        ({ id, name }, at): Part => ({
          type: 'result',
          id,
          name,
          content: words(at ? 'no such city' : 'drizzle'),
          isError: at > 0,
        }),
      );
      const messages: Message[] = [
        { role: 'user', content: words('Hello.') },
        // As a journal would give it back.
        { role: 'assistant', content: JSON.parse(JSON.stringify(parts)), model: `${model.provider}/${model.id}` },
        { role: 'user', content: results },
      ];
      const before = JSON.stringify(messages);
      await ask({ tools: [WEATHER], messages });
      const sent = /Oslo.*drizzle.*no such city/s.test(`${requests[1]?.raw}`);
      ensure(sent, 'The next request lacks the calls or their results: send both, in order.');
      ensure(JSON.stringify(messages) === before, "The request's messages were changed: build your own from them.");
    },
  },
  {
    name: 'changes no value in the arguments of a call',
    needs: 'tools',
    reply: { calls: [{ id: 'c1', name: 'weather', args: JSON.stringify(AWKWARD) }] },
    async verify({ ask }) {
      const { input } = (await ask({ tools: [WEATHER] })).content.find((part) => part.type === 'call') ?? {};
      const given = typeof input === 'string' ? JSON.parse(input) : input;
      ensureSame('input', given, AWKWARD, 'give the arguments as they came, and leave repairs to the runtime');
    },
  },
  finishes('length'),
  finishes('refusal'),
];
