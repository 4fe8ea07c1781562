import { wordsOf } from '@mull/core';

const COMMON = new Set(
  'a an and are as at be by can do does for from how i in is it of on or our that the to was we what when where which who why with'.split(
    ' ',
  ),
);

const UNTELLING = new Set([...COMMON].flatMap(wordsOf));

/** The words of a query that are worth looking for, each once. */
export function tellingWords(query: string): string[] {
  const words = [...new Set(wordsOf(query))];
  const telling = words.filter((word) => !UNTELLING.has(word));
  return telling.length ? telling : words;
}
