import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { replayRun } from '@mull/agent-file';
import { openStore } from '@mull/store-sqlite';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folder, modelServer, mull } from '../../apps/cli/test/mull.js';
import { DEPLOYS, PLUGIN, SCENARIOS } from './scenarios.js';

const POINTS_EACH = 25;
const AT_ONCE = 3;
const SEED = 20_240_229;

/** Python's SQLite is a reader that shares no code with the store. */
const CHECK = 'import sqlite3,sys; print(*sqlite3.connect(sys.argv[1]).execute("PRAGMA integrity_check").fetchone())';

/** An agent, and a server that is both its model and the witness of its tools. */
async function stage(strategy: string, store: string) {
  const { reply, options, workflow, review } = SCENARIOS[strategy];
  const calls = [];
  const hooks = { beat: async () => {} };
  const server = await modelServer(async (request) => {
    const { path, body } = request;
    const kind = path === '/api/chat' ? 'model' : body.name;
    // The token count carries a serial number into the journal, which shows the replies that it holds.
    const serial = kind && calls.push({ kind, what: JSON.stringify(body) });
    await hooks.beat();
    const given = kind === 'model' ? reply(request) : '';
    return { ...(typeof given === 'string' ? { text: given } : given), tokens: serial };
  });
  // Of the providers, Ollama's client starts soonest.
  const llm = { ...server.llm, provider: 'ollama' };
  const file = {
    id: 'shop',
    llm,
    builtins: [],
    reasoning: { strategy: strategy.split(',')[0], options },
    workflow,
    review,
  };
  const dir = folder({
    'SOUL.yaml': file,
    'mull.config.json': { plugins: ['./plugin.mjs'] },
    'plugin.mjs': PLUGIN,
  });
  const env = { WITNESS: server.url, MULL_STORE: store };
  const deploy = (change) => writeFileSync(join(dir, 'SOUL.yaml'), JSON.stringify(change(structuredClone(file))));
  return { calls, hooks, server, deploy, command: (...args: string[]) => mull(dir, [...args, '--yes'], { env }) };
}

const runIdIn = ({ stderr }) => /run_\w+/.exec(stderr)?.[0];

async function killAndResume(strategy: string, path: string, store, [beat, delayMs, change]) {
  const { calls, hooks, deploy, command } = await stage(strategy, path);
  const first = command('run', 'SOUL.yaml', 'Place the order.');
  let beats = 0;
  hooks.beat = async () => {
    // A delay lets the kill land between requests, as in a write to the store. No later request is answered.
    if (++beats === beat) void (delayMs ? sleep(delayMs) : Promise.resolve()).then(() => first.child.kill('SIGKILL'));
    if (beats > beat || (beats === beat && !delayMs)) await first;
  };
  const killed = await first;
  const where = `${strategy}, killed ${delayMs} ms after request ${beat}, then deployed with ${change}`;
  expect(killed.signal, `${where}\n${killed.stderr}`).toBe('SIGKILL');
  const id = runIdIn(killed);
  expect(store.runs.get(id).status, where).toBe('interrupted');

  const held = store.journal.read(id);
  const values = held.filter(({ type }) => type === 'effect').map(({ value }) => value);
  const finished = [
    ...values.flatMap((value) => calls[value?.usage?.inputTokens - 1]?.what ?? []),
    ...values.flatMap((value) =>
      value?.status === 'done' ? JSON.stringify({ name: value.content[0].text.split(' ')[0], ...value.input }) : [],
    ),
  ];
  const before = calls.map(({ what }) => what);
  hooks.beat = async () => {};
  deploy(DEPLOYS[change]);
  let resumed = await command('resume', id, '--json');
  const stranded = resumed.stderr.includes('replay_diverged');
  if (stranded) {
    // Only other arguments can strand a run. It must say so, call nothing, and go on once the deploy is rolled back.
    expect(change, where).toBe('another argument');
    expect(resumed.stderr, where).toMatch(/asked for tool "charge" with .*"note".* holds tool "charge"/);
    expect([calls.length, store.journal.read(id)], where).toEqual([before.length, held]);
    deploy((file) => file);
    resumed = await command('resume', id, '--json');
  }

  expect(resumed.code, `${where}\n${resumed.stderr}`).toBe(0);
  expect(JSON.parse(resumed.stdout).answer, where).toBe('Done.');
  const repeated = calls.slice(before.length).filter(({ what }) => before.includes(what));
  expect(
    repeated.filter(({ what }) => finished.includes(what)),
    where,
  ).toEqual([]);
  // This holds whatever the journal says, so one that recorded nothing cannot pass.
  expect(repeated.length, where).toBeLessThanOrEqual(SCENARIOS[strategy].width);
  const charges = calls.filter(({ kind }) => kind === 'charge').map(({ what }) => what);
  expect(charges, where).toEqual([...new Set(charges)]);

  // The receipt has every charge that the witness saw, as done or as unknown.
  const { changes } = JSON.parse(resumed.stdout);
  const listed = (...statuses) => changes.flatMap(({ input, status }) => (statuses.includes(status) ? input.item : []));
  const charged = charges.map((what) => JSON.parse(what).item);
  expect(listed('done', 'unknown'), where).toEqual(expect.arrayContaining(charged));
  expect(charged, where).toEqual(expect.arrayContaining(listed('done')));

  const entries = store.journal.read(id);
  expect(entries.slice(0, held.length), where).toEqual(held);
  expect(store.runs.get(id).status, where).toBe('completed');
  expect((await replayRun(entries)).trace.conclusion, where).toBe('Done.');
  return { finished: finished.length, repeated: repeated.length, stranded };
}

test.each(Object.keys(SCENARIOS))(
  `%s survives SIGKILL at ${POINTS_EACH} points, each followed by a deploy`,
  { timeout: 300_000 },
  async (strategy) => {
    const path = join(folder(), 'store.db');
    const store = openStore(path);
    const whole = await stage(strategy, path);
    const { stdout, stderr } = await whole.command('run', 'SOUL.yaml', 'Place the order.');
    expect(stdout, stderr).toBe('Done.\n');
    const requests = whole.server.requests.length;
    expect(requests).toBeGreaterThan(8);

    // Every request is a point, and then again at other delays. After the last there is nothing to hold the run back.
    const delays = fc.sample(fc.noBias(fc.integer({ min: 1, max: 12 })), { seed: SEED, numRuns: POINTS_EACH });
    const changes = fc.sample(fc.noBias(fc.constantFrom(...Object.keys(DEPLOYS))), {
      seed: SEED,
      numRuns: POINTS_EACH,
    });
    const points = delays.map((delay, at) => {
      const beat = (at % requests) + 1;
      return [beat, beat === requests || at % 3 === 0 ? 0 : delay, changes[at]];
    });
    const outcomes = [];
    const worker = async () => {
      while (points.length) outcomes.push(await killAndResume(strategy, path, store, points.shift()));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));

    expect(outcomes).toHaveLength(POINTS_EACH);
    expect(outcomes.some(({ finished }) => finished > 3) && outcomes.some(({ repeated }) => repeated)).toBe(true);
    expect(outcomes.some(({ stranded }) => stranded)).toBe(strategy === 'flow');
    expect(store.runs.list({ status: 'completed' })).toHaveLength(POINTS_EACH + 1);
    store.close();
    expect(execFileSync('python3', ['-c', CHECK, path], { encoding: 'utf8' }).trim()).toBe('ok');
  },
);
