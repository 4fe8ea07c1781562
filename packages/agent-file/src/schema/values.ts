import { z } from 'zod';

const UNITS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, μs: 1e-3, ms: 1, s: 1e3, m: 60e3, h: 3600e3 };
const TERM = /(\d+(?:\.\d*)?|\.\d+) ?(ns|[uµμm]s|s|m|h) ?/gy;

/** Reads a duration as Go writes it. Gives NaN for anything else. */
export function milliseconds(text: string): number;
export function milliseconds(text: string | undefined): number | undefined;
export function milliseconds(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const terms = [...text.trim().toLowerCase().matchAll(TERM)];
  if (terms.map(([term]) => term).join('').length !== (text.trim().length || -1)) return text === '0' ? 0 : NaN;
  return terms.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNITS[unit] ?? NaN), 0);
}

function notDuration({ input }: { input: unknown }): string {
  if (milliseconds(String(input)) === 0) return 'This is zero, but must be a length of time, such as 30s.';
  if (Number(input) > 0) return `${input} has no unit: write ${input}s for seconds, or ${input}ms for milliseconds.`;
  return `"${String(input).slice(0, 40)}" is not a duration: write it like 500ms, 30s, 1m30s or 2h.`;
}

export const duration = z.string().refine((text) => milliseconds(text) > 0, { error: notDuration });
export const pause = z.string().refine((text) => milliseconds(text) >= 0, { error: notDuration });
export const name = z.string().trim().min(1);
export const names = z.array(name);
export const count = z.int().min(1);
export const freeform = z.record(z.string(), z.unknown());
export const address = z.url({
  protocol: /^https?$/,
  error: 'This is not an address: write it like http://127.0.0.1:8080/v1.',
});

/** A list of names that may instead be the word `all` or `*`. */
export const isAll = (list: readonly string[]) => list.some((item) => /^(\*|all)$/i.test(item));
