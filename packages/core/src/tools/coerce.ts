import type { JsonSchema } from '../contracts/model.js';
import { isObject, readOnlyJson } from '../json.js';
import { exactNumber } from '../loose-json.js';
import { currentDraft, lookUp } from '../schema-drafts.js';

/** A schema with its local references followed and its unions spread out. */
function branches(schema: unknown, root: JsonSchema, depth = 0, seen = new Set<object>()): JsonSchema[] {
  // Unions that refer to each other would multiply at each level.
  if (!isObject(schema) || depth > 8 || seen.has(schema)) return [];
  seen.add(schema);
  const target = typeof schema.$ref === 'string' && lookUp(root, schema.$ref);
  const others = target ? [target] : (schema.anyOf ?? schema.oneOf ?? schema.allOf);
  if (!Array.isArray(others)) return [schema];
  return [...(schema.type ? [schema] : []), ...others.flatMap((other) => branches(other, root, depth + 1, seen))];
}

const allows = (options: JsonSchema[], name: string) =>
  options.some(({ type }) => type === undefined || type === name || (Array.isArray(type) && type.includes(name)));

function fromText(text: string, options: JsonSchema[]): unknown {
  const word = text.trim().toLowerCase();
  const numeric = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/.test(word);
  if (numeric && (allows(options, 'number') || allows(options, 'integer'))) return exactNumber(word) ?? text;
  if ((word === 'true' || word === 'false') && allows(options, 'boolean')) return word === 'true';
  if (word === 'null' && allows(options, 'null')) return null;
  const nested = (word[0] === '[' && allows(options, 'array')) || (word[0] === '{' && allows(options, 'object'));
  return (nested && readOnlyJson(text.trim())) || text;
}

/**
 * A deep copy of `value`, with what a model spelled as text read as the type that the schema asks for. A value
 * that the schema allows is never changed.
 */
export function coerce(value: unknown, schema: JsonSchema): unknown {
  const root = currentDraft(schema).schema;
  return coerced(value, root, branches(root, root));
}

function coerced(value: unknown, root: JsonSchema, options: JsonSchema[]): unknown {
  const typed = options.length > 0;
  if (typeof value === 'number' && typed && allows(options, 'string')) {
    return allows(options, 'number') || allows(options, 'integer') || !Number.isSafeInteger(value) ? value : `${value}`;
  }
  const read = typeof value === 'string' && typed && !allows(options, 'string') ? fromText(value, options) : value;
  if (Array.isArray(read)) {
    const at = (index: number) =>
      options.flatMap(({ prefixItems, items }) => branches((prefixItems as unknown[])?.[index] ?? items, root));
    return read.map((item, index) => coerced(item, root, at(index)));
  }
  if (!isObject(read)) return read;
  const entries: [string, unknown][] = [];
  for (const [key, inner] of Object.entries(read)) {
    const property = options.flatMap(({ properties, additionalProperties }) =>
      branches((properties as JsonSchema | undefined)?.[key] ?? additionalProperties, root),
    );
    // Models write null for an argument that they mean to leave out.
    const leftOut = inner === undefined || (inner === null && property.length > 0 && !allows(property, 'null'));
    if (!leftOut) entries.push([key, coerced(inner, root, property)]);
  }
  return Object.fromEntries(entries);
}
