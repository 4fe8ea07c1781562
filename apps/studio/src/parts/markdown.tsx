import MarkdownIt, { type Token } from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import { createElement, Fragment, isValidElement, memo, type ReactNode } from 'react';
import { Code } from './copy-button';
import { directionOf } from './direction';

// Text that is longer or more deeply nested is shown as it is.
const MAX_CHARS = 50_000;
const MAX_DEPTH = 40;

// CommonMark alone ends no emphasis between punctuation and a letter, which is where Chinese and Japanese end it.
const parser = new MarkdownIt({ html: false, linkify: true }).use(cjkFriendly);
/** Each of these takes its direction from its own text. What is inside them goes by theirs. */
const BLOCK = /^(p|h\d|ul|ol|blockquote|table)$/;

const link = (href: string, children: ReactNode) =>
  /^(https?:\/\/|mailto:)/i.test(href) ? (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );

const textIn = (node: ReactNode): string =>
  Array.isArray(node)
    ? node.map(textIn).join('')
    : isValidElement<{ children?: ReactNode }>(node)
      ? textIn(node.props.children)
      : `${node ?? ''}`;

function leaf(token: Token): ReactNode {
  const { type, tag, content } = token;
  // Fetching an image would tell its host whatever the model put in the address.
  if (type === 'image') return link(`${token.attrGet('src')}`, `[image${content && `: ${content}`}]`);
  if (type === 'fence' || type === 'code_block') return <Code text={content} />;
  if (type === 'code_inline') return <code>{content}</code>;
  if (type === 'softbreak' || type === 'hardbreak' || type === 'hr') return createElement(tag);
  return content;
}

function branch(token: Token, children: ReactNode[], outermost: boolean): ReactNode {
  const inner = createElement(Fragment, null, ...children);
  if (token.hidden) return inner;
  if (token.tag === 'a') return link(`${token.attrGet('href')}`, inner);
  const align = /left|center|right/.exec(`${token.attrGet('style')}`)?.[0];
  const dir = outermost && BLOCK.test(token.tag) ? directionOf(textIn(children)) : undefined;
  return createElement(token.tag, { dir, start: token.attrGet('start'), style: { textAlign: align } }, inner);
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
    (open.at(-1)?.children ?? top).push(closed ? branch(closed.token, closed.children, !open.length) : leaf(token));
  }
  return createElement(Fragment, null, ...top);
}

export const Markdown = memo(({ text }: { text: string }) => (
  <div className="prose">{(text.length <= MAX_CHARS && draw(text)) || <p className="verbatim">{text}</p>}</div>
));
