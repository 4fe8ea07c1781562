import type { Result } from '@mull/core';

const whole = new Intl.NumberFormat('en');
const significant = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' });

export const count = (value: number) => whole.format(value);
export const plural = (value: number, noun: string) => `${count(value)} ${noun}${value === 1 ? '' : 's'}`;
export const score = (value: number) => (Math.abs(value) <= 1 ? value.toFixed(2) : significant.format(value));

export const tokens = (value: number, estimated?: boolean) => `${estimated ? '≈ ' : ''}${count(value)}`;
export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** Prices are taken to be in dollars, as in `mull compare`. A `partial` sum leaves out calls that have no price. */
export function cost(value?: number, partial?: boolean, estimated?: boolean): string {
  if (value === undefined) return '–';
  return `${partial ? 'at least ' : ''}${estimated ? '≈ ' : ''}$${value >= 0.1 ? value.toFixed(2) : significant.format(value)}`;
}

/** What was observed, in words. It is not the chance of being right, so a figure is added only where the words have none. */
export function evidenceIn(result: Result | undefined): string | undefined {
  const { confidence, confidenceBasis: basis } = result?.trace ?? {};
  if (!basis || typeof confidence !== 'number') return undefined;
  return /\d/.test(basis) ? basis : `${basis}: ${score(confidence)}`;
}

export function duration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export const moment = (at: number) =>
  (new Date(at).toDateString() === new Date().toDateString() ? clock : calendar).format(at);

const spellOut = (hidden: string) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`;

/** Invisible and reordering characters are spelled out, so that what is approved is what was read. */
export const json = (value: unknown) => JSON.stringify(value, null, 2).replace(/\p{Cf}/gu, spellOut);

/** The same for prose that a model was sent, less the joiners and marks that scripts and emoji need. */
export const visible = (text: string) => text.replace(/(?![\u200c-\u200f])\p{Cf}/gu, spellOut);

export const jsonLine = (value: unknown) => json(value).replace(/\n */g, ' ');
