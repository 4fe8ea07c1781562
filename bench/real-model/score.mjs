import { isDeepStrictEqual } from 'node:util';

/** BFCL compares strings without regard to case, spaces or this punctuation. */
const plain = (text) =>
  text
    .toLowerCase()
    .replace(/[ ,./\-_*^]/g, '')
    .replaceAll("'", '"');

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

function fits(value, allowed) {
  if (typeof allowed === 'string') return typeof value === 'string' && plain(value) === plain(allowed);
  if (isObject(allowed)) return isObject(value) && argumentsFit(value, allowed);
  if (!Array.isArray(allowed)) return isDeepStrictEqual(value, allowed);
  return Array.isArray(value) && value.length === allowed.length && value.every((item, at) => fits(item, allowed[at]));
}

/** `allowed` lists each argument's right values. An empty string among them means that it may be left out. */
const argumentsFit = (input, allowed) =>
  Object.keys(input).every((key) => Object.hasOwn(allowed, key)) &&
  Object.entries(allowed).every(([key, values]) =>
    Object.hasOwn(input, key) ? values.some((value) => fits(input[key], value)) : values.includes(''),
  );

/** Whether the calls pair off with the expected ones, in any order. */
export function callsMatch(calls, [expected, ...rest]) {
  if (!expected) return calls.length === 0;
  return calls.some(
    ({ name, input }, at) =>
      name === expected.name && argumentsFit(input, expected.allowed) && callsMatch(calls.toSpliced(at, 1), rest),
  );
}

export function lastNumber(text) {
  const number = text.match(/(?:(?<![\w)])-)?\d+(?:,\d{3})*(?:\.\d+)?/g)?.at(-1);
  return number && Number(number.replaceAll(',', ''));
}
