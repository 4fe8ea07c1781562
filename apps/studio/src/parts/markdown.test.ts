import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from './markdown';

const html = (text) => renderToStaticMarkup(createElement(Markdown, { text })).slice('<div class="prose">'.length, -6);

test.each([
  ['3. *a* `<b>`\n4. ~~c~~', '<ol start="3"><li><em>a</em> <code>&lt;b&gt;</code></li><li><s>c</s></li></ol>'],
  ['a\nb\n\n---', '<p>a<br/>b</p><hr/>'],
  ['**注意：**这里是重点。', '<p><strong>注意：</strong>这里是重点。</p>'],
  ['React היא ספרייה\n\nIt is שלום here', '<p dir="rtl">React היא ספרייה</p><p>It is שלום here</p>'],
  ['| n |\n|--:|', '<table><thead><tr><th style="text-align:right">n</th></tr></thead></table>'],
  ['<b onclick=x>a</b> <!-- c -->', '<p>&lt;b onclick=x&gt;a&lt;/b&gt; &lt;!-- c --&gt;</p>'],
  ['[a](#token=x) [b](//host) ![c](data:image/png;base64,AA)', '<p>a b [image: c]</p>'],
])('%j', (text, expected) => expect(html(text)).toBe(expected));

test('code stays text', () => expect(html('```js\n<i>\n```')).toContain('<pre>&lt;i&gt;\n</pre>'));

test.each([
  ['quotes', `${'> '.repeat(500)}end`],
  ['emphasis', `${'*'.repeat(9000)}end${'*'.repeat(9000)}`],
  ['length', `${'*a*_'.repeat(20_000)}end`],
])('text past the limit on %s is shown whole, as it is', (_, text) => {
  expect(html(text)).toBe(`<p class="verbatim">${text.replaceAll('>', '&gt;')}</p>`);
});
