import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import gfm from 'remark-gfm';
import { Boundary } from './boundary';

/** Longer text is shown as it is, as parsing it would stall the page. */
const MAX_CHARS = 30_000;

const link = (href: unknown, children: ReactNode) =>
  typeof href === 'string' && /^(https?:\/\/|mailto:)/i.test(href) ? (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );

const COMPONENTS: Components = {
  a: ({ href, children }) => link(href, children),
  // Fetching an image would tell its host whatever the model put in the address.
  img: ({ src, alt }) => link(src, `[image${alt ? `: ${alt}` : ''}]`),
};

/** HTML in the text stays text. */
export const Markdown = memo(({ text }: { text: string }) => {
  const plain = <p className="verbatim">{text}</p>;
  return (
    <div className="prose">
      {text.length > MAX_CHARS ? (
        plain
      ) : (
        <Boundary fallback={() => plain}>
          <ReactMarkdown remarkPlugins={[gfm]} components={COMPONENTS}>
            {text}
          </ReactMarkdown>
        </Boundary>
      )}
    </div>
  );
});
