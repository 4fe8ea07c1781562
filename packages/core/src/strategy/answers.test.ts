import { expect, test } from 'vitest';
import { normalizeAnswer, readAnswer, sameAnswer } from './index.js';

test.each([
  ['So $\\boxed{\\frac{\\sqrt{3}}{2}}$.', '\\frac{\\sqrt{3}}{2}'],
  ['First \\boxed{1}, but no: \\boxed{\\{2\\}}', '\\{2\\}'],
  ['\\boxed{4}\nI hope this answer is helpful.', '4'],
  ['Work.\n\n**Final Answer**\n\n\\[\n\\boxed{7}\n\\]', '7'],
  ['Work.\n**Answer:** 4', '4'],
  ['Work.\n**Answer: (B)**', '(B)'],
  ['Work.\n### Final answer\n42', '42'],
  ['Sorted.\nAnswer:\n1. ant\n2. bee\n\nDone.', 'ant, bee'],
  ['Es sind 6 mal 7.\nAntwort: 42', '42'],
  ['六乘七。\n答案是42。', '42。'],
  ['On multiplie.\nLa réponse est 42.', '42.'],
  ['6 * 7 = 42\n#### 42', '42'],
  ['6 * 7 = 42.\nSo there are **42** jars.', '42'],
  ['6 * 7 = 42.\nThat is all. She has 42 jars.', 'She has 42 jars.'],
  ['The answer is 5. The program counted 2 kinds.', '5.'],
  ['Answer: St. Louis', 'St. Louis'],
  ['Paris', 'Paris'],
  ['Roses are red,\nviolets are blue.', undefined],
  ['The war began in 1914. '.repeat(9), undefined],
])('reads the answer of %j', (reply, answer) => expect(readAnswer(reply)).toBe(answer));

test.each([
  ['1200', ['1,200', '$1,200.00', 'The answer is 1200.', '\\boxed{1{,}200}', '**Answer:** $1200$', '+01200', '1 200']],
  ['42', ['４２', '٤٢', '४२', '答案：42。', 'Respuesta: 42', '\\(\\mathbf{42}\\)', '€42', '\\$42']],
  ['0.5', ['.50', '1/2', '\\dfrac{2}{4}', '0,5']],
  ['-3', ['−3', '-3.0', '-6/2']],
  ['0', ['-0', '0.00', 'Zero']],
  ['b', ['(B)', 'Option B', 'B.', 'B)', 'Final answer: "b"', '\\text{B}', '\\textbf{(B)}']],
  ['são paulo', [' São  Paulo. ', 'Sa\u0303o Paulo']],
])('%s has many spellings', (normal, spellings) => {
  for (const spelling of spellings) expect(normalizeAnswer(spelling), spelling).toBe(normal);
});

const QUESTION = 'When?\n(A) 03/09/2022\n(B) Next week';

test.each([
  ['25 minutes', '25'],
  ['She has $1,200 left.', 1200],
  ['0.30000000000000004', '0.3'],
  ['33.33', '100/3'],
  ['["ant","bee"]', 'ant, bee'],
  ['(A)', '03/09/2022'],
  ['(A)', '3/9/2022'],
  ['B) next week', 'b'],
  [
    { a: 'Oslo', b: [1] },
    { b: [1], a: 'oslo' },
  ],
])('%j is %j', (one, other) => {
  expect([sameAnswer(one, other, QUESTION), sameAnswer(other, one, QUESTION)]).toEqual([true, true]);
});

test.each([
  ['5', '-5'],
  ['(A)', '9/3/2022'],
  ['1,5', '15'],
  ['0,500', '500'],
  ['2²', '22'],
  ['5 m', '5 km'],
  ['5 million', '5'],
  ['not 5', '5'],
  ['2x', '2'],
  ['2.4', '2'],
  ['1/0', '2/0'],
  ['C', 'C++'],
  ['(A)', 'Next week'],
  ['(1, 2)', '[1, 2]'],
  ['ant, bee', 'bee, ant'],
  ['9007199254740993', '9007199254740992'],
  [{ a: 1 }, { a: 1, b: 2 }],
])('%j is not %j', (one, other) => {
  expect([sameAnswer(one, other, QUESTION), sameAnswer(other, one, QUESTION)]).toEqual([false, false]);
});
