const WORD = String.raw`[\p{L}\p{N}_]`;

/**
 * Finds keywords as whole words, in any case. An entry may list forms that count as one keyword (`derive|derives`),
 * and is reported by its first.
 */
export function keywordFinder(entries: readonly string[]): (text: string) => string[] {
  const names = new Map(entries.flatMap((entry) => entry.split('|').map((form, _, [name]) => [fold(form), name])));
  const forms = [...names.keys()]
    .sort((a, b) => b.length - a.length)
    .map((form) => form.replace(/[\\^$.*+?()[\]{}]/g, '\\$&'));
  const pattern = new RegExp(`(?<!${WORD})(?:${forms.join('|')})(?!${WORD})`, 'gu');
  return (text) => [
    ...new Set(
      fold(text)
        .match(pattern)
        ?.flatMap((form) => names.get(form) ?? []),
    ),
  ];
}

/** So that `Step-by-step` is `step by step`, however it was typed or wrapped. */
const fold = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}]+/gu, ' ')
    .trim();

export const quoted = (words: readonly string[]) => words.map((word) => `"${word}"`).join(', ');
