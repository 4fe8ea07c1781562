import assert from 'node:assert/strict';
import { test } from 'node:test';
import { callsMatch, lastNumber } from './score.mjs';

const book = (input) => ({ name: 'book', input });
const wanted = (allowed) => ({ name: 'book', allowed });

test('an argument must have an allowed value, and may be absent only where that is allowed', () => {
  const expected = [wanted({ city: ['St. Ives'], nights: [2, ''] })];
  assert.ok(callsMatch([book({ city: 'st ives', nights: 2 })], expected));
  assert.ok(callsMatch([book({ city: 'St. Ives' })], expected));
  for (const input of [{}, { city: 'Bath' }, { city: 'St. Ives', nights: '2' }, { city: 'St. Ives', pets: 1 }]) {
    assert.ok(!callsMatch([book(input)], expected), JSON.stringify(input));
  }
  assert.ok(!callsMatch([{ name: 'cancel', input: { city: 'St. Ives' } }], expected));
});

test('lists keep their order, and objects have allowed values of their own', () => {
  const expected = [wanted({ rooms: [[{ beds: [1, 2] }, { beds: [3] }]] })];
  assert.ok(callsMatch([book({ rooms: [{ beds: 2 }, { beds: 3 }] })], expected));
  assert.ok(!callsMatch([book({ rooms: [{ beds: 3 }, { beds: 2 }] })], expected));
});

test('calls pair off in any order, with none over', () => {
  const expected = [wanted({ nights: [1, 2] }), wanted({ nights: [1] })];
  assert.ok(callsMatch([book({ nights: 1 }), book({ nights: 2 })], expected));
  assert.ok(!callsMatch([book({ nights: 1 })], expected));
  assert.ok(!callsMatch([book({ nights: 1 })], []));
  assert.ok(callsMatch([], []));
});

test('the answer is the last number', () => {
  const texts = ['3 crates cost $1,250.50.', 'It fell to -4', 'pages 10-12', 'No idea.'];
  assert.deepEqual(texts.map(lastNumber), [1250.5, -4, 12, undefined]);
});
