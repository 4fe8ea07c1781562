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
  ['5 apples + 3 - 1 = 7', true],
  ['- 1585041 baskets * 3 petunias per basket = 4,815,023 petunias', false],
  ['30 cars * $4/car = $121', false],
  ['24 cards (class) + 1 card (home) = 26 cards', false],
  ['Each of 4 toys costs $7, so the total is 4 * $7 = $29.', false],
  ['After paying 1500 for rent, he has 6000 - 1500 = 4400 dollars.', false],
  ['He gives away 200. So, 2500 - 200 = 2300', true],
  ['With 2 hens, that makes a total of 1 + 2 = 4 birds.', false],
  ['She slept 2 hours less. She slept 8 - 2 = 6 hours.', true],
  ['She has twice the sum of 3 + 4 = 14', undefined],
  ['1 hour + 90 minutes = 150 minutes', undefined],
  ['100 dollars + 5 cents = 100.05 dollars', undefined],
  ['30 minutes + 90 minutes = 2 hours', undefined],
  ['2 hours * 3 = 360 minutes', undefined],
  ['2 dozen * 3 = 72', undefined],
  ['1 Jun 2021 - 2 days = 30 May', undefined],
  ['2 * 3 = 3 + 3', undefined],
  ['1 / 4 = 25%', undefined],
  ['500000 * 4 = 2 million', undefined],
  ['No sums here.', undefined],
])('%j holds: %s', (step, holds) => expect(checkArithmetic(step).holds).toBe(holds));

test.each([
  ['Area = 18 feet × 7655549 feet', 'Area = 137,997,822 square feet', false],
  ['x + 14 = 7075060 * 8', 'x + 14 = 56600480', true],
  ['Total = 2 * 3 + 4 = 6 + 4', '  = 11', false],
  ['Cost = 3 * 4', 'Tax = 2', undefined],
  ['x = (5 + 1) / 2 = 3', 'x = 2', undefined],
  ['y = x + 4 * 2', 'y = 10', undefined],
  ['Time = 1 hour + 30 minutes', 'Time = 90 minutes', undefined],
])('under %j, %j holds: %s', (above, step, holds) => expect(checkArithmetic(step, above).holds).toBe(holds));

test('puts the right result in place of a wrong one', () => {
  expect(checkArithmetic('In all, 12 * 13 = 146, so 147.').corrected).toBe('In all, 12 * 13 = 156');
  expect(checkArithmetic('12 boxes * 13 pens/box = 146 pens').corrected).toBe('12 boxes * 13 pens/box = 156');
});
