import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Model } from '@mull/core';
import { createHandler, type HandlerOptions } from '@mull/server';
import { Hono } from 'hono';
import { type Account, supportAgent } from './agents.js';

const order = (id: string, item: string, euros: number, state = 'delivered') => ({ id, item, euros, state });

export function createApp(model: Model, store: HandlerOptions['store']) {
  const accounts = new Map<string, Account>([
    ['demo-1', { orders: [order('A1', 'Kettle', 40), order('A2', 'Desk lamp', 25, 'on its way')] }],
    ['demo-2', { orders: [order('B1', 'Tent', 180)] }],
  ]);
  const mull = createHandler({
    agents: [supportAgent(model)],
    store,
    // Anyone may pick a demo account. In your app, check its own log-in here.
    authenticate({ headers }) {
      const user = headers.get('x-account') ?? '';
      return accounts.has(user) && { user, context: accounts.get(user) };
    },
  });
  const page = serveStatic({ root: fileURLToPath(new URL('../dist/web', import.meta.url)) });
  return { mull, app: new Hono().mount('/mull', mull).use(page) };
}
