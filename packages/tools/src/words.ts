const COMMON = new Set(
  'a an and are as at be by can do does for from how i in is it of on or our that the to was we what when where which who why with'.split(
    ' ',
  ),
);

/** Words without case, accents or a plural ending. Scripts that write no spaces are read a character at a time. */
export const wordsOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, ' $& ')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .map((word) =>
      word
        .slice(0, 60)
        .replace(/(?<=..)ies$/, 'y')
        .replace(/(?<=..[^s])s$/, ''),
    );

const UNTELLING = new Set([...COMMON].flatMap(wordsOf));

/** The words of a query that are worth looking for, each once. */
export function tellingWords(query: string): string[] {
  const words = [...new Set(wordsOf(query))];
  const telling = words.filter((word) => !UNTELLING.has(word));
  return telling.length ? telling : words;
}
