import { serve } from '@hono/node-server';
import { local } from '@mull/provider-local';
import { openPostgresStore } from '@mull/store-postgres';
import { openStore } from '@mull/store-sqlite';
import { createApp } from './app.js';

const { DATABASE_URL, PORT = 3000 } = process.env;
const store = DATABASE_URL ? await openPostgresStore(DATABASE_URL) : openStore('.mull/support-chat.db');
const { app, mull } = createApp(local(), store);
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(PORT) }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}`),
);

process.on('SIGINT', async () => {
  await mull.close();
  await store.close();
  process.exit();
});
