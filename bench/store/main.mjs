// For each store: the cost of a step, the size of a long session, and the time to list 100,000 runs.
// Usage: pnpm build && node bench/store/main.mjs
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAgent, defineTool } from '../../packages/core/dist/index.js';
import { openSession } from '../../packages/store/dist/index.js';
import { openPostgresStore } from '../../packages/store-postgres/dist/index.js';
import { noPostgres, startPostgres } from '../../packages/store-postgres/test/postgres.mjs';
import { Database } from '../../packages/store-sqlite/dist/database.js';
import { openStore } from '../../packages/store-sqlite/dist/index.js';
import { scriptedModel } from '../../packages/testing/dist/index.js';

const [STEPS, TURNS, RUNS] = [1000, 500, 100_000];
const dir = mkdtempSync(join(tmpdir(), 'mull-bench-'));
const server = noPostgres ? undefined : await startPostgres({ fsync: true });
const { Pool } = createRequire(new URL('../../packages/store-postgres/package.json', import.meta.url))('pg');
const pool = server && new Pool({ connectionString: server.url });

// Listing reads only one table, so copies of one real row stand in for the runs.
const COPIES = `'run' || i, 'agent' || (i % 10), 's' || (i / 80), 'user' || (i / 80 % 100),
  CASE WHEN i % 5000 = 0 THEN 'failed' ELSE 'completed' END, seen_at, about`;

const sqlite = {
  open: (name) => openStore(join(dir, name)),
  bytes: (name) => statSync(join(dir, name)).size,
  fill(name) {
    const db = Database.open(join(dir, name), false);
    db.run(`WITH RECURSIVE copy (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM copy WHERE i + 1 < ${RUNS})
      INSERT INTO runs (id, agent, session, user, status, seen_at, about) SELECT ${COPIES} FROM copy, runs WHERE id = 'first'`);
    db.close();
  },
};
const postgres = {
  open: (schema) => openPostgresStore(pool, { schema }),
  async bytes(schema) {
    const sql = `SELECT sum(pg_total_relation_size(oid)) FROM pg_class WHERE relkind = 'r' AND relnamespace = $1::regnamespace`;
    return Number((await pool.query(sql, [schema])).rows[0].sum);
  },
  fill: (schema) =>
    pool.query(`INSERT INTO ${schema}.runs (id, agent, session, user_id, status, seen_at, about, revision, entries, events, told, elapsed, tokens)
      SELECT ${COPIES}, '', 0, 0, 0, 0, 0 FROM generate_series(0, ${RUNS - 1}) i, ${schema}.runs; ANALYZE`),
};

async function using(place, name, work) {
  const store = await place.open(name);
  const started = performance.now();
  await work(store);
  const ms = performance.now() - started;
  await store.close();
  return { ms, bytes: await place.bytes(name) };
}

async function longRun({ journal, onEvent }) {
  const { status } = await createAgent({
    model: scriptedModel((_request, n) => (n < STEPS ? { calls: [{ name: 'read', input: { n } }] } : 'Done.')),
    tools: [defineTool({ name: 'read', input: { type: 'object' }, execute: ({ n }) => `${n} `.padEnd(1000, 'x') })],
    limits: { maxSteps: STEPS + 1, maxModelCalls: STEPS + 2 },
    journal,
    onEvent,
  }).run('Read on.');
  assert.equal(status, 'completed');
}

async function longSession(store) {
  const session = openSession(store, { agent: 'chat', id: 's', user: 'ann' });
  for (let turn = 0; turn < TURNS; turn++) {
    const agent = createAgent({ model: scriptedModel([`Answer ${turn}. `.padEnd(800, 'word ')]) });
    await session.run(agent, `Question ${turn}. `.padEnd(200, 'word '));
  }
  assert.equal((await session.messages()).length, TURNS * 2);
}

const QUERIES = [
  {},
  { before: 'run100' },
  { agent: 'agent0', status: 'failed' },
  { status: 'completed' },
  { status: 'interrupted' },
  { user: 'user7' },
  { user: 'user7', status: 'running' },
  { agent: 'agent1', session: 's1', user: 'user1' },
  { latest: true },
  { latest: true, user: 'user7' },
];

async function slowestList(place) {
  await using(place, 'many', ({ journal }) =>
    createAgent({ model: scriptedModel(['Hi.']), journal }).run('Hello?', { runId: 'first' }),
  );
  await place.fill('many');
  const times = [];
  for (const query of QUERIES) {
    const { ms } = await using(place, 'many', async ({ runs }) => {
      assert.equal((await runs.list(query)).length > 0, !/running|interrupted/.test(query.status));
    });
    times.push({ ms, query });
  }
  return times.sort((a, b) => b.ms - a.ms)[0];
}

try {
  const report = {};
  for (const [name, place] of Object.entries({ SQLite: sqlite, ...(server && { Postgres: postgres }) })) {
    const [run, session, list] = [
      await using(place, 'run', longRun),
      await using(place, 'session', longSession),
      await slowestList(place),
    ];
    report[name] = {
      'ms a step': +(run.ms / STEPS).toFixed(2),
      'KB a step': +(run.bytes / STEPS / 1000).toFixed(1),
      'ms a turn': +(session.ms / TURNS).toFixed(1),
      'MB a session': +(session.bytes / 1e6).toFixed(1),
      'ms to list': +list.ms.toFixed(1),
      'slowest list': JSON.stringify(list.query),
    };
  }
  console.table(report);
  assert(
    Object.values(report).every((row) => row['MB a session'] < 10 && row['ms to list'] < 50),
    'A target was missed.',
  );
} finally {
  await pool?.end();
  await server?.remove();
  rmSync(dir, { recursive: true, force: true });
}
