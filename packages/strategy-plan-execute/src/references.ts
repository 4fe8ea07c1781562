import { type Json, readJson } from '@mull/core';
import { heldField } from '@mull/core/strategy';

const REFERENCE = /\{\{\s*\.?([^{}\s](?:[^{}]{0,80}?))\.output((?:\.[\w-]+|\[\d+\])*)\s*\}\}/g;

/** Replaces each `{{id.output}}` in the strings of `value`, in one pass. Keys and nesting stay as they are. */
export function fill<T extends Json>(value: T, replace: (id: string, fields: string[]) => string): T;
export function fill(value: Json, replace: (id: string, fields: string[]) => string): Json {
  if (typeof value === 'string') {
    return value.replace(REFERENCE, (_all, id: string, path: string) => replace(id, path.match(/[\w-]+/g) ?? []));
  }
  if (Array.isArray(value)) return value.map((item) => fill(item, replace));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner ?? null, replace)]));
}

export function referencesIn(value: Json): string[] {
  const ids: string[] = [];
  fill(value, (id) => String(ids.push(id)));
  return ids;
}

/** A step's output, or a field of it when it is JSON. */
export function pick(id: string, output: string, fields: readonly string[]): string {
  const held = fields.length > 0 && heldField(output, fields.join('.'));
  if (held) return held;
  let value: unknown = fields.length ? readJson(output) : output;
  for (const field of fields) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, field)) {
      throw new Error(`The output of "${id}" has no field "${fields.join('.')}".`);
    }
    value = (value as Record<string, unknown>)[field];
  }
  return typeof value === 'string' ? value : JSON.stringify(value);
}
