import { expect, test } from 'vitest';
import { merge } from './merge';

test.each([
  ['a', 'a b', 'a c', 'a c b'],
  ['a b c', 'a c', 'x a b c', 'x a c'],
  ['a b', 'a mine', 'a theirs', 'a theirs mine'],
  ['', 'a', 'a', 'a'],
  ['a', 'a mine end', 'a theirs end', 'a theirs end mine end'],
])('%j, edited to %j and to %j, merges to %j', (...texts) => {
  const [base, mine, theirs, both] = texts.map((text) => text.replaceAll(' ', '\n'));
  expect(merge(base, mine, theirs)).toBe(both);
});
