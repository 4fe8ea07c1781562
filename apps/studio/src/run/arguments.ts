import type { JsonObject } from '@mull/core';

/** As `json`, but with invisible characters in escapes that JSON reads back. */
export const editable = (input: unknown) =>
  JSON.stringify(input, null, 2).replace(/\p{Cf}/gu, (hidden) =>
    hidden.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

export function readArguments(text: string): JsonObject {
  let value: JsonObject;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Error(`The arguments are not JSON: ${(error as Error).message}`);
  }
  if (typeof value === 'object' && value && !Array.isArray(value)) return value;
  throw new Error('The arguments must be a JSON object, in braces.');
}
