import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { refuse } from './http-error.js';

/** A database's text holds neither NUL nor half a surrogate pair, so two such names could become one. */
export const isName = (text: string) => !/[\0\p{Surrogate}]/u.test(text);
export const name = z.string().max(200).refine(isName, 'must be well-formed text with no NUL');
export const optionalName = name.nullish().transform((given) => given || undefined);
export const someText = z.string().regex(/\S/, 'must not be empty');
export const jsonObject = z.record(z.string(), z.json());

export const sizeLimit = (megabytes: number) =>
  bodyLimit({
    maxSize: megabytes * 1024 * 1024,
    onError() {
      throw refuse('too_large', `The body is over ${megabytes} MB: send less.`);
    },
  });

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
