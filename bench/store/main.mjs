// A journal's size by its length, and the time to list 100,000 runs. Usage: pnpm build && node bench/store/main.mjs
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAgent, defineTool } from '../../packages/core/dist/index.js';
import { Database } from '../../packages/store-sqlite/dist/database.js';
import { openStore } from '../../packages/store-sqlite/dist/index.js';
import { scriptedModel } from '../../packages/testing/dist/index.js';

const dir = mkdtempSync(join(tmpdir(), 'mull-bench-'));
process.on('exit', () => rmSync(dir, { recursive: true, force: true }));

async function longRun(steps) {
  const path = join(dir, `${steps}.db`);
  const store = openStore(path);
  const agent = createAgent({
    model: scriptedModel((_request, n) => (n < steps ? { calls: [{ name: 'read', input: { n } }] } : 'Done.')),
    tools: [defineTool({ name: 'read', input: { type: 'object' }, execute: ({ n }) => `${n} `.padEnd(1000, 'x') })],
    limits: { maxSteps: steps + 1, maxModelCalls: steps + 2 },
    journal: store.journal,
    onEvent: store.onEvent,
  });
  const { runId, status, trace } = await agent.run('Read on.');
  assert.equal(status, 'completed');
  const journal = JSON.stringify(store.journal.read(runId)).length;
  store.close();
  const each = (total) => Math.round(total / steps);
  const ms = +(trace.durationMs / steps).toFixed(2);
  return {
    steps,
    'journal bytes a step': each(journal),
    'file bytes a step': each(statSync(path).size),
    'ms a step': ms,
  };
}

const sizes = [await longRun(100), await longRun(1000)];
console.table(sizes);
assert(sizes[1]['journal bytes a step'] < sizes[0]['journal bytes a step'] * 1.1, 'The journal is not linear.');

const RUNS = 100_000;
const path = join(dir, 'many.db');
const filling = openStore(path);
await createAgent({ model: scriptedModel(['Hi.']), journal: filling.journal }).run('Hello?', { runId: 'first' });
filling.close();
// Listing reads only this table, so copies of one real row stand in for the runs.
const db = Database.open(path, false);
db.run(`WITH RECURSIVE copy (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM copy WHERE i + 1 < ${RUNS})
  INSERT INTO runs (id, agent, session, status, seen_at, about)
  SELECT 'run' || i, 'agent' || (i % 10), 's' || (i / 8), iif(i % 5000, 'completed', 'failed'), seen_at, about
  FROM copy, runs WHERE id = 'first'`);
db.close();

const queries = [{}, { before: 'run100' }, { agent: 'agent0', status: 'failed' }, { agent: 'agent1', session: 's1' }];
const times = queries.map((query) => {
  const started = performance.now();
  const store = openStore(path);
  const rows = store.runs.list(query).length;
  const ms = +(performance.now() - started).toFixed(1);
  store.close();
  return { query: JSON.stringify(query), rows, 'ms to open and list': ms };
});
console.table(times);
assert(
  times.every(({ rows, 'ms to open and list': ms }) => rows > 0 && ms < 100),
  'Listing is slow.',
);
