import { Hono } from 'hono';
import { z } from 'zod';
import type { Env } from '../callers.js';
import { readBody } from '../read-request.js';
import type { Services } from '../services.js';
import type { overHttp } from './transports.js';

export function mcpRoutes(services: Services, log: (line: string) => void) {
  // The MCP SDK is loaded by the first request, so an app that serves no MCP client does not wait for it.
  let serving: Promise<ReturnType<typeof overHttp>> | undefined;
  return new Hono<Env>().on(['POST', 'GET', 'DELETE'], '/', async (c) => {
    const body = c.req.method === 'POST' ? await readBody(c, z.unknown()) : undefined;
    serving ??= import('./transports.js').then(({ overHttp }) => overHttp(services, log));
    return (await serving)(c.req.raw, body, c.var.caller);
  });
}
