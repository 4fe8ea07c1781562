const MAX_CHARS = 1000;
/** Pieces of a long line, cut after a space where there is one. */
const PIECE = new RegExp(`.{1,${MAX_CHARS}}(?:\\s|$)|.{1,${MAX_CHARS}}`, 'gsu');

export interface Passage {
  heading: string;
  /** The first and last line, counted from 1. */
  lines: [number, number];
  text: string;
}

/** Cuts a document at its Markdown headings, and between paragraphs or lines where a section is long. */
export function passagesOf(document: string): Passage[] {
  const passages: Passage[] = [];
  let current: Passage | undefined;
  let heading = '';
  let fenced = false;
  let gap = '';
  for (const [index, written] of document.split(/\r\n?|\n/).entries()) {
    const line = written.trimEnd();
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    if (!fenced && /^#{1,6}\s/.test(line)) {
      heading = line.replace(/^#+\s+/, '').slice(0, 200);
      current = undefined;
    }
    if (!line && current && current.text.length > MAX_CHARS / 2) current = undefined;
    if (!line) gap = '\n';
    for (const piece of line.match(PIECE) ?? []) {
      if (current && current.text.length + piece.length < MAX_CHARS) {
        current.text += `\n${gap}${piece}`;
        current.lines[1] = index + 1;
      } else {
        current = { heading, lines: [index + 1, index + 1], text: piece };
        passages.push(current);
      }
      gap = '';
    }
  }
  return passages;
}
