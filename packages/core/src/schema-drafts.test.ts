import { expect, test } from 'vitest';
import { z } from 'zod';
import { flatSchema } from './provider/flat-schema.js';
import { outputShape, readOutput } from './run/output.js';
import { coerce } from './tools/coerce.js';
import { schemaWarnings } from './tools/schema.js';
import { validate } from './tools/validate.js';

const number = { type: 'number' };
const object = (v, more = {}) => ({ type: 'object', properties: { v }, ...more });
const passes = async (schema, v) => (await validate(schema, v === undefined ? {} : { v })).problem === undefined;

test.each([
  [{ items: [number], additionalItems: false }, { prefixItems: [number], items: {} }, [1], [1, 2]],
  [{ minimum: 0, exclusiveMinimum: true }, { exclusiveMinimum: 0 }, 0.5, 0],
  [{ maximum: 0, exclusiveMaximum: false }, { maximum: 0 }, 0, 1],
  [{ ...number, nullable: true }, { type: ['number', 'null'] }, null, 'a'],
  [{ ...number, required: true }, number, 1, undefined],
  [{ pattern: '^a\\_\\d$' }, { pattern: '^a_\\d$' }, 'a_1', 'a1'],
  [{ const: { required: true } }, { const: { required: true } }, { required: true }, {}],
])('%j is sent as %j, and keeps its meaning', async (written, sent, good, bad) => {
  const schema = object(written);
  expect(flatSchema(schema).properties).toEqual({ v: sent });
  expect([await passes(schema, good), await passes(schema, bad)]).toEqual([true, false]);
});

test.each([
  ['#n', { n: { $anchor: 'n', ...number } }],
  ['#n', { n: { id: '#n', ...number } }],
  ['urn:n', { n: { $id: 'urn:n', ...number } }],
  ['#/definitions/pair/items/0', { pair: { items: [number] } }],
  ['#/definitions/a~1b', { 'a/b': number }],
])('the reference %s survives', async ($ref, definitions) => {
  const schema = object({ $ref }, { definitions });
  expect(flatSchema(schema, { inline: true }).properties).toEqual({ v: number });
  expect(coerce({ v: '1' }, schema)).toEqual({ v: 1 });
  expect([await passes(schema, 1), await passes(schema, 'a'), schemaWarnings(schema)]).toEqual([true, false, []]);
});

test.each([{ $ref: '#/$defs/gone' }, { pattern: '(?P<a>b)' }])(
  '%j costs a warning, and not the call',
  async (field) => {
    expect(schemaWarnings(object(field))).toHaveLength(1);
    expect(await passes(object(field), 'a')).toBe(true);
  },
);

test('a type that JSON cannot hold is warned of', () => {
  const schema = z.object({ trip: z.object({ on: z.date() }), id: z.bigint(), until: z.coerce.date() });
  expect(schemaWarnings(schema).sort()).toEqual([
    expect.stringMatching(/^id is a bigint.*z.coerce.bigint/),
    expect.stringMatching(/^trip.on is a date.*z.coerce.date/),
  ]);
});

test('an output that is wrapped keeps its references', async () => {
  const tree = { type: 'array', items: { anyOf: [{ $ref: '#/definitions/n' }, { $ref: '#' }] } };
  const shape = outputShape({ ...tree, definitions: { n: number } });
  expect(schemaWarnings(shape)).toEqual([]);
  expect(await validate(shape, { value: [1, [2]] })).toEqual({ value: { value: [1, [2]] } });
});

test.each([
  [object(number), 'Here it is: {"v": 7}. See [1].', { v: 7 }],
  [object(number), 'For {v}, I get {"v": 7}', { v: 7 }],
  [object(number), 'The form is {"v": 1000}, and my answer is {"v": 7}.', undefined],
  [object(number), '```json\n{"v": 0}\n```\nOr rather: {"v": 7', undefined],
  [{ type: 'array' }, 'The primes are [2, 3].', [2, 3]],
  [{ type: 'array' }, 'Nobody knows [1].', undefined],
])('output of %j in %j is %j', async (schema, answer, value) => {
  expect(Object(await readOutput(schema, answer)).value).toEqual(value);
});
