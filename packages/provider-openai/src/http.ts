import { connectionError, isMullError, untimed } from '@mull/core';
import { type Connection, refusal, UNREACHABLE } from './exchange.js';
import { readBody } from './read-body.js';

interface Endpoint {
  source: string;
  baseURL: string;
  path: string;
  apiKey?: string;
  headers?: Record<string, string>;
}

/** Posts with `fetch`. The SDK takes longer to load than all of mull, and adds to the cost of every request and event. */
export function overHttp({ source, baseURL, path, apiKey, headers: own = {} }: Endpoint): Connection {
  const url = new URL(baseURL);
  url.pathname = url.pathname.replace(/\/?$/, path);
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    ...Object.fromEntries(Object.entries(own).map(([name, value]) => [name.toLowerCase(), value])),
  };
  const fixed = { method: 'POST', headers, ...untimed() };
  return {
    source,
    secrets: () => ({ apiKey, sentHeaders: own }),
    async open(body, signal) {
      const response = await fetch(url.href, { ...fixed, body: JSON.stringify(body), signal }).catch((error) => {
        throw isMullError(error?.cause) ? error.cause : connectionError(source, error, UNREACHABLE);
      });
      if (response.ok) return { headers: response.headers, read: (take) => readBody(response, take) };
      throw refusal(response.status, jsonOrText(await response.text().catch(() => '')), response.headers);
    },
  };
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
