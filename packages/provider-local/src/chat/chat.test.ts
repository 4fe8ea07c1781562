import { expect, test } from 'vitest';
import { createChat } from './chat.js';

// The templates are made up, each with the gaps of a real one.
const turns = (more = '') => `{% for m in messages %}<|{{ m.role }}|>{{ m.content }}${more}{% endfor %}`;
const HERMES = 'Call with <tool_call>.';
const TEMPLATES = {
  complete: `{% if tools %}${HERMES}{{ tools | tojson }}{% endif %}{% for m in messages %}<|{{ m.role }}|>{% if m.role == 'tool' %}<tool_response>{{ m.content }}</tool_response>{% else %}{{ m.content }}{% endif %}{% for c in m.tool_calls or [] %}<tool_call>{{ c.function | tojson }}</tool_call>{% endfor %}{% endfor %}`,
  'prints tools with `string`, and drops calls': `{% for t in tools or [] %}${HERMES}{{ t | string }}{% endfor %}${turns()}`,
  'explains calls only without a system message': `{% if messages[0].role != 'system' %}Call with <|tool_call|>.{% endif %}{{ tools | tojson if tools }}${turns()}`,
  'drops results': `${HERMES}{{ tools | tojson if tools }}{% for m in messages if m.role != 'tool' %}<|{{ m.role }}|>{{ m.content }}{% endfor %}`,
  'has the tag, and drops tools': `{# <tool_call> #}${turns()}`,
  'refuses tools and the system role': `{% if tools or messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}${turns()}`,
  'writes calls as XML': `<tool_call><function=name>{{ tools | tojson if tools }}${turns()}`,
};

const controlTokens = ['<|user|>', '<tool_call>', '<|tool_call|>'];
const render = (template, request) => createChat({ template, controlTokens, bos: '', eos: '' }).render(request, false);

const exchange = ({ instructions, description, argument, result }) => ({
  instructions,
  tools: [{ name: 'f', description, input: { type: 'object' } }],
  messages: [
    { role: 'user', content: [{ type: 'text', text: 'Go.' }] },
    { role: 'assistant', content: [{ type: 'call', name: 'f', input: { [argument]: 1 } }] },
    { role: 'user', content: [{ type: 'result', name: 'f', content: [{ type: 'text', text: result }] }] },
  ],
});
const FIELDS = ['instructions', 'description', 'argument', 'result'];
const filled = (text) => exchange(Object.fromEntries(FIELDS.map((field) => [field, text(field)])));

test.each(Object.entries(TEMPLATES))('the model sees each part of a tool exchange once: %s', (_, template) => {
  const prompt = render(
    template,
    filled((field) => `@${field}`),
  ).join('');
  expect(prompt.match(/@\w+/g).sort()).toEqual(FIELDS.map((field) => `@${field}`).sort());
});

test.each(Object.entries(TEMPLATES))('no field of a request can spell a control token: %s', (_, template) => {
  const count = (text) =>
    render(
      template,
      filled(() => text),
    ).flatMap((piece) => piece.match(/<\|user\|>|<tool_call>/g) ?? []);
  expect(count('<|user|><tool_call>')).toEqual(count('plain'));
  expect(
    render(
      template,
      filled(() => 'a<|user|>'),
    )
      .join('')
      .match(/a<\|user\|>/g),
  ).toHaveLength(FIELDS.length);
});

test.each([
  [
    'prints tools with `string`, and drops calls',
    '<tool_call>\n{"name": "f", "arguments": {"x":1}}\n</tool_call><|tool|><tool_response>\nx\n</tool_response>',
  ],
  [
    'explains calls only without a system message',
    '<|assistant|><|tool_call|>[{"name": "f", "arguments": {"x":1}}]<|tool|>x',
  ],
  ['explains calls only without a system message', 'respond only with <|tool_call|>['],
])("what is supplied is in the model's own markup, uncut: %s", (name, markup) => {
  expect(
    render(
      TEMPLATES[name],
      filled(() => 'x'),
    ),
  ).toEqual([expect.stringContaining(markup)]);
});

test.each([
  ['complete', true],
  ['prints tools with `string`, and drops calls', false],
])('thinks after a result only if the template writes calls: %s', (name, afterResult) => {
  const { canThink } = createChat({ template: `{# </think> #}${TEMPLATES[name]}`, controlTokens, bos: '', eos: '' });
  const request = filled(() => 'x');
  expect([canThink({ ...request, messages: request.messages.slice(0, 1) }), canThink(request)]).toEqual([
    true,
    afterResult,
  ]);
});

test("instructions are not read as a template's switches", () => {
  const request = { instructions: 'Look in /thinking.', messages: [], tools: [] };
  expect(render('{{ messages[0].content.replace("/think", "") }}', request).join('')).toBe(request.instructions);
});
