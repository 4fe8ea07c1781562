/** Words without case, accents or a plural ending. Scripts that write no spaces are read a character at a time. */
export const wordsOf = (text: string): string[] =>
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
