import type { Hono, MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';
import type { Routes } from './api.js';
import type { Caller, Env, Grant } from './callers.js';
import { refuse } from './http-error.js';

/** `user` is anyone who is signed in. A route still shows such a caller only their own runs and sessions. */
type Need = 'user' | Grant | 'operator';

const API = {
  'GET /agents': 'user',
  'POST /chat': 'user',
  'POST /chat/stream': 'user',
  'POST /chat/confirm': 'user',
  'POST /chat/steer': 'user',
  'POST /chat/cancel': 'user',

  'GET /runs': 'user',
  'GET /runs/:id': 'user',
  'GET /runs/:id/events': 'user',
  'GET /runs/:id/events/stream': 'user',
  'POST /runs/:id/resume': 'user',
  'DELETE /runs/:id': 'user',
  'GET /runs/:id/audit': 'audit',
  'GET /runs/:id/export': 'inspect',
  'GET /runs/:id/journal': 'inspect',
  'POST /runs/:id/fork': 'fork',

  'GET /sessions': 'user',
  'GET /sessions/:agent/:id': 'user',
  'DELETE /sessions/:agent/:id': 'user',
  'DELETE /users/:user': 'user',

  'POST /ui/:agent': 'user',
  'GET /ui/:agent/:chat': 'user',
  'GET /ui/:agent/:chat/stream': 'user',
  'POST /ui/:agent/:chat/stop': 'user',

  'GET /brain-memory/:agent/rulebook': 'rulebook',
  'GET /brain-memory/:agent/rulebook/diff': 'rulebook',
  'GET /brain-memory/:agent/rulebook/:version': 'rulebook',
  'PUT /brain-memory/:agent/rulebook': 'operator',
  'POST /brain-memory/:agent/rulebook/rollback': 'operator',
  'POST /brain-memory/:agent/rulebook/lock': 'operator',

  'GET /comparisons': 'operator',
  'POST /comparisons': 'operator',
  'GET /comparisons/:id': 'operator',
  'POST /comparisons/:id/cancel': 'operator',
  'GET /learnings': 'operator',
  'POST /learnings': 'operator',
  'GET /learnings/:id': 'operator',
  'POST /learnings/:id/cancel': 'operator',
} satisfies Record<Exclude<keyof Routes, 'GET /health'>, Need> & Record<string, Need>;

/** Who may use each route. One that is not listed is an operator's. */
export const ACCESS: Record<string, Need> = {
  ...Object.fromEntries(Object.entries(API).map(([route, need]) => [route.replace(' ', ' /api/v1'), need])),
  'GET /v1/models': 'user',
  'GET /v1/models/:id': 'user',
  'POST /v1/chat/completions': 'user',
  'POST /mcp': 'user',
  'GET /mcp': 'user',
  'DELETE /mcp': 'user',
};

export const may = ({ operator, grants }: Caller, need: Need) =>
  !!operator || need === 'user' || (need !== 'operator' && !!grants?.includes(need));

export function demand(caller: Caller, need: Need, what: string): void {
  if (may(caller, need)) return;
  const others = need === 'operator' ? '' : `, and for users to whom authenticate gives grants: ['${need}']`;
  throw refuse('forbidden', `${what} is for operators${others}.`);
}

/** The routes that answer, without middleware and the studio's files. */
export const endpoints = (routes: Hono['routes']) =>
  routes.filter(({ path }) => !path.endsWith('*')).map(({ method, path }) => `${method} ${path}`);

export const checkAccess: MiddlewareHandler<Env> = (c, next) => {
  const [route] = endpoints(matchedRoutes(c));
  if (route) demand(c.var.caller, ACCESS[route] ?? 'operator', route);
  return next();
};
