import MarkdownIt, { type Token } from 'markdown-it';
import { createElement, Fragment, memo, type ReactNode } from 'react';

// Text that is longer or more deeply nested is shown as it is.
const MAX_CHARS = 50_000;
const MAX_DEPTH = 40;

const parser = new MarkdownIt({ html: false, linkify: true });

const link = (href: string, children: ReactNode) =>
  /^(https?:\/\/|mailto:)/i.test(href) ? (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );

function leaf(token: Token): ReactNode {
  const { type, tag, content } = token;
  // Fetching an image would tell its host whatever the model put in the address.
  if (type === 'image') return link(`${token.attrGet('src')}`, `[image${content && `: ${content}`}]`);
  if (type === 'fence' || type === 'code_block') return <pre>{content}</pre>;
  if (type === 'code_inline') return <code>{content}</code>;
  if (type === 'softbreak' || type === 'hardbreak' || type === 'hr') return createElement(tag);
  return content;
}

function branch(token: Token, children: ReactNode[]): ReactNode {
  const inner = createElement(Fragment, null, ...children);
  if (token.hidden) return inner;
  if (token.tag === 'a') return link(`${token.attrGet('href')}`, inner);
  const align = /left|center|right/.exec(`${token.attrGet('style')}`)?.[0];
  return createElement(token.tag, { start: token.attrGet('start'), style: { textAlign: align } }, inner);
}

/** Makes elements from the parser's tokens, so that no string is ever read as HTML. */
function draw(text: string): ReactNode {
  const top: ReactNode[] = [];
  const open: { token: Token; children: ReactNode[] }[] = [];
  for (const token of parser.parse(text, {}).flatMap((block) => block.children ?? block)) {
    if (token.nesting === 1) {
      if (open.push({ token, children: [] }) > MAX_DEPTH) return undefined;
      continue;
    }
    const closed = token.nesting === -1 ? open.pop() : undefined;
    (open.at(-1)?.children ?? top).push(closed ? branch(closed.token, closed.children) : leaf(token));
  }
  return createElement(Fragment, null, ...top);
}

export const Markdown = memo(({ text }: { text: string }) => (
  <div className="prose">{(text.length <= MAX_CHARS && draw(text)) || <p className="verbatim">{text}</p>}</div>
));
