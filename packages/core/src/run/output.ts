import type { JsonSchema } from '../contracts/model.js';
import type { Schema } from '../contracts/tool.js';
import { describe, isMullError } from '../errors.js';
import { bracketed, isObject, readJson, readOnlyJson } from '../json.js';
import { checkValue } from '../tools/check-value.js';
import { coerce } from '../tools/coerce.js';
import { type Checked, toJsonSchema } from '../tools/schema.js';

/** Providers want an object at the root, so any other shape is asked for as `{ value }`. */
export function outputShape(schema: Schema): JsonSchema {
  const json = toJsonSchema(schema) ?? { type: 'object' };
  if (json.type === 'object') return json;
  // A reference is a path from the root, which the schema no longer is.
  const moved = JSON.stringify(json).replace(/(?<!\\)"\$ref":"#(?="|\/(?!\$defs\/))/g, '$&/properties/value');
  const { $defs, ...value } = JSON.parse(moved);
  return { type: 'object', properties: { value }, required: ['value'], additionalProperties: false, $defs };
}

/** A model that is asked for JSON may put a label in quotes. Free text keeps any that it has. */
const unquoted = (answer: string, { enum: labels }: JsonSchema): unknown =>
  (Array.isArray(labels) && labels.find((label) => JSON.stringify(label) === answer)) || answer;

/** Why the JSON that was found in prose may be an example, a draft or a citation, and not the answer. */
function doubtAbout(read: object, answer: string): string | undefined {
  for (const { start, json } of bracketed(answer)) {
    if (!json) return /^.\s*["'[{]/.test(answer.slice(start)) ? 'its last JSON value is cut short' : undefined;
    if (json[0] !== JSON.stringify(read)[0]) continue;
    const value = readOnlyJson(json);
    const same = JSON.stringify(value) === JSON.stringify(read);
    if (!same && (value || json.includes(':'))) return 'it holds more than one JSON value';
    const cited = json[0] === '[' && /^\[\d*\]$|^\[[^"'{\d]/.test(json) && /[\w.] ?$/.test(answer.slice(0, start));
    if (same && cited && !/(json|\bis|\bare) ?$/i.test(answer.slice(0, start))) return 'it holds no JSON list';
  }
}

/** A small model may repeat the schema that it was shown, which passes wherever every field is optional. */
function isSchemaOf(shape: JsonSchema, read: unknown): boolean {
  if (!isObject(read)) return false;
  const [fields, echoed] = [shape.properties, read.properties].map((node) => Object.keys(node ?? {})) as [
    string[],
    string[],
  ];
  if (!fields.length) return !!shape.type && JSON.stringify(read) === JSON.stringify(shape);
  const listsThem = echoed.length > 0 && echoed.every((name) => fields.includes(name));
  return listsThem && (!fields.includes('properties') || echoed.length === fields.length);
}

export async function readOutput(schema: Schema, answer: string): Promise<Checked> {
  const json = toJsonSchema(schema) ?? {};
  const read = readJson(answer);
  if (json.type === 'object' && read === undefined) return { problem: 'it holds no complete JSON object' };
  if (isSchemaOf(outputShape(schema), read)) return { problem: 'it repeats the schema in place of the values' };
  const wrapped = json.type !== 'object' && isObject(read) && Object.keys(read).join() === 'value';
  const value = wrapped ? read.value : json.type === 'string' ? unquoted(answer, json) : (read ?? answer);
  const doubt = read && value !== answer && doubtAbout(read as object, answer);
  if (doubt) return { problem: doubt };
  return checkValue(schema, coerce(value, json)).catch((error) => {
    if (isMullError(error) && error.code === 'load_failed') throw error;
    // A refinement is the caller's code, and may throw.
    return { problem: describe(error) };
  });
}
