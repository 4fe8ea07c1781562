import { FUNCTIONS } from './functions.js';

const SPELLINGS: [RegExp, string][] = [
  [/\\(left|right)|\\(?=%)|[$€£¥]|\bmath\./g, ''],
  [/\*\*/g, '^'],
  [/[×·⋅∙∗]|\\times|\\cdot|(?<=[\d)%]\s*)(?<!\b0)x(?=\s*[\d(.-])/g, '*'],
  [/[÷∕⁄]|\\div/g, '/'],
  [/[−–]/g, '-'],
  [/%\s*of\b/g, '%*'],
  // A percent sign with a number after it is a remainder.
  [/%(?=\s*[\w(.])|(?<=\s)%(?=\s*-\d)/g, ' mod '],
  [/√\s*([\d.]+)/g, ' sqrt($1)'],
  [/√/g, ' sqrt'],
  [/π/g, ' pi '],
  [/[[{]/g, '('],
  [/[\]}]/g, ')'],
  [/(?<=\d)_(?=\d)/g, ''],
  [/=\s*\??\s*$|^\s*=/g, ''],
];

const GROUPED = /[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)(?:\.\d+)?/y;
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z][a-z\d]*|\/\/|\S/uy;

/** Splits a sum into numbers, names and signs, each in one plain spelling. */
export function tokenize(expression: string): string[] {
  const plain = expression
    // NFKC alone would turn 2² into 22, and 1½ into 11/2.
    .replace(/⁻?[⁰¹²³⁴-⁹]+/g, '^($&)')
    .replace(/(\d*) ?([¼-¾⅐-⅞])/g, '(0$1+$2)')
    .normalize('NFKC')
    .toLowerCase();
  const text = SPELLINGS.reduce((sum, [odd, usual]) => sum.replace(odd, usual), plain);
  const tokens: string[] = [];
  /** For each open bracket, whether commas separate arguments in it. */
  const lists: boolean[] = [];
  for (let at = 0; at < text.length; ) {
    GROUPED.lastIndex = TOKEN.lastIndex = at;
    const grouped = GROUPED.exec(text)?.[0];
    if (grouped && lists.at(-1) && (grouped.includes(',0') || text.includes(', '))) {
      throw new Error(`"${grouped}" could be one number or several. Leave out the thousands separators.`);
    }
    const token = grouped && !lists.at(-1) ? grouped : TOKEN.exec(text)?.[0];
    at += token?.length ?? 1;
    if (token === '(') lists.push((FUNCTIONS.get(tokens.at(-1) ?? '')?.takes[1] ?? 1) > 1);
    if (token === ')') lists.pop();
    if (token) tokens.push(token === grouped ? token.replaceAll(',', '') : token);
  }
  return tokens;
}
