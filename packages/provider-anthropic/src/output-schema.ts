import { flatSchema, type JsonSchema } from '@mull/core';

const FORMATS = /^(date-time|time|date|duration|email|hostname|uri|ipv[46]|uuid)$/;
const MAX_OPTIONAL_FIELDS = 24;
const MAX_UNIONS = 16;

/**
 * The schema in a form that Claude can enforce: objects closed, and bounds told in descriptions. There is none for
 * a schema that is too large, or that has a free-form or recursive value.
 */
export function enforceable(output: JsonSchema): JsonSchema | undefined {
  let possible = true;
  let optional = 0;
  let unions = 0;

  function close(node: JsonSchema): JsonSchema {
    const {
      type,
      title,
      description,
      enum: values,
      anyOf,
      items,
      properties,
      required,
      additionalProperties,
      ...rest
    } = node;
    const closed: JsonSchema = { type, title, description, enum: values };
    const types = [type].flat();
    if (!(type || values || anyOf) || rest.allOf || rest.prefixItems || Array.isArray(items)) possible = false;
    if ((values as unknown[] | undefined)?.some((value) => value && typeof value === 'object')) possible = false;
    if (anyOf || types.length > 1) unions++;
    if (anyOf) closed.anyOf = (anyOf as JsonSchema[]).map(close);
    if (items) closed.items = close(items as JsonSchema);
    if (types.includes('object')) {
      const fields = Object.entries((properties ?? {}) as Record<string, JsonSchema>);
      if (rest.patternProperties || (additionalProperties ?? !fields.length)) possible = false;
      optional += fields.length - ((required as string[] | undefined)?.length ?? 0);
      closed.properties = Object.fromEntries(fields.map(([name, field]) => [name, close(field)]));
      Object.assign(closed, { required, additionalProperties: false });
    }
    const { format, ...bounds } = rest;
    const told = FORMATS.test(`${format}`) ? bounds : rest;
    if (told === bounds) closed.format = format;
    if (Object.keys(told).length) closed.description = `${description ?? ''} ${JSON.stringify(told)}`.trim();
    return closed;
  }

  // Inlining leaves a recursive value with its type alone, and so free-form.
  const schema = close(flatSchema(output, { inline: true }));
  return possible && optional <= MAX_OPTIONAL_FIELDS && unions <= MAX_UNIONS ? schema : undefined;
}
