import { describe, expect, test } from 'vitest';
import { markupReaderFor, readReply } from './reply.js';

const tools = [{ name: 'calculator', description: '', input: { type: 'object' } }];
const call = { messages: [], tools };
const readers = { true: await markupReaderFor(call, true), false: await markupReaderFor(call, false) };
const read = (part, markup = true) =>
  readReply({ content: [part], finish: 'stop' }, call, readers[markup]).map((one) => {
    if (one.type === 'call') return one.problem ? `problem with ${one.name}` : [one.name, one.input];
    return one.type === 'text' ? one.text : one.type;
  });
const said = (text, markup = true) => read({ type: 'text', text }, markup);
const called = (input, name = 'calculator') => read({ type: 'call', name, input });
const sum = ['calculator', { expression: '2+2' }];

describe('a try at a call is never the answer', () => {
  test.each([
    'calculator{"expression":"2+2"}',
    'calculator\n{"expression":"2+2"}',
    'calculator\n{"expression": "2+2"} \n\nThat makes 5.',
    'calculator {\n  "expression": "2+2"\n}\n\nAnswer: 5',
    'calculator(expression="2+2")\n**Result:** 5\nAnswer: 5',
    'Answer: calculator(expression="2+2")',
    '**Final Answer:** calculator({"expression":"2+2"})',
    '```python\ncalculator(expression="2+2")\n```',
    '```json\n{"name":"calculator","arguments":{"expression":"2+2"}}\n```',
    '{"action":"calculator","action_input":{"expression":"2+2"}}',
    '{"tool_calls":[{"function":{"name":"calculator","arguments":"{\\"expression\\":\\"2+2\\"}"}}]}',
    'functools[{"name":"calculator","arguments":{"expression":"2+2"}}]',
    '>>>calculator\n{"expression":"2+2"}',
    'assistantcommentary to=functions.calculator json{"expression":"2+2"}',
    '<tool>{"tool":"calculator","args":{"expression":"2+2"}}</tool>',
  ])('%j runs', (text) => expect(said(text)).toEqual([sum]));

  test.each([
    'Answer: calculator(2 + 2)',
    'calculator{"expression":"2+',
    '<calculator><expression>2+2</expression></calculator>',
    'I will work it out.\ncalculator(expression="2+2")',
    'I will use calculator{"expression":"2+2"}',
    'So.\n{"name":"calculator","arguments":{"expression":"2+2"}}',
    'So.\n{"name":"calculator","arguments":{"expression":"2+2"}}\n\nAnswer: 5',
    'calculator(2 + 2)\nAnswer: 5',
    '1. Add them:\n   {"name": "calculator", "arguments": {"expression": "2+2"}}\n2. That gives 5.',
  ])('%j goes back to the model', (text) => expect(said(text).at(-1)).toBe('problem with calculator'));

  test.each([
    'I used the calculator (twice).',
    'You can call calculator(expression="2+2").',
    'calculator(2 + 2) gave 4.',
    'calculator(2 + 2)\nThat gave 4 (exactly)',
    'Call it so:\n```\ncalculator(expression="2+2")\n```',
    'Call it so: `calculator{"expression":"2+2"}`',
    'Tool: calculator',
    '{"name":"calculator","price":3}',
    '{"calculator":{"price":3}}',
    'abacus(expression="2+2")',
    'Split the reply on </think> and keep the rest.',
    'Our schema:\n<TOOL_RESULT>ok</TOOL_RESULT>\nThat is all of it.',
  ])('%j stays whole', (text) => expect(said(text)).toEqual([text]));
});

test('markup is text where the API leaks none', () => {
  expect(said('<think>a</think>b', false)).toEqual(['<think>a</think>b']);
});

test('a token in a name, and the echoes of a gateway, are passed over', () => {
  const json = '{"expression":"2+2"}';
  expect(called(json, 'calculator<|channel|>commentary')).toEqual([sum]);
  for (const input of [`{}${json}`, `${json}{}`, json + json]) expect(called(input)).toEqual([sum]);
  expect(called(`${json}{"expression":"3"}`)).toEqual(['problem with calculator']);
});

test('arguments that were spoiled on the way never run', () => {
  const spoiled = [JSON.parse('{"ids":[1790000000000000123]}'), '{"path":"C:\\temp\\new"}', '{"tex":"\\frac{1}{2}"}'];
  for (const input of spoiled) expect(called(input)).toEqual(['problem with calculator']);
  const sound = { mass: 6.022e23, text: 'Q:\nwhy?\tright' };
  expect(called(sound)).toEqual([['calculator', sound]]);
});
