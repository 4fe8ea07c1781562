import { checkOptions, defineTool, MullError, type Tool } from '@mull/core';
import { readCapped, reasonOf, userAgent } from './http.js';

export interface FetchUrlOptions {
  /** Private hosts that may be read, as `host` or `host:port`, or `true` for all. None by default. */
  allowPrivate?: boolean | readonly string[];
  /** The most that is downloaded. 2,000,000 by default. */
  maxBytes?: number;
  /** The most text that one call returns; the model can ask for the rest. 12,000 by default. */
  maxChars?: number;
  /** Replaces the system's DNS look-up. */
  resolve?(hostname: string): Promise<readonly string[]>;
  /** 30,000 by default. */
  timeoutMs?: number;
}

/** Reads a web page as text. */
export function fetchUrl(options: FetchUrlOptions = {}): Tool<unknown, { url: string; offset?: number }> {
  checkOptions('fetchUrl', options, {
    allowPrivate: 'boolean|array',
    maxBytes: 'count',
    maxChars: 'count',
    resolve: 'function',
    timeoutMs: 'positive',
  });
  const { allowPrivate, maxChars = 12_000, timeoutMs = 30_000 } = options;
  if (Array.isArray(allowPrivate) && allowPrivate.some((host) => typeof host !== 'string' || host.includes('/'))) {
    throw new MullError('bad_config', 'fetchUrl: allowPrivate must list hosts, such as "wiki.lan" or "wiki.lan:8080".');
  }
  return defineTool({
    name: 'fetch_url',
    description: 'Reads a web page as text.',
    input: {
      type: 'object',
      properties: {
        url: { type: 'string' },
        offset: { type: 'integer', minimum: 0, description: 'Where to go on reading a long page.' },
      },
      required: ['url'],
    },
    readOnly: true,
    timeoutMs,
    async execute({ url, offset }, { signal }) {
      const page = await download(webUrl(String(url).trim()), options, signal);
      const start = Number(offset ?? 0);
      const end = start + maxChars;
      const text = page.text.slice(start, end) || `(No text here. The page has ${page.text.length} characters.)`;
      const more = end < page.text.length ? `\n\n[There is more: call again with offset ${end}.]` : '';
      return `Source: ${page.url}\n\n${text}${more}`;
    },
  });
}

function webUrl(written: string): URL {
  // Models often leave the scheme out. A colon before a digit starts a port.
  const url = URL.parse(/^[a-z][\w+.-]*:(?!\d)/i.test(written) ? written : `https://${written}`);
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error('Give a full http or https URL.');
  if (url.username || url.password) throw new Error('A URL with a user name or password is refused.');
  return url;
}

async function download(url: URL, options: FetchUrlOptions, signal: AbortSignal) {
  const { allowPrivate = false, maxBytes = 2_000_000, resolve } = options;
  const [{ fetch }, { guardedAgent }, { readableText }, { decodeBuffer }] = await Promise.all([
    import('undici'),
    import('./address-guard.js'),
    import('../readable-text.js'),
    import('encoding-sniffer'),
  ]);
  const dispatcher = guardedAgent(allowPrivate, resolve);
  try {
    const headers = { 'user-agent': userAgent('fetchUrl'), accept: 'text/html, text/*;q=0.9, */*;q=0.5' };
    const response = await fetch(url, { dispatcher, headers, signal });
    if (!response.ok) throw new Error(`the server answered HTTP ${response.status}`);
    const type = response.headers.get('content-type') ?? 'text/plain';
    if (!/^(text\/|application\/([\w.-]+\+|x-|x-nd)?(json|xml|yaml|javascript)\b)/i.test(type)) {
      throw new Error(`it is ${type}, not text`);
    }
    const { bytes, cut } = await readCapped(response.body, maxBytes);
    const transportLayerEncodingLabel = /charset="?([\w-]+)/i.exec(type)?.[1];
    const body = decodeBuffer(Buffer.from(bytes), { transportLayerEncodingLabel, defaultEncoding: 'utf-8' });
    const text = /html/i.test(type) ? readableText(body, response.url) : body;
    return { url: response.url, text: cut ? `${text}\n\n[The download was cut at ${maxBytes} bytes.]` : text };
  } catch (error) {
    throw new Error(`Could not read ${url}: ${reasonOf(error)}`);
  } finally {
    await dispatcher.destroy();
  }
}
