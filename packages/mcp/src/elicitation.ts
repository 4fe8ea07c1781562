import type { ElicitResult } from '@modelcontextprotocol/client';
import type { Json, JsonObject } from '@mull/core';

interface Field {
  type?: string;
  title?: string;
  description?: string;
  enum?: string[];
  oneOf?: { const: string }[];
  default?: Json;
}

/** What a server asks of the user, in the middle of a call. */
export interface Form {
  message: string;
  requestedSchema?: { properties?: Record<string, Field> };
}

const fieldsOf = ({ requestedSchema }: Form) => Object.entries(requestedSchema?.properties ?? {});

/** A form in the shape of `askUser`'s question, so that whatever shows those can show it, with the `schema` beside. */
export function questionOf(server: string, form: Form): JsonObject & { question: string } {
  const fields = fieldsOf(form);
  const only = fields.length === 1 ? fields[0]?.[1] : undefined;
  const yesOrNo = !fields.length || only?.type === 'boolean';
  const choices = yesOrNo ? ['yes', 'no'] : (only?.enum ?? only?.oneOf?.map((each) => each.const));
  const keys = fields.length > 1 ? ` (Reply with a JSON object of ${fields.map(([name]) => name).join(', ')}.)` : '';
  // The protocol requires that a person can tell which server is asking.
  return { question: `${server} asks: ${form.message}${keys}`, choices, schema: form.requestedSchema as JsonObject };
}

/** Takes an object of the form's fields, or a bare value for a form of one. An `Error` declines. */
export function responseTo(form: Form, reply: unknown): ElicitResult {
  const fields = fieldsOf(form);
  const [name, only] = (fields.length === 1 && fields[0]) || [];
  const value = typeof reply === 'string' && only?.type !== 'string' ? typed(reply) : reply;
  if (value instanceof Error || value == null) return { action: 'decline' };
  const isObject = typeof value === 'object' && !Array.isArray(value);
  if (!fields.length) return value === true || isObject ? { action: 'accept', content: {} } : { action: 'decline' };
  if (!isObject && !name) return { action: 'cancel' };
  const defaults = fields.flatMap(([key, field]) => (field.default === undefined ? [] : [[key, field.default]]));
  return {
    action: 'accept',
    content: { ...Object.fromEntries(defaults), ...(isObject ? value : { [`${name}`]: value }) },
  };
}

/** A terminal or a chat gives text, whatever the field's type. */
function typed(text: string): unknown {
  if (/^\s*(y|yes|n|no)\s*$/i.test(text)) return /y/i.test(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
