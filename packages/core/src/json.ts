import { jsonrepair } from 'jsonrepair';
import type { Json } from './contracts/message.js';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const MAX_DEPTH = 100;
const MAX_REPAIR_CHARS = 200_000;

/** Where the bracket at `start` closes, or -1 when the text is cut short or nested too deeply. */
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
  return -1;
}

/**
 * The JSON object or array in a model's text, which may wrap it in prose or a code fence. Spelling is repaired
 * (quotes, trailing commas), but a value that was cut short is never completed: that gives `undefined`.
 */
export function readJson(text: string): Json | undefined {
  const opening = /[[{]/g;
  opening.lastIndex = /^\s*[[{]/.test(text) ? 0 : Math.max(0, text.search(/```(json)?\s*[[{]/i));
  let best: { value: Json; length: number } | undefined;
  // Prose has brackets too, so the longest of the first few candidates wins.
  for (let tries = 0; tries < 8; tries++) {
    const start = opening.exec(text)?.index;
    if (start === undefined) break;
    const end = closeOf(text, start) + 1;
    if (!end) return best?.value;
    const value = end - start > (best?.length ?? 0) ? parse(text.slice(start, end)) : undefined;
    if (value !== undefined) best = { value, length: end - start };
    opening.lastIndex = end;
  }
  return best?.value;
}

/** Like `readJson`, but the text must hold nothing else, a code fence aside. */
export function readOnlyJson(text: string): Json | undefined {
  const bare = text.startsWith('```') ? text.replace(/^```\w*|```$/g, '').trim() : text;
  return /^[[{]/.test(bare) && closeOf(bare, 0) === bare.length - 1 ? parse(bare) : undefined;
}

function parse(text: string, repaired = false): Json | undefined {
  try {
    return JSON.parse(repaired ? jsonrepair(text) : text);
  } catch {
    return repaired || text.length > MAX_REPAIR_CHARS ? undefined : parse(text, true);
  }
}
