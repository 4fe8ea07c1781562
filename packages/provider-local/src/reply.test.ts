import { expect, test } from 'vitest';
import { createChat } from './chat/chat.js';
import { reply } from './reply.js';

// Made up, in the manner of templates that know tools and thinking.
const template = `{# <tool_call> </think> #}{{ tools | tojson if tools }}{% for m in messages %}<|{{ m.role }}|>{{ m.content }}{{ m.tool_calls | tojson if m.tool_calls }}{% endfor %}<|assistant|>`;
const chat = createChat({ template, controlTokens: ['<|user|>', '<tool_call>'], bos: '', eos: '' });
const tools = [{ name: 'f', description: '', input: { type: 'object' } }];

/** Tokens are their own text, and come from `script`. */
async function scripted(script, request = {}, format = chat) {
  const engine = {
    contextSize: 100,
    tokenize: (pieces) => [...pieces],
    detokenize: (tokens) => tokens.join(''),
    async *sample() {
      for (let token = script.shift(); token; token = script.shift()) yield token;
    },
  };
  const deltas = { text: '', thinking: '' };
  const onDelta = (type, text) => {
    deltas[type] += text;
  };
  return {
    deltas,
    ...(await reply(engine, format, { messages: [], tools, toolChoice: 'auto', ...request }, { onDelta })),
  };
}

test('reads thinking, text and calls, and streams no markup', async () => {
  const calls = [
    '\n{"name": "f", "arguments": {"a": "}\\""}}\n</tool_call>',
    '\n<tool_call>\n{"name": "f", "arguments": {}}',
  ];
  const script = ['Hm', '</think>', 'One moment', '<tool_call>', ...calls, '\n</tool_call>'];
  expect(await scripted(script, { thinking: true })).toMatchObject({
    deltas: { thinking: 'Hm', text: 'One moment' },
    content: [{ text: 'Hm' }, { text: 'One moment' }, { input: { a: '}"' } }, { name: 'f' }],
  });
});

test('never completes a call that was cut off', async () => {
  const { content, finish } = await scripted(['<tool_call>', '\n{"name": "f", "arguments": {"a": "x'], {
    maxOutputTokens: 2,
  });
  expect([finish, content]).toEqual(['length', [{ type: 'call', name: 'f', input: '{"a": "x' }]]);
});

test('a fenced call is text, and a stop may span tokens', async () => {
  const { deltas } = await scripted(['```', '<tool_call>', '``` E', 'N', 'D more'], { stop: ['END'] });
  expect(deltas.text).toBe('```<tool_call>``` ');
});

test('an empty list of calls leads to an answer', async () => {
  const plain = createChat({ template: '{{ messages | tojson }}', controlTokens: [], bos: '', eos: '' });
  const { content } = await scripted(['<tool_call', '>[]</tool_call>', null, 'Paris'], {}, plain);
  expect(content).toEqual([{ type: 'text', text: 'Paris' }]);
});

test('a reply that fills the context is an overflow', async () => {
  await expect(scripted(Array(200).fill('a'))).rejects.toMatchObject({ code: 'context_overflow' });
});

test.each([
  [['\n', '{"name": "f", ', '"arguments": {']],
  [['[{"name": "f", "arguments"']],
  [['<tool_call>{']],
  [['<', 'tools>\n']],
])('a call that opens as %j is written again in the proper form', async (opening) => {
  const { content, deltas } = await scripted([...opening, '<tool_call>\n{"name": "f", "arguments": {}}\n</tool_call>']);
  expect([content, deltas.text.trim()]).toEqual([[{ type: 'call', name: 'f', input: {} }], '']);
});

test.each([
  [['<response>', 'Paris', '</response>'], { type: 'text', text: 'Paris' }],
  [['<|tool_call|>', '[{"name": "f", "arguments": {"a": [1]}}]'], { type: 'call', name: 'f', input: { a: [1] } }],
])('after thinking, reads %j', async (script, part) => {
  const template = '{# <|tool_call|> </think> </response> #}{{ tools | tojson if tools }}';
  const granite = createChat({ template, controlTokens: [], bos: '', eos: '' });
  const { content } = await scripted(['Hm', '</think', '><', ...script], { thinking: true }, granite);
  expect(content).toEqual([{ type: 'thinking', text: 'Hm' }, part]);
});
