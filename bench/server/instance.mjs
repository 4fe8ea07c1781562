// One instance of an app for fleet.mjs. Usage: node instance.mjs STORE MODEL_URL EFFECTS_FILE
import { appendFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createAgent, defineTool } from '../../packages/core/dist/index.js';
import { openaiCompatible } from '../../packages/provider-openai/dist/index.js';
import { createHandler } from '../../packages/server/dist/index.js';
import { openPostgresStore } from '../../packages/store-postgres/dist/index.js';
import { openStore } from '../../packages/store-sqlite/dist/index.js';

const { serve } = createRequire(new URL('../../apps/cli/package.json', import.meta.url))('@hono/node-server');
const [place, baseURL, effects] = process.argv.slice(2);

const echo = defineTool({
  name: 'echo',
  input: { type: 'object' },
  execute({ text }, { context }) {
    appendFileSync(effects, `${context} ${text}\n`);
    return text;
  },
});
const fetch = createHandler({
  agents: [createAgent({ name: 'echo', model: openaiCompatible('loopback', { baseURL }), tools: [echo] })],
  store: place.startsWith('postgres') ? await openPostgresStore(place) : openStore(place),
  authenticate: ({ headers }) => ({ user: headers.get('user'), context: headers.get('user') }),
});
const server = serve({ fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => console.log(port));
server.keepAliveTimeout = 120_000;
