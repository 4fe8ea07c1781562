import { plainSpelling } from '@mull/core/strategy';

/** Sums of plain numbers, an equals sign, and a number that is not itself the start of another sum. */
const EQUATION =
  /(?<![\d,.$(])(\(*-?\$?\d[\d\s.,$()+*/×÷-]{2,200})=\s*(-?\$?\d[\d,]*(?:\.\d+)?)(?![\d,.]*(?:[\w%:^(]|\s*(?:[-+*/×÷\\]|\d|(?:[a-z]+illion|thousand|r|remainder|with)\b)))/gi;
/** What comes before a sum that is only the tail of one, as in "x + 4 * 2" or "a third of 9 - 3". */
const PART_OF_MORE = /(?:[-+*/×÷^%√\\]|\d)[^=:;]*$|[a-z]$|\b(?:[a-z]|of|times|plus|minus|by|mod)\s+$/i;
/** Up to the last word or full stop that shows a new sum to be starting. */
const LEAD_IN = /^.*(?:\b(?:is|be|are|was|so,?|that's|has|have|gets?|gives|total of)|[a-z]{3}\.)\s/is;
/** What a number in a sum counts, as in "3 pens per box *", "$4/car =" and "5 (from Jo) +". */
const UNIT = /(?<=\d)(?: [a-z]{2,}|\/[a-z]+){0,5}(?: \([a-z' ]{2,40}\))?(?= [-+*/×÷=])/gi;
/** Words that change the number before them, or that start another clause. */
const NO_UNIT =
  /\b(?:[a-z]+illion|thousand|hundred|dozen|percent|squared|cubed|half|times|plus|minus|mod|of|and|or|is|are|so)\b/i;
/** A product with units that is further out than this may be a conversion, not a slip. */
const NEAR = 0.25;

export interface Checked {
  /** Whether the step's sums are right. Nothing if it has none that can be checked. */
  holds?: boolean;
  /** The step, up to its first wrong result, with the right one in its place. */
  corrected?: string;
}

/** Works out each sum that a step states, or that it finishes for the line `above`. It passes over any that it might misread. */
export function checkArithmetic(step: string, above = ''): Checked {
  const text = plainSpelling(continued(step, above))
    .replace(/\\(?:times|cdot)/g, '*')
    .replace(/\\div/g, '/')
    .replace(/\\[()[\]]/g, '');
  const bare = withoutUnits(text);
  let holds: boolean | undefined;
  for (const { 0: whole, 1: sum = '', 2: claim = '', index } of bare.matchAll(EQUATION)) {
    const before = bare.slice(Math.max(0, index - 80), index).replace(/^\s*(?:\d+[.)]|[-*•])\s|\*\*/g, '');
    const value = PART_OF_MORE.test(before.replace(LEAD_IN, '')) ? undefined : evaluate(sum);
    if (value === undefined) continue;
    const places = claim.split('.')[1]?.length ?? 0;
    const error = Math.abs(value - Number(claim.replace(/[$,]/g, '')));
    if (error < 10 ** -places) holds = true;
    else if (isSlip(text.slice(index, index + sum.length), text.slice(index + whole.length), error / Math.abs(value))) {
      const lead = text.slice(0, index + whole.length - claim.length);
      return { holds: false, corrected: `${lead}${Number(value.toPrecision(15))}` };
    }
  }
  return { holds };
}

/** "Area = 20" under "Area = 4 * 5" is read as "Area = 4 * 5 = 20". So is "= 20". */
function continued(step: string, above: string): string {
  const [name = '', ...rest] = step.split('=');
  const [nameAbove = '', ...sums] = above.split('=');
  const continues = rest.length && sums.length && ['', nameAbove.trim()].includes(name.trim());
  return continues ? [name, `${sums.at(-1)?.trimEnd()} `, ...rest].join('=') : step;
}

const blank = (text: string) => ' '.repeat(text.length);

/** Blanked and not cut, so that a place in one text is the same place in the other. */
const withoutUnits = (text: string) =>
  text.replace(/^\s*[-•] /, blank).replace(UNIT, (unit) => (NO_UNIT.test(unit) ? unit : blank(unit)));

/** Whether a result that is out by this share is wrong, and not in another unit, as in "1 hour + 5 minutes = 65". */
function isSlip(sum: string, afterResult: string, share: number): boolean {
  if (!/[a-z]/i.test(sum)) return true;
  if (!/ [-+] /.test(sum)) return share < NEAR;
  const unitOf = (rest: string) => /^([a-z]+?)s?\b/i.exec(rest.trimStart())?.[1] ?? '';
  const units = sum.split(/\d[\d,.]*/).slice(1);
  return new Set([...units, afterResult].map(unitOf)).size === 1;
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
