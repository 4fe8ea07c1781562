import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { Handler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Whatever a model writes, the page can load nothing from elsewhere. */
export const securityHeaders = secureHeaders({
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

/** Serves the built studio's files under any base path. They hold no data: the page gets that from the API. */
export function studioFiles(folder: string): Handler {
  const known = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => `/${relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/')}`);
  return async (c, next) => {
    const path = c.req.path.replace(/\/$/, '/index.html');
    const file = known.find((name) => path.endsWith(name));
    if (!file) return next();
    // Its files keep their names from one release to the next.
    const headers = { 'Content-Type': getMimeType(file) ?? 'application/octet-stream', 'Cache-Control': 'no-cache' };
    return c.body(new Uint8Array(await readFile(join(folder, file))), 200, headers);
  };
}
