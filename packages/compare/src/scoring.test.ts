import { expect, it } from 'vitest';
import { finalNumberText, readNumber } from './numbers.js';
import { scorerFor } from './scoring.js';

it.each([
  ['That leaves 30 - 8 = 22 seats, worth $44.', 44],
  ['A rent of **$12,500.00**', 12500],
  ['The answer is 96 pages in 1 day.', 96],
  ['The answer is 7 * 3 = 21 crates. That took 2 steps.', 21],
  ['**Final answer:**\n\n42 over 7 days', 42],
  ['\\boxed{1{,}200} after 3 tries', 1200],
  ['#### 72', 72],
  ['#### 1. Add\nSo 5 in all', 5],
  ['The answer is unclear. Perhaps 3 or 4', 4],
  ['It fell to -$5', -5],
  ['It is −3.5 °C', -3.5],
  ['10-4', 4],
  ['An area of 25 m^2', 25],
  ['An area of 25 m²', 25],
  ['12 kg of CO2', 12],
  ['\\frac{3}{4}', 0.75],
  ['Es sind 3,5 Liter', 3.5],
  ['1, 2, 3', 3],
  ['About 6.02e23', 6.02e23],
  ['25%', 25],
  ['(18)', 18],
  ['{"answer":7,"steps":2}', 7],
  ['答案：４２，共 3 步', 42],
  ['Respuesta: 7 en 2 pasos', 7],
  ['No idea.', undefined],
])('finds the number in %j', (reply, number) => expect(readNumber(finalNumberText(reply))).toBe(number));

it.each([
  ['1,234', 1234],
  ['1.234,5', 1234.5],
  ['0,125', 0.125],
  ['1\u202f200,50 €', 1200.5],
  ["1'200", 1200],
  ['12,34,567', 1234567],
  ['($12)', -12],
  ['1.2E+03', 1200],
  ['', undefined],
  ['1/0', undefined],
  ['1/2/2024', undefined],
  ['0x10', undefined],
  ['12 apples', undefined],
])('reads the expected number %j', (text, number) => expect(readNumber(text)).toBe(number));

it.each([
  ['exact', ' **paris**.\n', 'Paris', true],
  ['exact', 'It is Paris', 'Paris', false],
  ['exact', 'C', 'C++', false],
  ['exact', '5', '.5', false],
  ['exact', 'NYC', ['New York', 'nyc'], true],
  ['exact', '```json\n{"b":1,"a":2}\n```', { a: 2, b: 1 }, true],
  ['exact', 'True', true, true],
  ['exact', 'So $\\boxed{\\dfrac{\\sqrt{3}}{2}}$', 'Halving gives $\\boxed{\\frac{\\sqrt{3}}{2}}$.', true],
  ['exact', 'It must be.\nAnswer: B', '(B)', true],
  ['exact', 'It must be.\nAnswer: C', '(B)', false],
  ['numeric', 'The answer is 2000.', 'That is 250 * 8 = <<250*8=2000>>2000 jars.\n#### 2,000', true],
  ['numeric', 'The answer is 250.', 'That is 250 * 8 = <<250*8=2000>>2000 jars.\n#### 2,000', false],
  ['contains', 'It is  NEW\nYork, I think', 'new york', true],
  ['contains', 'I know', 'no', false],
  ['contains', '15, 5.5 or 0.5', '5', false],
  ['contains', 'It is 5.', 5, true],
  ['contains', 'Use C++ (or not)', 'c++ (', true],
  ['contains', '首都は東京です', '東京', true],
  ['numeric', '0.3333333', '1/3', true],
  ['numeric', '0.33', '1/3', false],
  ['numeric', '10000001', 10000000, false],
  ['numeric', 'None', 0, false],
  ['numeric', '0', 0, true],
  ['numeric', 'It is 121932631112635270.', '121932631112635269', false],
  ['numeric', 'It is 121,932,631,112,635,269.', '121932631112635269', true],
  ['numeric', 'It is 1e18', '1000000000000000000', true],
  ['exact', '121932631112635270', '121932631112635269', false],
  ['exact', '{"time":"7 PM","people":null,"date":"today"}', { time: '7 pm' }, 0.5],
  ['exact', '{"people":""}', {}, true],
  ['exact', 'Nothing.', {}, false],
])('scores by %s: %j against %j', async (scoring, answer, expected, correct) => {
  const task = { id: '1', input: '?', expected };
  expect(await scorerFor([task], scoring).score({ answer }, task)).toBe(Number(correct));
});

it('wants each read that a task lists, and minds no other', async () => {
  const [find, other, send] = ['find', 'other', 'send'].map((name) => ({ name, input: { id: 1 } }));
  const task = { id: '1', input: '?', expected: { calls: [find, send] } };
  const scoreWith = (calls) => scorerFor([task]).score({ answer: '', writes: [send], calls }, task);
  expect([await scoreWith([other, find, send]), await scoreWith([other, send])]).toEqual([1, 0]);
});

it('scores a mix of numbers and names as text', () => {
  const tasks = [1, 2, 3, 'Oslo', 'Rome'].map((expected) => ({ id: `${expected}`, input: '?', expected }));
  expect(scorerFor(tasks).name).toBe('exact');
});

it('scores typed output by its value', async () => {
  const task = { id: '1', input: '?', expected: ['a', 'b'] };
  const { score } = scorerFor([task], 'exact');
  expect(await score({ answer: '{"value":["a","b"]}', output: ['a', 'b'] }, task)).toBe(1);
  expect(await score({ answer: '{"value":["a"]}', output: ['a'] }, task)).toBe(0);
});

it.each([
  [{ expected: 1, fields: { choices: ['cat', 'cod'] } }, 'keeps its options in "choices"'],
  [{ expected: '1', fields: { Options: "['cat', 'cod']" } }, 'keeps its options in "Options"'],
  [{ expected: 'B', fields: { A: 'cat', B: 'cod' } }, 'keeps its options in "A"'],
  [{ expected: 'icontains:cod' }, 'which is an assertion'],
  [{ expected: { calls: [{ tool: 'fish' }] } }, 'Task 1 expects a call that is not { name, input }'],
])('refuses a task that would be misread: %j', (rest, message) => {
  expect(() => scorerFor([{ id: '1', input: 'Which is a fish?', ...rest }], undefined)).toThrow(message);
});
