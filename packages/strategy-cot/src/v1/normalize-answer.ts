const LABEL = /^(?:(?:the )?(?:final |correct )?answer(?: is\b:?|:)|option(?= \(?[a-z]\)?$)) ?/;
const WRAPPER = /^(?:\\(?:boxed|text)\{(.*)\}|\$(.+)\$|\\\((.+)\\\)|["“'`](.+)["”'`]|\*(.+)\*|\(([a-z])\)|(.*[^.])\.)$/;
const DECIMAL = /^([-+]?)\$?([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(\d+))?$/;
const FRACTION = /^(-?)(?:(\d{1,9}) ?\/ ?(\d{1,9})|\\[dt]?frac\{(\d{1,9})\}\{(\d{1,9})\})$/;
const MAX_LAYERS = 12;

/** As it was for journal format 1, whose votes must be counted the same way on a replay. */
export function normalizeAnswer(answer: string): string {
  let text = answer.normalize().toLowerCase().replace(/\s+/g, ' ').replaceAll('−', '-').trim();
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const inner = WRAPPER.exec(text)?.slice(1).join('') ?? text.replace(/^\*\*([a-z :]+)\*\*/, '$1').replace(LABEL, '');
    if (inner === text) break;
    text = inner.trim();
  }
  return asDecimal(text) ?? asFraction(text) ?? text;
}

/** By its digits, so that long numbers lose none. */
function asDecimal(text: string): string | undefined {
  const [, sign, whole, part = ''] = DECIMAL.exec(text) ?? [];
  if (!whole && !part) return undefined;
  const decimals = /^\d*[1-9]/.exec(part)?.[0];
  const digits = (whole?.replaceAll(',', '').replace(/^0+/, '') || '0') + (decimals ? `.${decimals}` : '');
  return sign === '-' && digits !== '0' ? `-${digits}` : digits;
}

function asFraction(text: string): string | undefined {
  const [sign, top, bottom] =
    FRACTION.exec(text)
      ?.slice(1)
      .filter((group) => group !== undefined) ?? [];
  return Number(bottom) ? `${Number(`${sign}${top}`) / Number(bottom)}` : undefined;
}
