// What a held write gives in place of its result: "[the result of step 1]", or "[the result of step 1.id]" for a part.
import type { Json } from '../contracts/message.js';
import { equalBut } from './same-write.js';

const PLACEHOLDER = /\[the result of step (\d+)((?:\.[^\]\s.]+)*)\]/g;

/** The real results of a plan's steps. */
export type Results = ReadonlyMap<number, Json>;

export const placeholder = (step: number) => `[the result of step ${step}]`;

/** The placeholder for a field of a held write's result. Nothing if `value` is no placeholder. */
export function heldField(value: unknown, field: string): string | undefined {
  return typeof value === 'string' && value.match(PLACEHOLDER)?.[0] === value
    ? `${value.slice(0, -1)}.${field}]`
    : undefined;
}

/** The steps whose results a value uses. */
export const stepsIn = (value: unknown): number[] =>
  [...(JSON.stringify(value) ?? '').matchAll(PLACEHOLDER)].map(([, step]) => Number(step));

/** Whether real arguments are the planned ones. A placeholder stands for anything that is in its step's result. */
export function fitsPlan(planned: unknown, real: unknown, results: Results): boolean {
  return equalBut(planned, real, (wanted, given) => {
    const steps = typeof wanted === 'string' && given !== undefined ? stepsIn(wanted) : [];
    if (!steps.length) return false;
    // Every third piece is the text between two placeholders.
    const between = (wanted as string).split(PLACEHOLDER).filter((_, at) => at % 3 === 0);
    const pattern = between.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('(.+?)');
    const filled = new RegExp(`^${pattern}$`, 's').exec(typeof given === 'string' ? given : JSON.stringify(given));
    const isIn = (text: string, result: Json | undefined) =>
      typeof given === 'object' || (JSON.stringify(result) ?? '').includes(JSON.stringify(text).slice(1, -1));
    return !!filled?.slice(1).every((text, at) => {
      const result = results.get(steps[at] as number);
      // Inside another dry run, the real result is a placeholder too.
      return result !== undefined && (isIn(text, result) || (stepsIn(text).length > 0 && stepsIn(result).length > 0));
    });
  });
}

/** The value with the known results in place of their placeholders. Nothing if one is more than a single word. */
export function withResults<T>(value: T, results: Results): T | undefined {
  let whole = true;
  const filled = JSON.stringify(value).replace(PLACEHOLDER, (found, step: string, path: string) => {
    if (!results.has(Number(step))) return found;
    const part = path
      .split('.')
      .slice(1)
      .reduce((inner, key) => Object(inner)[key], results.get(Number(step)));
    if (typeof part === 'string' && stepsIn(part).length) return part;
    whole &&= /^(string|number)$/.test(typeof part) && /^[^\s"'`\\]+$/.test(`${part}`);
    return `${part}`;
  });
  return whole ? JSON.parse(filled) : undefined;
}
