import type { Example, Json, JsonObject, JsonSchema } from '@mull/core';
import { type Field, isQuoted } from './strategies/extract.js';

const SAMPLES = 8;
const MOST_SAMPLE_CHARS = 60;
/** Values recur this often on average in a field that is one of a few labels. */
const RECURRENCE = 4;

function schemaOf(values: readonly Json[]): JsonSchema {
  const types = [
    ...new Set(values.map((value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value))),
  ];
  const items = values.filter((value) => Array.isArray(value)).flat();
  return { type: types.length > 1 ? types : types[0], ...(items.length > 0 && { items: schemaOf(items) }) };
}

/** Describes the fields of the examples' answers, which are objects. */
export function inferFields(examples: readonly Example[]): Field[] {
  const uses = new Map<string, { input: string; value: Json }[]>();
  for (const { input, answer } of examples) {
    for (const [name, value] of Object.entries(answer as JsonObject)) {
      if (value !== undefined) uses.get(name)?.push({ input, value }) ?? uses.set(name, [{ input, value }]);
    }
  }
  return [...uses].map(([name, own]) => {
    const values = own.map(({ value }) => value);
    const distinct = [...new Set(values)];
    const schema = schemaOf(values);
    const quoted = own.every(({ input, value }) => isQuoted(value, input));
    const isLabel = !quoted && schema.type === 'string' && distinct.length * RECURRENCE <= values.length;
    const samples = distinct.filter((value) => JSON.stringify(value).length <= MOST_SAMPLE_CHARS).slice(0, SAMPLES);
    return {
      name,
      schema: isLabel ? { ...schema, enum: distinct } : schema,
      ...(own.length === examples.length && { required: true }),
      ...(quoted && { quoted }),
      ...(!isLabel && samples.length > 0 && { samples }),
    };
  });
}
