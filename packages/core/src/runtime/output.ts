import type { JsonSchema } from '../contracts/model.js';
import type { Schema } from '../contracts/tool.js';
import { describe } from '../errors.js';
import { isObject, readJson } from '../json.js';
import { coerce } from '../tools/coerce.js';
import { type Checked, toJsonSchema, validate } from '../tools/schema.js';

/** Providers want an object at the root, so any other shape is asked for as `{ value }`. */
export function outputShape(schema: Schema): JsonSchema {
  const json = toJsonSchema(schema) ?? { type: 'object' };
  if (json.type === 'object') return json;
  const { $defs, ...value } = json;
  return { type: 'object', properties: { value }, required: ['value'], additionalProperties: false, $defs };
}

export async function readOutput(schema: Schema, answer: string): Promise<Checked> {
  const json = toJsonSchema(schema) ?? {};
  const read = readJson(answer);
  if (json.type === 'object' && read === undefined) return { problem: 'it holds no complete JSON object' };
  const wrapped = json.type !== 'object' && isObject(read) && Object.keys(read).join() === 'value';
  const value = wrapped ? read.value : json.type === 'string' ? answer : (read ?? answer);
  // A refinement is the caller's code, and may throw.
  return validate(schema, coerce(value, json)).catch((error) => ({ problem: describe(error) }));
}
