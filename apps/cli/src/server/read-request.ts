import type { Context } from 'hono';
import type { z } from 'zod';
import { refuse } from './http-error.js';

export function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const faults = error.issues.slice(0, 5).map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw refuse('bad_request', faults.join('; '));
}

/** No body reads as an empty object. */
export async function readBody<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await c.req.arrayBuffer()).trim() || '{}');
  } catch (error) {
    throw refuse('bad_request', `The body is not JSON in UTF-8: ${(error as Error).message}`);
  }
  return parse(schema, value);
}
