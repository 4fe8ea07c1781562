const NOUN =
  'answer|antwort|antwoord|réponse|respuesta|resposta|risposta|ответ|答案|答え|回答|정답|الإجابة|الجواب|उत्तर';
const NAME = `(?:(?:the|my|final|correct|die|la|最终) ?){0,3}(?:${NOUN})(?: finale?)?`;
const VERB = String.raw`(?: (?:is|ist|lautet|est|es|é|è)(?!\p{L})|是|は|은)`;
const STARS = '[*_"]{0,3}';

/** "Answer:", "the answer is" and a heading "Final answer", in the languages that models most often drift into. */
export const LABEL = `${NAME}(?:${STARS} ?[:：=]|${VERB}${STARS}[:：]?|${STARS}(?= *\\n))`;
const LABELS = new RegExp(String.raw`(?<![a-z]|this |that |your |an |to )${LABEL}|^####(?= *[-$]?[\d,.]+\s*$)`, 'gimu');

/** As after "It is 5.", but not after "St.". */
const NEXT_SENTENCE = /(?<=(?:[\d)]|\p{Ll}{4})\.) \p{Lu}.*/u;
const MAX_ANSWER_CHARS = 300;
const MAX_UNMARKED_WORDS = 25;

/** The last `\boxed{…}` whose braces close, and where it ends. */
function lastBox(text: string): { inner: string; end: number } | undefined {
  const opening = [...text.matchAll(/\\(?:boxed|fbox) ?\{/g)].at(-1);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  for (let at = start, depth = 1; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '{') depth++;
    else if (text[at] === '}' && --depth === 0) return { inner: text.slice(start, at).trim(), end: at };
  }
}

/** What a reply last boxes or calls its answer, as it was written. */
export function markedAnswer(reply: string): string | undefined {
  const box = lastBox(reply);
  const label = [...reply.matchAll(LABELS)].at(-1);
  if (!label || (box && box.end > label.index)) return box?.inner || undefined;
  const rest = reply.slice(label.index + label[0].length).replace(/^[*_]+(?=\s)/, '');
  const lines = rest.split('\n').map((line) => line.trim());
  const [first = '', ...more] = lines.filter((line) => line && !/^(\$\$|\\[[\]]|```\w*)$/.test(line));
  // A list under the label is one answer.
  const items = [first, ...more].map((line) => /^(?:[-*•]|\d+[.)]) +(.+)/.exec(line)?.[1]);
  const listed = items.slice(0, items.includes(undefined) ? items.indexOf(undefined) : undefined);
  const said = listed.length > 1 ? listed.join(', ') : first.replace(NEXT_SENTENCE, '');
  return (said.split('**').length === 2 ? said.replace('**', '').trim() : said) || box?.inner;
}

/**
 * The short answer that a reply ends in: the one it marks, or all of a one-line reply, or the conclusion of a
 * calculation. Nothing for a reply that has none, such as an essay.
 */
export function readAnswer(reply: string): string | undefined {
  const lines = reply.trim().split(/\n+/);
  const last = lines.at(-1) ?? '';
  const brief = last.split(/\s+/).length <= MAX_UNMARKED_WORDS;
  const calculates = /\d[^\n=]{0,20}= *\S{0,3}\d/.test(reply);
  const concludes = calculates || /^\W*(so|thus|therefore|hence)\b.*\*\*/i.test(last);
  const conclusion = [...last.matchAll(/\*\*(.+?)\*\*(?!:)/g)].at(-1)?.[1] ?? last.split(/(?<=[.!] )|= /).at(-1);
  const answer = markedAnswer(reply) ?? (concludes ? conclusion : lines.length === 1 && brief ? last : undefined);
  return answer && answer.length <= MAX_ANSWER_CHARS ? answer.trim() : undefined;
}
