import { expect, test } from 'vitest';
import { setUp } from '../../test/kit.js';

const output = { type: 'object', properties: { vendor: { type: 'string' }, total: { type: 'number' } } };
const right = { vendor: 'Acme', total: 12 };

test.each([output, { properties: right }])('the schema said back is not the output: %j', async (echo) => {
  const { agent } = setUp([JSON.stringify(echo), JSON.stringify(right)], { output });
  expect((await agent.run('Read the invoice.')).output).toEqual(right);
});

test('a schema that is asked for is the output', async () => {
  const { agent } = setUp([JSON.stringify(output)], {
    output: { type: 'object', properties: { type: {}, properties: {} } },
  });
  expect((await agent.run('Write a schema.')).output).toEqual(output);
});

test('unions that refer to each other are followed once', async () => {
  const $defs = { any: { anyOf: Array.from({ length: 1000 }, () => ({ $ref: '#/$defs/any' })) } };
  const jsonSchema = { type: 'object', $defs, properties: { a: { $ref: '#/$defs/any' } } };
  const standard = { validate: (value) => ({ value }), jsonSchema: { input: () => jsonSchema } };
  expect((await setUp(['{"a":1}'], { output: { '~standard': standard } }).agent.run('Go.')).output).toEqual({ a: 1 });
});
