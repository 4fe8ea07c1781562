/** Shorter text is as easy to type as the name of a variable. */
const MIN_CHARS = 60;
const MAX_QUOTES = 8;
/** A mark that opens a quotation follows a space, and one that closes it is not followed by a letter, as in "I've". */
const MARKS = /(?<opens>(?<=^|[\s(:]|\\n)['"“‘](?=\S))|(?<=\S)['"”’](?![\p{L}\d])/gu;
const CLOSING: Record<string, string> = { '“': '”', '‘': '’' };

/** The long quotations in a task, by the name of the variable that holds each, so that the model need not retype them. */
export function quotesIn(task: string): Record<string, string> {
  const open: { closing: string; from: number }[] = [];
  const quotes: string[] = [];
  for (const { 0: mark, index, groups } of task.matchAll(MARKS)) {
    if (groups?.opens) open.push({ closing: CLOSING[mark] ?? mark, from: index + 1 });
    else if (open.at(-1)?.closing === mark) {
      const from = open.pop()?.from;
      if (!open.length) quotes.push(task.slice(from, index));
    }
  }
  const long = quotes.filter((quote) => quote.length >= MIN_CHARS).slice(0, MAX_QUOTES);
  return Object.fromEntries(long.map((quote, at) => [`quote${at + 1}`, quote]));
}
