import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { observe, serve } from '../../test/harness.js';
import { webSearch } from './web-search.js';

beforeEach(() => {
  for (const name of ['SEARXNG_URL', 'BRAVE_URL', 'BRAVE_API_KEY', 'WIKIPEDIA_URL']) vi.stubEnv(name, undefined);
  // Should an override stop working, the real engines are still not called.
  const real = fetch;
  vi.stubGlobal('fetch', (url, init) =>
    new URL(url).hostname === '127.0.0.1' ? real(url, init) : Promise.reject(new Error('Not loopback.')),
  );
});
afterEach(() => void vi.unstubAllEnvs().unstubAllGlobals());

const replies = (body, status = 200) =>
  serve((_request, response) => response.writeHead(status).end(JSON.stringify(body)));

test('SearXNG gets the query as text, and results are capped', async () => {
  const results = ['A', 'B'].map((title) => ({ title, url: `https://${title}.example`, content: 'Vec<T>' }));
  const { url, seen } = await replies({ results });
  vi.stubEnv('SEARXNG_URL', `${url}/searx/search/`);
  expect(await observe(webSearch({ maxResults: 1 }), { query: 'a&format=x#' })).toBe('1. A\nhttps://A.example\nVec<T>');
  expect(seen.urls).toEqual(['/searx/search?q=a%26format%3Dx%23&format=json']);
});

test('Brave gets its key in a header', async () => {
  const { url } = await serve(({ headers }, response) => {
    const results = [{ title: 'A', url: 'https://a.example', description: '<strong>x</strong> &amp; y' }];
    response.writeHead(headers['x-subscription-token'] === 'k-1' ? 200 : 422).end(JSON.stringify({ web: { results } }));
  });
  vi.stubEnv('BRAVE_URL', url).stubEnv('BRAVE_API_KEY', 'k-1\n');
  expect(await observe(webSearch(), { query: 'q' })).toBe('1. A\nhttps://a.example\nx & y');
  expect(await observe(webSearch({ apiKey: 'other' }), { query: 'q' })).toMatch(/HTTP 422. Check apiKey/);
});

test('a key does not follow a redirect', async () => {
  const other = await replies({});
  const { url } = await serve((_request, response) => response.writeHead(302, { location: other.url }).end());
  expect(await observe(webSearch({ apiKey: 'k', baseURL: url }), { query: 'q' })).toMatch(/HTTP 302/);
  expect(other.seen.connections).toBe(0);
});

test('Wikipedia is the default', async () => {
  const { url } = await replies({ query: { search: [{ title: 'Why not?', snippet: '<span>Why</span> not' }] } });
  vi.stubEnv('WIKIPEDIA_URL', url);
  expect(await observe(webSearch(), { query: 'q' })).toBe(`1. Why not?\n${url}/wiki/Why_not%3F\nWhy not`);
});

test.each([
  ['searxng', { results: [] }, 200, /^No results/],
  ['brave', { type: 'search' }, 200, /^No results/],
  ['searxng', { results: [], unresponsive_engines: [['bing', 'timeout']] }, 200, /did not answer \(bing/],
  ['searxng', {}, 403, /search.formats/],
  ['wikipedia', undefined, 200, /not a list of results/],
] as const)('%s replying %j with %i', async (engine, body, status, said) => {
  const { url } = await replies(body, status);
  expect(await observe(webSearch({ engine, baseURL: url, apiKey: 'k' }), { query: 'q' })).toMatch(said);
});

test('bad settings are refused at once', () => {
  expect(() => webSearch({ engine: 'searxng' })).toThrow(/SEARXNG_URL/);
  expect(() => webSearch({ baseURL: 'localhost:8888' })).toThrow(/http or https/);
  expect(() => webSearch({ engine: 'brave' })).toThrow(/BRAVE_API_KEY/);
});

test('Wikipedia is given a contact, and a refusal asks for one', async () => {
  const { url } = await serve(({ headers }, response) => {
    response.writeHead(headers['user-agent'] === 'mull/1 (ops@a.example)' ? 200 : 429).end('{"query":{"search":[]}}');
  });
  vi.stubEnv('WIKIPEDIA_URL', url).stubEnv('MULL_CONTACT', undefined);
  expect(await observe(webSearch(), { query: 'q' })).toMatch(/HTTP 429.*set contact or MULL_CONTACT/);
  expect(await observe(webSearch({ contact: 'ops@a.example' }), { query: 'q' })).toMatch(/^No results/);
  expect(() => webSearch({ contact: 'a\nb' })).toThrow(/cannot go in a header/);
});
