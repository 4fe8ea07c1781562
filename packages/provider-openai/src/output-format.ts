import { flatSchema, type JsonSchema } from '@mull/core';

const STRICT_KEYWORDS =
  /^(type|title|description|properties|required|additionalProperties|items|anyOf|enum|const|\$ref|\$defs|pattern|format|multipleOf|minimum|maximum|exclusiveM(in|ax)imum|m(in|ax)Items)$/;
const STRICT_FORMATS = /^(date-time|time|date|duration|email|hostname|ipv[46]|uuid)$/;

/** Closes every object of `node` in place, and tells whether strict mode then takes it. */
function close(node: JsonSchema): boolean {
  const keywords = Object.keys(node);
  if (node.$ref) return keywords.length === 1 && /^#(\/\$defs\/|$)/.test(`${node.$ref}`);
  if (!keywords.every((keyword) => STRICT_KEYWORDS.test(keyword)) || !(node.type || node.anyOf)) return false;
  if (node.format && !STRICT_FORMATS.test(`${node.format}`)) return false;
  const fields = (node.properties ?? {}) as Record<string, JsonSchema>;
  if ([node.type].flat().includes('object')) {
    const names = Object.keys(fields);
    const required = (node.required ?? []) as string[];
    // An object with no fields is a free-form one, which closing would leave empty.
    if (node.additionalProperties ?? !names.length) return false;
    if (required.length !== names.length || !names.every((name) => required.includes(name))) return false;
    node.additionalProperties = false;
  }
  const inner = [Object.values(fields), Object.values(node.$defs ?? {}), node.anyOf ?? [], node.items ?? []];
  return (inner.flat() as JsonSchema[]).every(close);
}

/** Strict where the schema allows it. Any other is sent as guidance, and the runtime validates the reply. */
export function outputFormat(output: JsonSchema, inline: boolean) {
  const closed = flatSchema(output, { inline });
  const strict = close(closed);
  return { name: 'output', strict, schema: strict ? closed : flatSchema(output, { inline }) };
}
