import type { Json } from '@mull/core';

const MAX_ITEMS = 3;
const MAX_FIELDS = 24;
const MAX_DEPTH = 4;
const MAX_STRING_CHARS = 60;

const isRecord = (value: unknown): value is Record<string, Json> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const brief = (text: string, max = 200) =>
  text.length > max ? `${[...text.slice(0, max + 1)].slice(0, -1).join('')}…` : text;

export const mentions = (text = '', word: string) => text.split(/[^\w$/-]+/).includes(word);

/** In lower case and between spaces, so that `includes` finds only whole words. */
export const wordsOf = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()} `;

/** A value on one line, cut down to what shows its shape. */
export function sampleOf(value: Json | undefined, depth = 0): string {
  if (typeof value === 'string') {
    const isJson = /^\s*[[{][\s\S]*[\]}]\s*$/.test(value);
    return `${JSON.stringify(brief(value, MAX_STRING_CHARS))}${isJson ? ' (JSON text, for JSON.parse)' : ''}`;
  }
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth > MAX_DEPTH) return '…';
  const first = <T>(all: T[], max: number, show: (each: T) => string) =>
    [...all.slice(0, max).map(show), ...(all.length > max ? ['…'] : [])].join(',');
  if (Array.isArray(value)) {
    // One record shows the shape of the rest.
    return `[${first(value, isRecord(value[0]) ? 1 : MAX_ITEMS, (item) => sampleOf(item, depth + 1))}]`;
  }
  return `{${first(Object.entries(value), MAX_FIELDS, ([key, inner]) => `${sampleOf(key)}:${sampleOf(inner, depth + 1)}`)}}`;
}

export function recordsIn(value: Json | undefined): Record<string, Json>[] {
  if (typeof value !== 'object' || value === null) return [];
  return [...(isRecord(value) ? [value] : []), ...Object.values(value).flatMap(recordsIn)];
}

export function pathsTo(field: string, value: Json | undefined, path: string): string[] {
  if (Array.isArray(value)) return pathsTo(field, value[0], `${path}[i]`);
  if (!isRecord(value)) return [];
  if (Object.hasOwn(value, field)) return [`${path}.${field}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    /^\w{1,40}$/.test(key) ? pathsTo(field, inner, `${path}.${key}`) : [],
  );
}

export const leavesOf = (value: Json = null): Json[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value];

/** How a tool says in words that it found nothing. */
export const NOTHING =
  /^(no|nothing|none|0)\b[^\n]{0,60}\b(found|match\w*|results?|exists?)\b|^[^\n]{0,40}\bnot found\W*$/i;

/** An empty list, bare or wrapped, or a sentence in its place. */
export function isNothing(value: Json | undefined): boolean {
  if (typeof value === 'string') return NOTHING.test(value);
  if (Array.isArray(value)) return !value.length;
  return isRecord(value) && Object.keys(value).length === 1 && isNothing(Object.values(value)[0]);
}
