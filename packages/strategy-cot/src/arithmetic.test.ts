import { expect, test } from 'vitest';
import { checkArithmetic } from './arithmetic.js';

test.each([
  ['She has 3 + 4 * 2 = 11 plums.', true],
  ['2. Cost: $1,200 × 3 = $3,600.', true],
  ['So 10 / 3 = 3.33', true],
  ['Then (-7 * -2) - (-4) = 18', true],
  ['Total = 8 + 6 + 6 = 21 hours', false],
  ['\\(12 \\times 13 = 146\\)', false],
  ['x + 4 * 2 = 10', undefined],
  ['A third of 9 - 3 = 0', undefined],
  ['5 apples + 3 - 1 = 7', undefined],
  ['2 * 3 = 3 + 3', undefined],
  ['1 / 4 = 25%', undefined],
  ['500000 * 4 = 2 million', undefined],
  ['No sums here.', undefined],
])('%j holds: %s', (step, holds) => expect(checkArithmetic(step).holds).toBe(holds));

test('puts the right result in place of a wrong one', () => {
  expect(checkArithmetic('In all, 12 * 13 = 146, so 147.').corrected).toBe('In all, 12 * 13 = 156');
});
