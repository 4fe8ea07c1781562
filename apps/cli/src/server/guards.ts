import { createHash, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { refuse } from './http-error.js';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Whatever a model writes, the page can load nothing from elsewhere. */
export const headers = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: [...SELF, 'data:'],
    fontSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
});

/** Keeps other sites out. DNS rebinding needs a name, so a bare address is a safe Host. */
export function sameSite(allowed: readonly string[]): MiddlewareHandler {
  const names = allowed.map((name) => name.toLowerCase().replace(/:\d+$/, ''));
  return async (c, next) => {
    const { host, hostname } = new URL(c.req.url);
    if (hostname !== 'localhost' && !isIP(hostname.replace(/^\[|\]$/g, '')) && !names.includes(hostname)) {
      throw refuse(
        'forbidden',
        `This server does not answer as "${hostname}": start it with --allow-host ${hostname}.`,
      );
    }
    const origin = c.req.header('Origin');
    const from = origin && URL.canParse(origin) ? new URL(origin) : undefined;
    // Behind a proxy, the page's name is an allowed one, and Host may not be the same.
    if (origin !== undefined && from?.host !== host && !(from && names.includes(from.hostname))) {
      throw refuse('forbidden', `A page at ${origin} may not call this server: call it from your backend.`);
    }
    await next();
  };
}

const digest = (text: string) => createHash('sha256').update(text).digest();

export const bearer =
  (token: string): MiddlewareHandler =>
  async (c, next) => {
    const given = /^Bearer +(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
    if (!timingSafeEqual(digest(given), digest(token))) {
      throw refuse(
        'unauthorized',
        'Send "Authorization: Bearer TOKEN", with MULL_TOKEN or the token that mull serve printed.',
      );
    }
    c.header('Cache-Control', 'no-store');
    await next();
  };

export const sizeLimit = bodyLimit({
  maxSize: 2 * 1024 * 1024,
  onError() {
    throw refuse('too_large', 'The body is over 2 MB: send less.');
  },
});
