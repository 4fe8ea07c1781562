import { markedAnswer, plainSpelling } from '@mull/core/strategy';

/** Each way to write digits, with its decimal mark. `1,234` and `1.234` are read as in English. */
const SPELLINGS: [digits: RegExp, decimal: string][] = [
  [/^\d*\.?\d+(e[-+]?\d+)?$/i, '.'],
  [/^[1-9]\d{0,2}((,\d{2})*(,\d{3})+|([ '’]\d{3})+)(\.\d+)?$/, '.'],
  [/^(\d+|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?(e[-+]?\d+)?$/i, ','],
];

/** The value of text that is one number, with any sign, currency, grouping or percent sign. A fraction is divided. */
export function readNumber(value: unknown): number | undefined {
  if (typeof value !== 'string') return Number.isFinite(value) ? (value as number) : undefined;
  const bare = plainSpelling(value)
    .replace(/\\frac\{(\d+)\}\{(\d+)\}/, '$1/$2')
    .normalize('NFKC')
    .replace(/\p{Sc}|%|\b(USD|EUR|GBP|CHF)\b/gu, '')
    .replace(/[−–]/, '-')
    .trim()
    .replace(/^\((.*)\)$|^([^-]*)-$/, '-$1$2');
  const parts = bare.replace(/^[-+]/, '').split('/');
  const [top, bottom = 1] = parts.map((part) => readDigits(part.trim()));
  const size = parts.length > 2 ? Number.NaN : Number(top) / bottom;
  return Number.isFinite(size) ? (bare.startsWith('-') ? -size : size) : undefined;
}

function readDigits(text: string): number {
  const decimal = text.length < 400 && SPELLINGS.find(([digits]) => digits.test(text))?.[1];
  if (!decimal) return Number.NaN;
  return Number(text.replace(decimal === '.' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.'));
}

const DIGITS = String.raw`(?:\d{1,3}(?:(?:,\d\d)*,\d{3}|[\u00a0\u202f]\d{3}){1,9}(?!\d)(?:\.\d+)?|\d+,\d+|\d*\.\d+|\d+)`;
// A hyphen after a word or a number is a range or a subtraction, and digits after a letter are a name or a unit.
const NUMBER = new RegExp(
  String.raw`(?:(?<![\w)])[-−]\p{Sc}?)?(?<![\w^])${DIGITS}(?:[eE][-+]?\d+|/\d+(?![.,]?\d))?`,
  'gu',
);

const isNumber = (text: string) => readNumber(text) !== undefined;
const numbersIn = (text: string) => (text.match(NUMBER) ?? []).filter(isNumber);

/** The size of a number that is too large for a float to hold all its digits. */
export function bigInteger(value: unknown): bigint {
  const digits = /^\D*(\d[\d,.'’\s]*?)(?:[.,]0{1,2})?\D*$/.exec(String(value))?.[1];
  return BigInt(digits?.replace(/\D/g, '') ?? Math.abs(readNumber(value) ?? 0));
}

/** The number that a reply gives as its answer: the one that it last calls so, or else its last. */
export function finalNumberText(reply: string): string | undefined {
  const text = plainSpelling(reply)
    .replace(/\\frac\{(\d+)\}\{(\d+)\}/g, '$1/$2')
    .replaceAll('_', '');
  // In "the answer is 9 * 2 = 18", it is the result that is meant.
  const claim = markedAnswer(text)?.split(/\.\s/, 1)[0]?.split('=').at(-1) ?? '';
  // Brackets are a minus only in a spreadsheet.
  return [text.replace(/[()]/g, '')].find(isNumber) ?? numbersIn(claim)[0] ?? numbersIn(text).at(-1);
}
