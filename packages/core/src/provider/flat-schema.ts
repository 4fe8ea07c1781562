import type { JsonSchema } from '../contracts/model.js';
import { isObject } from '../json.js';
import { currentDraft, HOLDS_SCHEMAS, lookUp, mapValues, NAMES_SCHEMAS } from '../schema-drafts.js';

const STANDARD =
  /^(\$ref|type|title|description|default|examples|enum|const|format|pattern|required|multipleOf|uniqueItems|(min|max)(imum|Length|Items|Properties)|exclusiveM(in|ax)imum)$/;
const UNSENT = /^(unevaluated|dependen)/;

/** References that use each other twice over would double the schema at each level. */
const MAX_INLINED = 500;

/**
 * A schema in the form that providers accept: one object at the root, with no union or `$ref` beside it, and standard
 * keywords only. It may allow more than the original, by which the runtime validates. `inline` is for servers that
 * know no `$ref`, `oneOf` or `const`; a reference to itself then keeps only its type.
 */
export function flatSchema(schema: JsonSchema, { inline = false } = {}): JsonSchema {
  const current = currentDraft(schema).schema;
  let inlined = 0;

  function clean(node: unknown, trail: readonly string[], atRoot = false): JsonSchema {
    if (!isObject(node)) return {};
    const { $ref, ...beside } = node;
    // A reference into the root's own branches would dangle once they are merged.
    if (typeof $ref === 'string' && (inline || atRoot || !/^#(\/(\$defs|definitions)\/[^/]+)?$/.test($ref))) {
      const target = lookUp(current, $ref) ?? {};
      const cut = trail.includes($ref) || ++inlined > MAX_INLINED;
      return clean({ ...(cut ? { type: target.type } : target), ...beside }, [...trail, $ref], atRoot);
    }
    const result: JsonSchema = {};
    for (const [key, value] of Object.entries(node)) {
      const child = (inner: unknown) => clean(inner, trail, atRoot && key.endsWith('Of'));
      if (value === undefined || UNSENT.test(key) || (inline && /^(\$defs|definitions)$/.test(key))) continue;
      if (inline && key === 'const') result.enum = [value];
      else if (STANDARD.test(key) || (key === 'additionalProperties' && !isObject(value))) result[key] = value;
      else if (NAMES_SCHEMAS.test(key)) result[key] = mapValues(value as JsonSchema, child);
      else if (HOLDS_SCHEMAS.test(key)) {
        result[inline && key === 'oneOf' ? 'anyOf' : key] = Array.isArray(value) ? value.map(child) : child(value);
      }
    }
    if (result.type === 'array') result.items ??= {};
    return atRoot ? mergeBranches(result) : result;
  }

  const { not: _not, enum: _enum, const: _const, ...root } = clean(current, ['#'], true);
  // Grammars, such as llama.cpp's, allow no key that an empty `properties` does not list.
  const anyObject = !current.properties && !Object.keys(fieldsOf(root)).length;
  return { ...(anyObject && { additionalProperties: true }), ...root, type: 'object' };
}

const fieldsOf = (node: JsonSchema) => (node.properties ?? {}) as Record<string, JsonSchema>;
const requiredOf = (node: JsonSchema) => (Array.isArray(node.required) ? (node.required as string[]) : []);
const valuesOf = (node: JsonSchema) => ('const' in node ? [node.const] : (node.enum as unknown[] | undefined));

/** One object with the fields of every branch. The description says which fields go together. */
function mergeBranches({ anyOf = [], oneOf = [], allOf = [], ...base }: JsonSchema): JsonSchema {
  const choices = [anyOf, oneOf].flat() as JsonSchema[];
  const always = [base, ...(allOf as JsonSchema[])];
  const forms = new Map<string, JsonSchema[]>();
  for (const [name, field] of [...always, ...choices].flatMap((branch) => Object.entries(fieldsOf(branch)))) {
    const known = forms.get(name) ?? [];
    if (!known.some((form) => JSON.stringify(form) === JSON.stringify(field))) forms.set(name, [...known, field]);
  }
  const inEvery = requiredOf(choices[0] ?? {}).filter((name) => choices.every((c) => requiredOf(c).includes(name)));
  const required = [...new Set([...always.flatMap(requiredOf), ...inEvery])];
  const shapes = choices.length > 1 ? `Give one of these sets of fields: ${choices.map(shapeOf).join(' or ')}.` : '';
  return {
    ...base,
    properties: Object.fromEntries([...forms].map(([name, known]) => [name, eitherOf(known)])),
    ...(required.length > 0 && { required }),
    ...(shapes && { description: `${base.description ?? ''} ${shapes}`.trim() }),
  };
}

function eitherOf(forms: JsonSchema[]): JsonSchema | undefined {
  const type = forms[0]?.type;
  if (forms.length === 1) return forms[0];
  if (!forms.every((form) => valuesOf(form) && form.type === type)) return { anyOf: forms };
  return { ...(type !== undefined && { type }), enum: [...new Set(forms.flatMap(valuesOf))] };
}

function shapeOf(branch: JsonSchema): string {
  const required = requiredOf(branch);
  const fields = [...new Set([...Object.keys(fieldsOf(branch)), ...required])].map((name) => {
    const values = valuesOf(fieldsOf(branch)[name] ?? {});
    return `${name}${required.includes(name) ? '' : '?'}${values?.length === 1 ? `: ${JSON.stringify(values[0])}` : ''}`;
  });
  return `{ ${fields.join(', ')} }`;
}
