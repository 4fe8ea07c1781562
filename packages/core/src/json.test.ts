import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from './json.js';
import { parseLoosely } from './loose-json.js';

const { raw } = String;

test.each([
  ["{'a': 'it\\'s', b: True, c: None,}", { a: "it's", b: true, c: null }],
  ["{'a': 'it's fine'}", { a: "it's fine" }],
  ['{"a": 1 # one\n"b": "x""c": "y" d: 2}', { a: 1, b: 'x', c: 'y', d: 2 }],
  ['{“a”: “b”}', { a: 'b' }],
  ['{"a": 1 // one\n "b": /* two */ 2}', { a: 1, b: 2 }],
  ['{"a": "x" "b": [1 2 .5]}', { a: 'x', b: [1, 2, 0.5] }],
  ['{"a": "say "hi" twice"}', { a: 'say "hi" twice' }],
  ['{"a": "two\nlines" + "!"}', { a: 'two\nlines!' }],
  ['{"a": """x"""}', { a: 'x' }],
  ['{url: http://a.test/b, zip: 00123, sum: (1+2)*3}', { url: 'http://a.test/b', zip: '00123', sum: '(1+2)*3' }],
  [raw`{"a": "D:\Work\docs\plan.md"}`, { a: raw`D:\Work\docs\plan.md` }],
  [raw`{"a": "^\d+\.log$", "b": "\alpha \sqrt{2}"}`, { a: raw`^\d+\.log$`, b: raw`\alpha \sqrt{2}` }],
  ['{"a": "C:\\Users\\usr"}', { a: 'C:\\Users\\usr' }],
  ['[1790000000000000123, -9007199254740993, 1e999]', ['1790000000000000123', '-9007199254740993', '1e999']],
  ['[100000000000000000000, 9007199254740991, 0.1234567890123456789]', [1e20, 2 ** 53 - 1, 0.12345678901234568]],
])('%s is repaired', (text, value) => {
  expect(readJson(text)).toEqual(value);
});

test.each([
  raw`{"a": "E:\backup\Old.zip"}`,
  raw`{"a": "D:\Work", "b": "D:\temp"}`,
  '{"a": 10,000}',
  '{"a": }',
  '{"a": [1, 2, ...]}',
  '{"a": one, two}',
  '{"a": (1, 2)}',
  '["say "a", "b" now"]',
  '{"a": "cut',
])('%s is refused', (text) => {
  expect(readJson(text)).toBeUndefined();
});

const text = fc.string({ unit: fc.constantFrom(...'abnu0 \\"\'/,:{}[]\n+“*') });

test('valid JSON reads as JSON.parse reads it', () => {
  const value = fc.tuple(fc.jsonValue(), fc.dictionary(text, text));
  const property = fc.property(value, fc.nat(2), (given, indent) => {
    const json = JSON.stringify(given, null, indent);
    expect(parseLoosely(json)).toEqual(JSON.parse(json));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a value survives a repair of the spelling round it', () => {
  const spellings = [(json) => `{a: ${json},}`, (json) => `{'a': ${json} /* done */}`, (json) => `So: {“a”: ${json}}.`];
  const property = fc.property(fc.oneof(text, fc.jsonValue()), fc.constantFrom(...spellings), (value, spell) => {
    expect(readJson(spell(JSON.stringify(value)))).toEqual({ a: JSON.parse(JSON.stringify(value)) });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a path whose backslashes were not escaped comes through whole, or not at all', () => {
  const property = fc.property(fc.array(fc.stringMatching(/^[a-tA-Z][a-z ._]{0,6}$/)), (folders) => {
    const path = ['D:', ...folders, 'Work'].join('\\');
    expect([{ path }, undefined]).toContainEqual(readJson(`{"path": "${path}"}`));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('an integer keeps its digits', () => {
  const property = fc.property(fc.bigInt({ min: -(10n ** 21n) + 1n, max: 10n ** 21n - 1n }), (integer) => {
    expect(`${readJson(`[${integer}]`)}`).toBe(`${integer}`);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  String.raw`\frac{3}{4}`,
  String.raw`\frac{\pi}{4} \times 2`,
  String.raw`2\sqrt{3}`,
  String.raw`\beta \neq 1`,
])('LaTeX in an answer keeps its backslashes, escaped or not: %s', (answer) => {
  expect(readJson(`{"answer": "${answer}"}`)).toEqual({ answer });
  expect(readJson(JSON.stringify({ answer, steps: 'one\ntwo' }))).toEqual({ answer, steps: 'one\ntwo' });
});
