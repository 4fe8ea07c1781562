export interface Hit {
  title?: string;
  url?: string;
  snippet?: string;
}

/** The fields that are read, of all three engines' replies. */
export interface Reply {
  type?: string;
  results?: (Hit & { content?: string })[];
  unresponsive_engines?: string[][];
  web?: { results?: (Hit & { description?: string })[] };
  query?: { search?: Hit[] };
}

interface Engine {
  /** The environment variable that holds the base URL. */
  variable: string;
  baseURL?: string;
  path: string;
  params(query: string, count: number): Record<string, string>;
  /** Nothing when the reply is not this engine's. */
  hits(reply: Reply, base: string): Hit[] | undefined;
  /** Whether snippets are HTML. */
  markup: boolean;
  /** The way out of an HTTP status. */
  hints: Record<number, string>;
}

const CHECK_KEY = 'Check apiKey or BRAVE_API_KEY.';
const GIVE_CONTACT = 'Wikipedia throttles clients that give no contact: set contact or MULL_CONTACT.';

export const ENGINES: Record<'searxng' | 'brave' | 'wikipedia', Engine> = {
  searxng: {
    variable: 'SEARXNG_URL',
    path: '/search',
    params: (q) => ({ q, format: 'json' }),
    hits({ results, unresponsive_engines: down }) {
      if (!results?.length && down?.length) throw new Error(`its engines did not answer (${down.join('; ')})`);
      return results?.map((hit) => ({ ...hit, snippet: hit.content }));
    },
    markup: false,
    hints: { 403: 'Add json to search.formats in its settings.yml.' },
  },
  brave: {
    variable: 'BRAVE_URL',
    baseURL: 'https://api.search.brave.com',
    path: '/res/v1/web/search',
    params: (q, count) => ({ q, count: String(Math.min(count, 20)) }),
    // A search that finds nothing has no `web` at all.
    hits: ({ type, web }) =>
      web?.results?.map((hit) => ({ ...hit, snippet: hit.description })) ?? (type === 'search' ? [] : undefined),
    markup: true,
    hints: { 401: CHECK_KEY, 403: CHECK_KEY, 422: CHECK_KEY },
  },
  wikipedia: {
    variable: 'WIKIPEDIA_URL',
    baseURL: 'https://en.wikipedia.org',
    path: '/w/api.php',
    params: (srsearch, count) => ({
      action: 'query',
      list: 'search',
      format: 'json',
      srsearch,
      srlimit: String(Math.min(count, 500)),
    }),
    hits: ({ query }, base) =>
      query?.search?.map((hit) => ({
        ...hit,
        url: `${base}/wiki/${encodeURIComponent(String(hit.title).replaceAll(' ', '_'))}`,
      })),
    markup: true,
    hints: { 403: GIVE_CONTACT, 429: GIVE_CONTACT },
  },
};
