import { existsSync } from 'node:fs';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { bearer, headers, sameSite, sizeLimit } from './guards.js';
import { errorResponse, refuse } from './http-error.js';
import { chatRoutes } from './routes/chat.js';
import { openaiRoutes } from './routes/openai.js';
import { rulebookRoutes } from './routes/rulebooks.js';
import { runRoutes } from './routes/runs.js';
import type { Services } from './services.js';

export interface AppOptions {
  token: string;
  allowedHosts: readonly string[];
  /** The folder of the built studio. */
  studio: string;
}

export function createApp(services: Services, { token, allowedHosts, studio }: AppOptions): Hono {
  const app = new Hono()
    .onError(errorResponse)
    .use(headers, sameSite(allowedHosts))
    .get('/api/v1/health', (c) => c.json({ status: 'ok' }))
    .use('/api/*', bearer(token), sizeLimit)
    .use('/v1/*', bearer(token), sizeLimit)
    .get('/api/v1/agents', (c) => c.json(services.catalog.listing))
    .route('/api/v1/chat', chatRoutes(services))
    .route('/api/v1/runs', runRoutes(services))
    .route('/api/v1/brain-memory/:agent/rulebook', rulebookRoutes(services))
    .route('/v1', openaiRoutes(services));
  if (existsSync(studio)) {
    // Its files keep their names from one release to the next.
    app.get('*', (c, next) => {
      c.header('Cache-Control', 'no-cache');
      return next();
    });
    app.get('*', serveStatic({ root: studio }));
  }
  return app.all('*', ({ req: { method, path } }) => {
    throw refuse(
      'not_found',
      path === '/' ? 'The studio is not built: run `pnpm build`.' : `There is no ${method} ${path}.`,
    );
  });
}
