import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bootstrap, mcnemar, seeded, wilson } from './statistics.mjs';

const rounded = (values) => values.map((value) => value.toFixed(3));

test('Wilson intervals', () => {
  assert.deepEqual(rounded(wilson(5, 10)), ['0.237', '0.763']);
  assert.deepEqual(rounded(wilson(0, 10)), ['0.000', '0.278']);
});

test('McNemar is two-sided and exact', () => {
  assert.deepEqual([mcnemar(0, 0), mcnemar(5, 0), mcnemar(1, 9)], [1, 2 / 32, 22 / 1024]);
});

test('the bootstrap of 100 fair tosses is near the binomial interval', () => {
  const tosses = Array.from({ length: 100 }, (_, at) => at % 2);
  const [low, high] = bootstrap(tosses, seeded(1));
  assert.ok(Math.abs(low - 0.4) < 0.015 && Math.abs(high - 0.6) < 0.015);
});
