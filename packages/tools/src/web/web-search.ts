import { checkOptions, defineTool, MullError, type Tool } from '@mull/core';
import { ENGINES, type Hit } from './engines.js';
import { readCapped, reasonOf, userAgent } from './http.js';

export interface WebSearchOptions {
  /** By default Brave with an `apiKey`, SearXNG with a `baseURL`, then the same by environment, else Wikipedia. */
  engine?: 'searxng' | 'brave' | 'wikipedia';
  /** The engine's address. Defaults to `SEARXNG_URL`, `BRAVE_URL` or `WIKIPEDIA_URL`. */
  baseURL?: string;
  /** For Brave. Defaults to `BRAVE_API_KEY`. */
  apiKey?: string;
  /** An email address or a URL for the `User-Agent`, which Wikipedia asks for. Defaults to `MULL_CONTACT`. */
  contact?: string;
  /** 5 by default. */
  maxResults?: number;
  /** 30,000 by default. */
  timeoutMs?: number;
}

const MAX_REPLY_BYTES = 5_000_000;

/** Searches the web, and gives titles, addresses and snippets. */
export function webSearch(options: WebSearchOptions = {}): Tool<unknown, { query: string }> {
  checkOptions('webSearch', options, {
    engine: Object.keys(ENGINES),
    baseURL: 'string',
    apiKey: 'string',
    contact: 'string',
    maxResults: 'count',
    timeoutMs: 'positive',
  });
  const { maxResults = 5, timeoutMs = 30_000 } = options;
  const { name, engine, base, key } = choose(options);
  const agent = userAgent('webSearch', options.contact);

  async function search(query: string, signal: AbortSignal): Promise<Hit[]> {
    const response = await fetch(`${base}${engine.path}?${new URLSearchParams(engine.params(query, maxResults))}`, {
      headers: { accept: 'application/json', 'user-agent': agent, ...(key && { 'x-subscription-token': key }) },
      // A redirect would carry the key to another host.
      redirect: key ? 'manual' : 'follow',
      signal,
    });
    const { bytes, cut } = await readCapped(response.body, MAX_REPLY_BYTES);
    if (!response.ok) throw new Error(`HTTP ${response.status}. ${engine.hints[response.status] ?? ''}`.trim());
    if (cut) throw new Error(`the reply is over ${MAX_REPLY_BYTES} bytes.`);
    const reply = await new Response(bytes).json().catch(() => null);
    const hits = reply && engine.hits(reply, base);
    if (!hits) throw new Error(`the reply is not a list of results. Check baseURL or ${engine.variable}.`);
    return hits.filter((hit: Hit) => hit.url).slice(0, maxResults);
  }

  return defineTool({
    name: 'web_search',
    description: `Searches ${name === 'wikipedia' ? 'Wikipedia' : 'the web'}. Gives titles, URLs and snippets.`,
    input: { type: 'object', properties: { query: { type: 'string', minLength: 1 } }, required: ['query'] },
    readOnly: true,
    timeoutMs,
    async execute({ query }, { signal }) {
      const hits = await search(String(query), signal).catch((error) => {
        throw new Error(`The search on ${name} failed: ${reasonOf(error)}`);
      });
      const plain = engine.markup ? (await import('../readable-text.js')).readableText : String;
      const entries = hits.map((hit, at) => `${at + 1}. ${hit.title ?? ''}\n${hit.url}\n${plain(hit.snippet ?? '')}`);
      return entries.join('\n\n') || 'No results. Try fewer or other words.';
    },
  });
}

function choose({ engine: named, baseURL, apiKey }: WebSearchOptions) {
  const { env } = process;
  const implied = (brave?: string, searxng?: string) => (searxng && !apiKey ? 'searxng' : brave ? 'brave' : undefined);
  const name = named ?? implied(apiKey, baseURL) ?? implied(env.BRAVE_API_KEY, env.SEARXNG_URL) ?? 'wikipedia';
  const engine = ENGINES[name];
  const url = URL.parse(baseURL || env[engine.variable] || engine.baseURL || '');
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const fix = `set baseURL or ${engine.variable} to an http or https URL with no user name or password`;
    throw new MullError('bad_config', `webSearch: ${name} needs an address: ${fix}.`);
  }
  const key = name === 'brave' ? (apiKey || env.BRAVE_API_KEY || '').trim() : undefined;
  // Checked here, as fetch would quote a malformed key in its error.
  if (key !== undefined && !/^[!-~]+$/.test(key)) {
    throw new MullError('bad_config', 'webSearch: brave needs a key, with no spaces: set apiKey or BRAVE_API_KEY.');
  }
  const path = url.pathname.replace(/\/$/, '');
  return {
    name,
    engine,
    key,
    base: url.origin + (path.endsWith(engine.path) ? path.slice(0, -engine.path.length) : path),
  };
}
