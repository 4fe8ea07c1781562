import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderOf, observe, serve } from '../../test/harness.js';
import { fetchUrl } from './fetch-url.js';

async function read(body, headers = {}, { status = 200, offset = 0, ...options } = {}) {
  const { url } = await serve((_request, response) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body),
  );
  return (await observe(fetchUrl({ allowPrivate: true, ...options }), { url, offset })).replaceAll(url, 'SITE');
}

test('gives the readable part of a page', async () => {
  const page = `<!doctype html><title>Tea &amp; cake</title><style>p{}</style><nav>Home</nav><div>Cookies?</div>
    <main><h1>Tea</h1><p>Steep   for <b>3</b> min.<script>track()</script><p hidden>Unseen<p><a href="/more">More</a>
    <ul><li>one<li>10<sup>3</sup></ul><table><tr><td>a<td>b</table><pre>if x:\n    y</pre></main>`;
  expect(await read(page)).toBe(
    'Source: SITE/\n\nTea & cake\n\n# Tea\n\nSteep for 3 min.\n\n[More](SITE/more)\n\n- one\n- 10^3\n\na | b |\n\nif x:\n    y',
  );
});

test('reads the declared character set, and passes JSON through', async () => {
  expect(await read(Buffer.from('café', 'latin1'), { 'content-type': 'text/html; charset=ISO-8859-1' })).toMatch(
    'café',
  );
  expect(await read('{"a":"<b>"}', { 'content-type': 'application/ld+json' })).toMatch('{"a":"<b>"}');
});

test('a long page is read in pieces', async () => {
  expect(await read('abcdefgh', {}, { maxChars: 5 })).toMatch(/abcde\n\n.*offset 5/);
  expect(await read('abcdefgh', {}, { maxChars: 5, offset: 5 })).toBe('Source: SITE/\n\nfgh');
});

test('the size cap counts bytes after decompression', async () => {
  const text = await read(gzipSync('a'.repeat(5e6)), { 'content-encoding': 'gzip' }, { maxBytes: 10 });
  expect(text).toBe('Source: SITE/\n\naaaaaaaaaa\n\n[The download was cut at 10 bytes.]');
});

test('says why a page cannot be read', async () => {
  expect(await read('', {}, { status: 404 })).toMatch(/^Error.*HTTP 404/);
  expect(await read('%PDF', { 'content-type': 'application/pdf' })).toMatch(/application\/pdf, not text/);
  expect(await read('', { location: '/' }, { status: 302 })).toMatch(/redirect count/);
  expect(await read('<div>'.repeat(300_000))).toMatch(/nested over 2000/);
});

test('a server that stalls meets the deadline, and is hung up on', async () => {
  let hungUp = false;
  const { url } = await serve((_request, response) => response.on('close', () => (hungUp = true)).write('a'));
  expect(await observe(fetchUrl({ allowPrivate: true, timeoutMs: 1500 }), { url })).toMatch(/^Error.*fetch_url/);
  await expect.poll(() => hungUp).toBe(true);
});

test('only http and https are read, directly or by redirect', async () => {
  const file = `file://${folderOf({ 'a.txt': 'private' })}/a.txt`;
  for (const url of [file, 'data:,hello', '']) expect(await observe(fetchUrl(), { url })).toMatch(/http or https URL/);
  expect(await read('', { location: file }, { status: 302 })).toMatch(/^Error.*scheme/);
});

test('a page that names its encoding only in a meta tag is read in that', async () => {
  const page = Buffer.from('<meta charset="windows-1252"><p>Caf\xe9 \x805</p>', 'latin1');
  expect(await read(page, { 'content-type': 'text/html' })).toContain('Café €5');
});
