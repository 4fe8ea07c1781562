import { plainSpelling } from '@mull/core/strategy';

/** Sums of plain numbers, an equals sign, and a number that is not itself the start of another sum. */
const EQUATION =
  /(?<![\d,.$(])(\(*-?\$?\d[\d\s.,$()+*/×÷-]{2,200})=\s*(-?\$?\d[\d,]*(?:\.\d+)?)(?![\d,.]*(?:[\w%:^(]|\s*(?:[-+*/×÷\\]|\d|(?:[a-z]+illion|thousand|r|remainder|with)\b)))/gi;
/** What comes before a sum that is only the tail of one, as in "x + 4 * 2" or "a third of 9 - 3". */
const PART_OF_MORE = /(?:[-+*/×÷^%√\\]|\d)[^=:;]*$|[a-z]$|\b(?:[a-z]|of|times|plus|minus|by|mod)\s+$/i;

export interface Checked {
  /** Whether the step's sums are right. Nothing if it has none that can be checked. */
  holds?: boolean;
  /** The step, up to its first wrong result, with the right one in its place. */
  corrected?: string;
}

/** Works out each sum that a step states. It passes over any that it might misread. */
export function checkArithmetic(step: string): Checked {
  const text = plainSpelling(step)
    .replace(/\\(?:times|cdot)/g, '*')
    .replace(/\\div/g, '/')
    .replace(/\\[()[\]]/g, '');
  let holds: boolean | undefined;
  for (const { 0: whole, 1: sum = '', 2: claim = '', index } of text.matchAll(EQUATION)) {
    const before = text.slice(Math.max(0, index - 80), index).replace(/^\s*(?:\d+[.)]|[-*•])\s|\*\*/g, '');
    const value = PART_OF_MORE.test(before) ? undefined : evaluate(sum);
    if (value === undefined) continue;
    const places = claim.split('.')[1]?.length ?? 0;
    holds = Math.abs(value - Number(claim.replace(/[$,]/g, ''))) < 10 ** -places;
    if (!holds) {
      return {
        holds,
        corrected: `${text.slice(0, index + whole.length - claim.length)}${Number(value.toPrecision(15))}`,
      };
    }
  }
  return { holds };
}

function evaluate(sum: string): number | undefined {
  const tokens = sum.replace(/\$|,(?=\d{3}(?!\d))/g, '').match(/\d+(?:\.\d+)?|\S/g) ?? [];
  if (!tokens.slice(1).some((token) => /[-+*/×÷]/.test(token))) return undefined;
  const take = (signs: string) => (tokens[0] && signs.includes(tokens[0]) ? tokens.shift() : undefined);
  function factor(): number {
    if (take('-')) return -factor();
    if (!take('(')) return Number(tokens.shift());
    const inner = terms();
    return take(')') ? inner : Number.NaN;
  }
  function product(): number {
    let value = factor();
    for (let sign = take('*×/÷'); sign; sign = take('*×/÷'))
      value = '*×'.includes(sign) ? value * factor() : value / factor();
    return value;
  }
  function terms(): number {
    let value = product();
    for (let sign = take('+-'); sign; sign = take('+-')) value += sign === '+' ? product() : -product();
    return value;
  }
  const value = terms();
  return !tokens.length && Math.abs(value) < 1e15 ? value : undefined;
}
