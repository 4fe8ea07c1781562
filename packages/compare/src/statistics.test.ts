import { expect, it } from 'vitest';
import { holm, mcnemar, quantile, wilson } from './statistics.js';

const near = (values) => values.map((value) => expect.closeTo(value, 4));

it("gives Wilson's interval", () => {
  expect(wilson(81, 263)).toEqual(near([0.2553, 0.3662]));
  expect(wilson(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
  expect(wilson(20, 20)).toEqual([expect.closeTo(0.8389, 4), 1]);
});

it('gives the exact McNemar test, for thousands of tasks too', () => {
  const ps = [mcnemar(0, 0), mcnemar(5, 0), mcnemar(2, 10), mcnemar(7, 7), mcnemar(5100, 4900)];
  expect(ps).toEqual(near([1, 0.0625, 158 / 4096, 1, 0.0466]));
});

it("applies Holm's correction", () => {
  expect(holm([0.04, 0.01, 0.03, 0.6])).toEqual(near([0.09, 0.04, 0.09, 0.6]));
  expect(holm([0.02, 0.02])).toEqual([0.04, 0.04]);
});

it('interpolates quantiles', () => {
  expect([quantile([40, 10, 100, 20], 0.5), quantile([0, 100], 0.95), quantile([7], 0.95)]).toEqual([30, 95, 7]);
});
