import type { Json } from '../contracts/message.js';
import { isObject } from '../json.js';
import { LABEL } from './read-answer.js';

const PREFIX = new RegExp(String.raw`^\**(?:${LABEL}(?:\*\*(?= ))?|option(?= \(?[a-z]\)?$)) ?`, 'u');
const WRAPPER =
  /^(?:\\boxed\{(.*)\}|\$(.+)\$|\\[([](.+)\\[)\]]|["“„«「'`](.+)["”“»」'`]|\*(.+)\*|\(?([a-z])\)|(.*[^.])[.。])$/;
const DECIMAL = /^([-+]?)\p{Sc}?([1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?: \d{3})+)|\d*)(?:\.(\d+)|,(\d\d?))?$/u;
const FRACTION = /^(-?)(?:(\d{1,9}) ?\/ ?(\d{1,9})|\\frac\{(\d{1,9})\}\{(\d{1,9})\})$/;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MAX_LAYERS = 12;

/** Unicode puts each script's digits in a run of ten, from zero. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return `${(code - zero) % 10}`;
}

/** Text with its digits in ASCII, and without the LaTeX that only sets type. */
export const plainSpelling = (text: string): string =>
  text
    .normalize()
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[^\P{Nd}0-9]/gu, asciiDigit)
    .replace(/\\(?:text\w{0,2}|math[a-z]{2})\{([^{}]*)\}|\\([$% ])|\{(,)\}|\\(?:[!,;]|left|right)/g, '$1$2$3')
    .replace(/\\[dt]frac/g, '\\frac')
    .replace(/[−٫٬]/g, (sign) => '-.,'.charAt('−٫٬'.indexOf(sign)));

/**
 * One spelling for answers that differ only in case, spacing, markup, script or how a number is written. It errs
 * towards keeping answers apart: "5 m" and "5 km" differ, and so do "5 m" and "5".
 */
export function normalizeAnswer(answer: string): string {
  let text = plainSpelling(answer).toLowerCase().replace(/\s+/g, ' ').trim();
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const inner = WRAPPER.exec(text)?.slice(1).join('') ?? text.replace(PREFIX, '');
    if (inner === text) break;
    text = inner.trim();
  }
  return NUMBER_WORDS.includes(text) ? `${NUMBER_WORDS.indexOf(text)}` : (asNumber(text) ?? text);
}

/** A decimal goes by its digits, so that a long one loses none. */
function asNumber(text: string): string | undefined {
  const [minus, top, bottom] = (FRACTION.exec(text)?.slice(1) ?? []).filter((group) => group !== undefined);
  if (Number(bottom)) return `${Number(`${minus}${top}`) / Number(bottom)}`;
  const [, sign, whole, afterPoint, part = afterPoint ?? ''] = DECIMAL.exec(text) ?? [];
  if (!whole && !part) return undefined;
  const decimals = /^\d*[1-9]/.exec(part)?.[0];
  const digits = (whole?.replace(/[, ]/g, '').replace(/^0+/, '') || '0') + (decimals ? `.${decimals}` : '');
  return sign === '-' && digits !== '0' ? `-${digits}` : digits;
}

/** Words that change what a number beside them means. */
const QUALIFIER =
  /^(not?|than|least|most|over|under|minus|negative|half|hundred|thousand|[a-z]+illion|squared|pi|[kx])$/;

/** A number, and the words around it, if the text holds just one. */
function quantity(text: string): { number: string; words: string[] } | undefined {
  const tokens = text.split(/(?: |\*\*|(?<=\d)(?=[%°\p{Sc}\p{sc=Han}]))+/u).map((word) => word.replace(/[,:]$/, ''));
  const words = tokens.filter((token) => /^[\p{L}\p{Sc}%°'’-]*$/u.test(token));
  const [number, ...others] = tokens.filter((token) => !words.includes(token)).map(normalizeAnswer);
  if (!number || others.length || !/^-?[\d.]+$/.test(number)) return undefined;
  return words.some((word) => QUALIFIER.test(word)) ? undefined : { number, words: words.filter(Boolean) };
}

/** Equal but for a computer's rounding error, or for rounding to two places or more. */
function sameNumber(one: string, other: string): boolean {
  const [fewer = 0, more = 0] = [one, other].map((number) => number.split('.')[1]?.length ?? 0).sort((a, b) => a - b);
  if (fewer === more) return one === other;
  const rounding = fewer < 2 ? 0 : 0.5 * 10 ** -fewer;
  return Math.abs(Number(one) - Number(other)) <= rounding + 1e-14 * Math.abs(Number(one));
}

/** A date, with or without its leading zeros. */
const unpadded = (text: string) => (/^\d+([/.-])\d+\1\d+$/.test(text) ? text.replace(/\b0(?=\d\b)/g, '') : text);

/** The letter of the option that an answer names, where the question lists options as "(A) …" or "A. …". */
function choice(answer: string, question: string): string | undefined {
  const options = [...question.matchAll(/^ *\(?([A-Z])[).] +(.+)/gm)];
  const letter = /^\W*([a-z])(?:$|[).:*])|\(([a-z])\)|\boption ([a-z])\b/.exec(answer)?.slice(1).join('');
  const named = options.find(([, , text = '']) => unpadded(normalizeAnswer(text)) === unpadded(answer));
  return (named ?? options.find(([, name]) => name?.toLowerCase() === letter))?.[1];
}

/** A list of words, however it is punctuated. */
const listed = (text: string) =>
  /\d/.test(text) ? text.replace(/, /g, ',') : text.replace(/[\s,;"[\]]+/g, ' ').trim();

/**
 * Whether two short answers say the same. Beyond `normalizeAnswer`, "25 minutes" is 25, 0.33 is 1/3, and an option
 * of `question` is its letter. Typed answers are compared field by field.
 */
export function sameAnswer(one: Json | undefined, other: Json | undefined, question = ''): boolean {
  if (isObject(one) && isObject(other)) {
    return Object.keys({ ...one, ...other }).every((key) => sameAnswer(one[key], other[key], question));
  }
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, at) => sameAnswer(item, other[at], question));
  }
  if (typeof one === 'object' || typeof other === 'object') return (one ?? null) === (other ?? null);
  const [a, b] = [normalizeAnswer(`${one}`), normalizeAnswer(`${other}`)];
  const chosen = choice(a, question);
  if (listed(a) === listed(b) || (chosen && chosen === choice(b, question))) return true;
  const [x, y] = [quantity(a), quantity(b)];
  if (!x || !y || !sameNumber(x.number, y.number)) return false;
  return x.words.every((word) => y.words.includes(word)) || y.words.every((word) => x.words.includes(word));
}
