import { Parser } from 'htmlparser2';

/** The parser's work grows with the square of the depth. */
const MAX_DEPTH = 2000;
const UNSEEN = /^(script|style|template|svg|iframe|select|nav|footer)$/;
const BLOCK = /^(p|div|h[1-6]|ul|ol|dl|dt|dd|table|pre|blockquote|section|article|main|header|aside|figure|hr|title)$/;

/** A page as light Markdown: its title, and its `<main>` if it has one. Links are kept when there is a `base`. */
export function readableText(html: string, base?: string): string {
  const texts = { title: [] as string[], main: [] as string[], page: [] as string[] };
  const open = [{ unseen: false, pre: false, into: texts.page, end: '' }];
  const parser = new Parser({
    onopentag(name, attributes) {
      const parent = open.at(-1);
      if (!parent || open.length > MAX_DEPTH) throw new Error(`The page is nested over ${MAX_DEPTH} elements deep.`);
      const [start, end] = marksOf(name, attributes.href, base);
      const element = {
        unseen: parent.unseen || UNSEEN.test(name) || 'hidden' in attributes,
        pre: parent.pre || name === 'pre',
        into: name === 'title' || name === 'main' ? texts[name] : parent.into,
        end,
      };
      open.push(element);
      if (!element.unseen) element.into.push(start);
    },
    ontext(text) {
      const element = open.at(-1);
      if (!element || element.unseen) return;
      // Tidying leaves no-break spaces alone, so they carry the layout of code through it.
      element.into.push(element.pre ? text.replaceAll(' ', '\u00a0') : text.replace(/\s+/g, ' '));
    },
    onclosetag() {
      const element = open.length > 1 ? open.pop() : undefined;
      if (element && !element.unseen) element.into.push(element.end);
    },
  });
  parser.end(html);
  return `${tidy(texts.title)}\n\n${tidy(texts.main) || tidy(texts.page)}`.trim();
}

function marksOf(name: string, href?: string, base?: string): [start: string, end: string] {
  if (/^h[1-6]$/.test(name)) return [`\n\n${'#'.repeat(Number(name[1]))} `, '\n\n'];
  if (BLOCK.test(name)) return ['\n\n', '\n\n'];
  if (name === 'li') return ['\n- ', ''];
  if (name === 'br' || name === 'tr') return ['\n', ''];
  if (name === 'td' || name === 'th') return ['', ' | '];
  if (name === 'sup') return ['^', ''];
  const link = name === 'a' && base && href && !href.startsWith('#') ? URL.parse(href, base) : null;
  return link?.protocol.startsWith('http') ? ['[', `](${link})`] : ['', ''];
}

const tidy = (pieces: string[]) =>
  pieces
    .join('')
    .replace(/ +/g, ' ')
    .replace(/ ?\r?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .replaceAll('\u00a0', ' ')
    .trim();
