import { expect, test } from 'vitest';
import { normalizeAnswer } from './index.js';

test.each([
  ['1200', ['1,200', '$1,200.00', 'The answer is 1200.', '\\boxed{1200}', '**Answer:** $1200$', '+01200']],
  ['0.5', ['.50', '1/2', '\\frac{2}{4}']],
  ['-3', ['−3', '-3.0', '-6/2']],
  ['0', ['-0', '0.00']],
  ['b', ['(B)', 'Option B', 'B.', 'Final answer: "b"']],
  ['são paulo', [' São  Paulo. ', 'Sa\u0303o Paulo']],
])('%s has many spellings', (normal, spellings) => {
  for (const spelling of spellings) expect(normalizeAnswer(spelling), spelling).toBe(normal);
});

test.each([
  ['5', '-5'],
  ['1,5', '15'],
  ['0,500', '500'],
  ['2²', '22'],
  ['5 m', '5 km'],
  ['1/0', '2/0'],
  ['C', 'C++'],
  ['(1, 2)', '[1, 2]'],
  ['9007199254740993', '9007199254740992'],
])('%s is not %s', (one, other) => {
  expect(normalizeAnswer(one)).not.toBe(normalizeAnswer(other));
});
