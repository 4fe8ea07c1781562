import { isDeepStrictEqual } from 'node:util';
import { readJson } from '@mull/core';
import { markedAnswer, normalizeAnswer, sameAnswer } from '@mull/core/strategy';
import { isRecord } from './expected.js';
import { asText } from './messages.js';
import { bigInteger, finalNumberText, readNumber } from './numbers.js';
import { mean } from './statistics.js';

const folded = (value: unknown) =>
  asText(value).normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim();

/** Without the quotes, emphasis and full stop around it, unless they are all that there is. */
export const bare = (value: unknown) => folded(value).replace(/^["'*`]+|(?<![."'*`])[."'*`]+$/g, '') || folded(value);

const WORD = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;

/** "no" is not in "know", nor 5 in 15 or 5.5. Scripts that put no space between words match anywhere. */
function contains(answer: string, expected: unknown): boolean {
  const needle = folded(expected).replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const edge = String.raw`(?!(?<=${WORD})${WORD}|(?<=\d)[.,]\d|(?<=\d[.,])\d)`;
  return new RegExp(edge + needle + edge, 'u').test(folded(answer));
}

function numeric(answer: string, expected: unknown): boolean {
  const written = finalNumberText(answer);
  const [given, wanted] = [readNumber(written), readNumber(expected)];
  if (given === undefined || wanted === undefined) return false;
  if (given === wanted && Math.abs(given) > Number.MAX_SAFE_INTEGER)
    return bigInteger(written) === bigInteger(expected);
  const whole = Number.isInteger(given) && Number.isInteger(wanted);
  return Math.abs(given - wanted) <= (whole ? 0 : Math.min(1e-4, 1e-6 * Math.abs(wanted)));
}

/** The whole reply, or what it boxes or calls its answer. An option may be named by its letter or by its text. */
function exact(answer: string, expected: unknown, question = ''): boolean | number {
  if (isRecord(expected)) {
    const verdicts = [...fieldVerdicts(answer, expected).values()];
    return isRecord(readJson(answer)) && (!verdicts.length || mean(verdicts.map(Number)));
  }
  if (typeof expected === 'object') return isDeepStrictEqual(readJson(answer), expected);
  if (/^-?\d{16,}$/.test(asText(expected))) return bare(markedAnswer(answer) ?? answer) === asText(expected);
  const [said, wanted] = [markedAnswer(answer) ?? answer, normalizeAnswer(asText(expected))];
  if (bare(answer) === bare(expected) || normalizeAnswer(said) === wanted) return true;
  return /^\([A-Z]\)$|^[A-Z]$/.test(asText(expected)) && sameAnswer(said, wanted, question);
}

/** Whether each field that either side fills is right. A field that is null, empty or left out is not filled. */
export function fieldVerdicts(answer: string, expected: Record<string, unknown>): Map<string, boolean> {
  const read = readJson(answer);
  const filled = (record: object) =>
    new Map(Object.entries(record).filter(([, value]) => value !== null && value !== ''));
  const [given, wanted] = [filled(isRecord(read) ? read : {}), filled(expected)];
  const same = (one: unknown, other: unknown) =>
    typeof other === 'object' ? isDeepStrictEqual(one, other) : bare(one) === bare(other);
  const names = [...wanted.keys(), ...given.keys()];
  return new Map(names.map((name) => [name, same(given.get(name), wanted.get(name))]));
}

export const BUILT_IN = { exact, numeric, contains };
