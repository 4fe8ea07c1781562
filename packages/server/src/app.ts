import { Hono } from 'hono';
import { getPath } from 'hono/utils/url';
import { checkAccess, may } from './access.js';
import type { AgentsResponse } from './api.js';
import { type Authenticate, type Env, identify, noForgedForms } from './callers.js';
import { errorResponse, refuse } from './http-error.js';
import { mcpRoutes } from './mcp/routes.js';
import { openaiRoutes } from './openai/routes.js';
import { sizeLimit } from './read-request.js';
import { chatRoutes } from './routes/chat.js';
import { comparisonRoutes, learningRoutes } from './routes/evaluations.js';
import { forkRoutes } from './routes/forks.js';
import { rulebookRoutes } from './routes/rulebooks.js';
import { runRoutes } from './routes/runs.js';
import { sessionRoutes, userRoutes } from './routes/sessions.js';
import type { Services } from './services.js';
import { securityHeaders, studioFiles } from './studio.js';
import { useChatRoutes } from './use-chat/routes.js';

export interface AppOptions extends Partial<Pick<AgentsResponse, 'errors' | 'strategies'>> {
  authenticate: Authenticate;
  studio: string | undefined;
  log(line: string): void;
}

/** Some frameworks strip the path that a handler is mounted at and some do not, so a route is known by its own end. */
function routePath(request: Request): string {
  const path = getPath(request);
  const openai = /\/v1\/(chat\/completions|models(\/[^/]+)?)$/.exec(path)?.[0];
  const api = path.lastIndexOf('/api/v1/');
  return openai ?? (api < 0 && path.endsWith('/mcp') ? '/mcp' : path.slice(Math.max(0, api)));
}

export function createApp(services: Services, { authenticate, studio, log, errors = [], strategies = [] }: AppOptions) {
  // A chat client sends its pictures again with every message.
  const [plain, withPictures] = [sizeLimit(2), sizeLimit(32)];
  const app = new Hono<Env>({ getPath: routePath })
    .onError((error, c) => errorResponse(error, c, log))
    .use(securityHeaders)
    .get('/api/v1/health', (c) => c.json({ status: 'ok' }))
    .use('/api/v1/*', noForgedForms, identify(authenticate), checkAccess, (c, next) =>
      (c.req.path.startsWith('/api/v1/ui/') ? withPictures : plain)(c, next),
    )
    .use('/v1/*', noForgedForms, identify(authenticate), checkAccess, withPictures)
    .use('/mcp/*', noForgedForms, identify(authenticate), checkAccess, plain)
    .get('/api/v1/agents', (c) => {
      const { infos } = services.catalog;
      const forUsers = { agents: infos.map((info) => ({ ...info, file: '', warnings: [] })), errors: [] };
      return c.json({
        ...(c.var.caller.operator ? { agents: infos, errors } : forUsers),
        strategies: may(c.var.caller, 'strategy') ? strategies : [],
      } satisfies AgentsResponse);
    })
    .route('/api/v1/chat', chatRoutes(services))
    .route('/api/v1/runs', runRoutes(services))
    .route('/api/v1/runs', forkRoutes(services))
    .route('/api/v1/comparisons', comparisonRoutes(services))
    .route('/api/v1/learnings', learningRoutes(services))
    .route('/api/v1/sessions', sessionRoutes(services))
    .route('/api/v1/users', userRoutes(services))
    .route('/api/v1/ui', useChatRoutes(services))
    .route('/api/v1/brain-memory/:agent/rulebook', rulebookRoutes(services))
    .route('/mcp', mcpRoutes(services, log))
    .route('/v1', openaiRoutes(services));
  if (studio) app.get('*', studioFiles(studio));
  return app.all('*', ({ req: { method, path } }) => {
    throw refuse('not_found', `There is no ${method} ${path}.`);
  });
}
