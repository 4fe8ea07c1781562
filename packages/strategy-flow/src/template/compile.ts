import type { Json } from '@mull/core';
import { MAX_NESTING } from './expression.js';
import { checkJson, joinJson } from './json.js';
import { evaluate, joinText, outlines, type Piece, parseTemplate } from './parse.js';
import { Encoded, isTrue, type Variables } from './values.js';

/** Text, or `Encoded` where the author wrote JSON. */
export type Rendered = string | Encoded;
type Render<T> = (variables: Variables) => T;

/** An object with a key, or a list that holds a string or an object. `[{{.tag}}]` is prose. */
const JSON_START = /^\s*(\{\s*"|\[([\s\d.,[-]|true|false|null)*["{])/;

const outlineOf = (pieces: Piece[]) => pieces.map((piece) => (typeof piece === 'string' ? piece : 'null')).join('');
const solid = (pieces: Piece[]) => pieces.filter((piece) => typeof piece !== 'string' || piece.trim());

/** Only the author's own text decides this, never a value. */
function looksLikeJson(pieces: Piece[], strict: boolean): boolean {
  const [first, last] = [solid(pieces).at(0), solid(pieces).at(-1)];
  if (typeof first !== 'string') return false;
  if (strict) return /^\s*\{/.test(first);
  return typeof last === 'string' && JSON_START.test(outlineOf(pieces)) && /[\]}]\s*$/.test(last);
}

/** `strict` is for a tool's arguments, where whatever starts with a brace is meant as JSON. */
export function compileText(source: string, known: readonly string[], strict = false): Render<Rendered> {
  const template = parseTemplate(source, known);
  for (const outline of outlines(template)) if (looksLikeJson(outline, strict)) checkJson(outline);
  return (variables) => {
    const pieces = evaluate(template, variables);
    if (looksLikeJson(pieces, strict)) return new Encoded(joinJson(pieces));
    const [only, ...others] = solid(pieces);
    return typeof only === 'object' && only.value instanceof Encoded && !others.length ? only.value : joinText(pieces);
  };
}

export function compileCondition(source: string, known: readonly string[]): Render<boolean> {
  const template = parseTemplate(source.trim(), known);
  const hasText = template.some((part) => typeof part === 'string' && part.trim());
  if (hasText && !/^(true|false|0|1)$/i.test(source.trim())) {
    throw new Error('text outside {{ }} makes it always true: put the whole test inside, as in {{eq .a "b"}}.');
  }
  return (variables) => {
    const pieces = solid(evaluate(template, variables));
    const [only] = pieces;
    return !template.length || isTrue(typeof only === 'object' && pieces.length === 1 ? only.value : joinText(pieces));
  };
}

/** Each string in `value` is a template and stays a string. `at` reports a fault with the keys that lead to it. */
export function compileObject(
  value: unknown,
  known: readonly string[],
  at: <T>(keys: (string | number)[], compile: () => T) => T,
  keys: (string | number)[] = [],
): Render<Json> {
  if (typeof value === 'string') {
    const render = at(keys, () => compileText(value, known));
    return (variables) => joinText([{ value: render(variables) }]);
  }
  if (typeof value !== 'object' || value === null) return () => value as Json;
  at(keys, () => {
    if (keys.length > MAX_NESTING) throw new Error(`it is nested over ${MAX_NESTING} deep.`);
    // YAML reads an unquoted {{.a}} as a map whose key is a map.
    if (Object.keys(value).some((key) => /^\{|\{\{|^\[object /.test(key))) {
      throw new Error('a key cannot be a template. In YAML, put a template in quotes.');
    }
  });
  const list = Array.isArray(value);
  const fields = Object.entries(value).map(
    ([key, inner]) => [key, compileObject(inner, known, at, [...keys, list ? Number(key) : key])] as const,
  );
  return (variables) =>
    list
      ? fields.map(([, render]) => render(variables))
      : Object.fromEntries(fields.map(([key, render]) => [key, render(variables)]));
}
