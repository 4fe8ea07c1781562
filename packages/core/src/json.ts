import type { Json } from './contracts/message.js';
import { parseLoosely } from './loose-json.js';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const MAX_DEPTH = 100;

/** Where the bracket at `start` closes: -1 when the text is cut short, and -2 when it is nested too deeply. */
function closeOf(text: string, start: number): number {
  let depth = 0;
  let quote = '';
  for (let at = start; at < text.length && depth <= MAX_DEPTH; at++) {
    const char = text[at];
    if (quote) {
      if (char === '\\') at++;
      else if (char === quote) quote = '';
    } else if (char === '"' || (char === "'" && !/\w/.test(text[at - 1] ?? ''))) quote = char;
    else if (char === '{' || char === '[') depth++;
    else if ((char === '}' || char === ']') && --depth === 0) return at;
  }
  return depth > MAX_DEPTH ? -2 : -1;
}

export const isTooDeep = (json: string) => closeOf(json, 0) === -2;

/** The first few bracketed stretches of a text. One that is cut short is the last, and has no `json`. */
export function* bracketed(text: string, from = 0): Generator<{ start: number; json?: string }> {
  const opening = /[[{]/g;
  opening.lastIndex = from;
  for (let tries = 0; tries < 8; tries++) {
    const start = opening.exec(text)?.index;
    if (start === undefined) return;
    opening.lastIndex = Math.max(0, closeOf(text, start) + 1);
    if (!opening.lastIndex) return yield { start };
    yield { start, json: text.slice(start, opening.lastIndex) };
  }
}

/**
 * The JSON object or array in a model's text, which may wrap it in prose or a code fence. Spelling is repaired
 * (quotes, trailing commas), and never a value: one that is cut short or in doubt gives `undefined`, and an integer
 * that a number would round is given as its digits.
 */
export function readJson(text: string): Json | undefined {
  const from = /^\s*[[{]/.test(text) ? 0 : Math.max(0, text.search(/```(json)?\s*[[{]/i));
  let best: { value: Json; length: number } | undefined;
  // Prose has brackets too, so the longest candidate wins.
  for (const { json = '' } of bracketed(text, from)) {
    const value = json.length > (best?.length ?? 0) ? parse(withLatexKept(json)) : undefined;
    if (value !== undefined) best = { value, length: json.length };
  }
  return best?.value;
}

/** LaTeX commands that begin like an escape of JSON's. */
const LATEX =
  /^\\(frac|forall|beta|begin|boxed|binom|bar\{|times\b|theta|text[a-z]*\{|tan\(|right(arrow)?\b|rho\b|neq\b|nabla)/;
const ESCAPES = /\\([a-z]+[{(]?|.)/gs;

/** In `"\frac{\pi}{4}"` the model has not escaped its backslashes, and JSON would read a form feed. */
function withLatexKept(json: string): string {
  if (!json.match(ESCAPES)?.some((written) => LATEX.test(written))) return json;
  const isEscape = (written: string) => /^\\(["'/\\nrt]|u[\da-f]*$)/.test(written) && !LATEX.test(written);
  return json.replace(ESCAPES, (written) => (isEscape(written) ? written : `\\${written}`));
}

/** Like `readJson`, but the text must hold nothing else, a code fence aside. */
export function readOnlyJson(text: string): Json | undefined {
  const bare = text.startsWith('```') ? text.replace(/^```\w*|```$/g, '').trim() : text;
  return /^[[{]/.test(bare) && closeOf(bare, 0) === bare.length - 1 ? parse(bare) : undefined;
}

/** Only a number this long or this large can be changed by `JSON.parse`. */
const LONG_NUMBER = /\d{16}|\de[+-]?\d{3}/i;

function parse(text: string, loosely = LONG_NUMBER.test(text)): Json | undefined {
  try {
    return loosely ? parseLoosely(text) : JSON.parse(text);
  } catch {
    return loosely ? undefined : parse(text, true);
  }
}
