import { expect, test } from 'vitest';
import { flatSchema } from './flat-schema.js';

const object = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required });
const string = { type: 'string' };

test('a root union becomes one object that says which fields go together', () => {
  const anyOf = [
    object({ kind: { const: 'a' }, x: string }),
    object({ kind: { const: 'b' }, x: { type: 'number' } }, ['kind']),
  ];
  expect(flatSchema({ type: 'object', anyOf })).toEqual({
    ...object({ kind: { enum: ['a', 'b'] }, x: { anyOf: [string, { type: 'number' }] } }, ['kind']),
    description: 'Give one of these sets of fields: { kind: "a", x } or { kind: "b", x? }.',
  });
});

test('a root intersection requires what any part does', () => {
  const schema = {
    type: 'object',
    allOf: [{ $ref: '#/$defs/a~1b' }, object({ y: string })],
    $defs: { 'a/b': object({ x: string }) },
  };
  expect(flatSchema(schema, { inline: true })).toEqual(object({ x: string, y: string }));
});

test('fields may have the names of keywords, and other keywords go', () => {
  const fields = { $ref: string, const: string, 'x-note': string };
  expect(flatSchema({ ...object(fields), $schema: 'draft', 'x-note': 1 }, { inline: true })).toEqual(object(fields));
});

test('a reference to itself is kept, or else cut to its type', () => {
  const tree = object({ child: { $ref: '#' } });
  expect(flatSchema(tree)).toEqual(tree);
  expect(flatSchema(tree, { inline: true })).toEqual(object({ child: { type: 'object' } }));
});

test('references that double at each level stay small', () => {
  const level = (n) => object({ a: { $ref: `#/$defs/${n + 1}` }, b: { $ref: `#/$defs/${n + 1}` } });
  const $defs = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [n, level(n)]));
  expect(JSON.stringify(flatSchema({ ...level(0), $defs }, { inline: true })).length).toBeLessThan(100_000);
});

test('a reference into a merged branch is inlined', () => {
  const anyOf = [object({ x: string }), object({ y: { $ref: '#/anyOf/0/properties/x' } })];
  expect(flatSchema({ type: 'object', anyOf }).properties).toEqual({ x: string, y: string });
});
