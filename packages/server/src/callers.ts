import type { MiddlewareHandler } from 'hono';
import { refuse } from './http-error.js';
import { isName } from './read-request.js';

/**
 * What an app may allow a user beyond their own conversation. `inspect`: their runs' journals and exports, which hold
 * the agent's instructions, every model request and answers that a guardrail refused. `audit`: their runs' audit logs.
 * `fork`: forking their runs. `strategy`: choosing the strategy. `rulebook`: reading rulebooks and their history.
 */
export type Grant = (typeof GRANTS)[number];
const GRANTS = ['inspect', 'audit', 'fork', 'strategy', 'rulebook'] as const;

/** Who sent a request. Only an operator may have no `user`: that one's runs are those stored with none. */
export type Caller<C = unknown> = {
  /** For the tools of this caller's runs. It is never stored. */
  context?: C;
  grants?: readonly Grant[];
} & ({ user: string; operator?: boolean } | { user?: string; operator: true });

export type Authenticate<C = unknown> = (
  request: Request,
) => Caller<C> | null | undefined | false | Promise<Caller<C> | null | undefined | false>;

/** Routes find their caller at `c.var.caller`. */
export interface Env {
  Variables: { caller: Caller };
}

export const identify =
  (authenticate: Authenticate): MiddlewareHandler<Env> =>
  async (c, next) => {
    const caller = await authenticate(c.req.raw);
    if (!caller)
      throw refuse('unauthorized', 'Sign in first, or send "Authorization: Bearer TOKEN" with a valid token.');
    const { user, context, grants = [] } = caller;
    const operator = caller.operator === true;
    if (user === undefined ? !operator : typeof user !== 'string' || !user || !isName(user)) {
      throw new Error(
        `authenticate gave the user ${JSON.stringify(user)}: give the user's id as text, or nothing for 401.`,
      );
    }
    if (!Array.isArray(grants) || grants.some((grant) => !GRANTS.includes(grant))) {
      throw new Error(`authenticate gave the grants ${JSON.stringify(grants)}: give a list of ${GRANTS.join(', ')}.`);
    }
    c.set('caller', { user, context, operator, grants: grants as readonly Grant[] } as Caller);
    c.header('Cache-Control', 'no-store');
    await next();
  };

/**
 * Any site can make a browser post a form here, with the user's cookies. It cannot send JSON or a token unless the
 * app's own CORS policy lets it, so a request from elsewhere must have one of those.
 */
export const noForgedForms: MiddlewareHandler = ({ req }, next) => {
  const origin = req.header('Origin');
  const own =
    origin === undefined || req.header('Sec-Fetch-Site') === 'same-origin' || origin === new URL(req.url).origin;
  const preflighted =
    req.method !== 'POST' ||
    req.header('Authorization') ||
    /^application\/json/i.test(req.header('Content-Type') ?? '');
  if (own || preflighted) return next();
  throw refuse('forbidden', `A page at ${origin} must send "Content-Type: application/json".`);
};

/** The `user` filter for a list: an operator's choice or everyone, and anyone else's own. */
export function visibleUser({ user, operator }: Caller, asked: string | undefined): string | undefined {
  if (operator) return asked;
  if (asked !== undefined && asked !== user) throw refuse('not_found', `There is no user "${asked}".`);
  return user;
}
