import { createHash, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import type { ApiError, Authenticate } from '@mull/server';

const forbidden = (message: string) =>
  Response.json({ error: { code: 'forbidden', message } } satisfies ApiError, { status: 403 });

/** Gives the refusal for a request from another site. DNS rebinding needs a name, so a bare address is a safe Host. */
export function otherSites(allowed: readonly string[]): (request: Request) => Response | undefined {
  const names = allowed.map((name) => name.toLowerCase().replace(/:\d+$/, ''));
  return (request) => {
    const { host, hostname } = new URL(request.url);
    if (hostname !== 'localhost' && !isIP(hostname.replace(/^\[|\]$/g, '')) && !names.includes(hostname)) {
      return forbidden(`This server does not answer as "${hostname}": start it with --allow-host ${hostname}.`);
    }
    const origin = request.headers.get('Origin');
    const from = origin && URL.canParse(origin) ? new URL(origin) : undefined;
    // Behind a proxy, the page's name is an allowed one, and Host may not be the same.
    if (origin === null || from?.host === host || (from && names.includes(from.hostname))) return undefined;
    return forbidden(`A page at ${origin} may not call this server: call it from your backend.`);
  };
}

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Whoever has the token is an operator. */
export const bearer =
  (token: string): Authenticate =>
  ({ headers }) => {
    const given = /^Bearer +(.+)$/i.exec(headers.get('Authorization') ?? '')?.[1] ?? '';
    return timingSafeEqual(digest(given), digest(token)) && { operator: true };
  };
