import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { refuse } from './http-error.js';

const MAX_DEPTH = 100;
const MAX_VALUES = 1_000_000;

/** A database's text holds neither NUL nor half a surrogate pair, so two such names could become one. */
export const isName = (text: string) => !/[\0\p{Surrogate}]/u.test(text);
export const name = z.string().max(200).refine(isName, 'must be well-formed text with no NUL');
export const optionalName = name.nullish().transform((given) => given || undefined);
export const someText = z.string().regex(/\S/, 'must not be empty');
export const jsonObject = z.record(z.string(), z.json());

/** An array that stops at its first bad item. `z.array` reports on every item, which can take gigabytes. */
export const list = <T>(item: z.ZodType<T>, most: number) =>
  z
    .custom<unknown[]>(Array.isArray, 'must be a list')
    .refine(({ length }) => length <= most, `must have at most ${most} items`)
    .transform((items, context) => {
      const read: T[] = [];
      for (const [at, given] of items.entries()) {
        const { data, error } = item.safeParse(given);
        if (error) {
          for (const { path, message } of error.issues)
            context.addIssue({ code: 'custom', message, path: [at, ...path] });
          return z.NEVER;
        }
        read.push(data);
      }
      return read;
    });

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
  throw refuse('bad_request', faults.join('; '), error.issues[0]?.path.join('.'));
}

/** No body reads as an empty object. */
export async function readBody<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  const bytes = new Uint8Array(await c.req.arrayBuffer());
  checkShape(bytes);
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes).trim() || '{}');
  } catch (error) {
    throw refuse('bad_request', `The body is not JSON in UTF-8: ${(error as Error).message}`);
  }
  return parse(schema, value);
}

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** Runs before parsing, as a body of many small values takes fifty times its size in memory once it is parsed. */
function checkShape(json: Uint8Array): void {
  let [depth, values, inString] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA && ++depth > MAX_DEPTH)
        throw refuse('bad_request', `The body is nested over ${MAX_DEPTH} deep: flatten it.`);
      if (++values > MAX_VALUES) throw refuse('too_large', `The body holds over ${MAX_VALUES} values: send less.`);
    }
  }
}
