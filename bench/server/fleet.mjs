// Two instances on one Postgres take 500 streamed chats at once, and one is killed halfway. Then one chat at a time is
// timed on each store. All on loopback, and Linux only. Usage: pnpm build && node bench/server/fleet.mjs
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startPostgres } from '../../packages/store-postgres/test/postgres.mjs';
import { STEPS, startModel } from './model.mjs';

const [CHATS, USERS] = [500, 100];
const model = await startModel();
const postgres = await startPostgres({ fsync: true });
const dir = mkdtempSync(join(tmpdir(), 'mull-bench-'));
const effects = join(dir, 'effects.log');
const children = [];

async function startInstance(store) {
  const program = fileURLToPath(new URL('instance.mjs', import.meta.url));
  const child = spawn(process.execPath, [program, store, model.url, effects], { env: {}, stdio: [0, 'pipe', 2] });
  children.push(child);
  const url = `http://127.0.0.1:${Number((await once(child.stdout, 'data'))[0])}/api/v1`;
  return {
    child,
    send: (user, path, body) =>
      fetch(url + path, { headers: { user }, ...(body && { method: 'POST', body: JSON.stringify(body) }) }),
    peakMb: () => Math.round(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1] / 976.5625),
  };
}

const userOf = (n) => `user${n % USERS}`;
// Users pick the same few session ids. A tag is in capitals, as a run id is in lower case and may spell any word.
const ask = (instance, n) =>
  instance.send(userOf(n), '/chat/stream', {
    agent_id: 'echo',
    session_id: `s${Math.floor(n / USERS)}`,
    text: `Echo TAG${n}.`,
  });
const eventsIn = (text) => [...text.matchAll(/^data: (.*)\n\n/gm)].map(([, data]) => JSON.parse(data));

async function fleet() {
  const [survivor, victim] = [await startInstance(postgres.url), await startInstance(postgres.url)];
  const report = { resumed: 0 };
  // No chat gets past its first model call until all have made theirs.
  const first = [];
  let [calls, killedAt] = [0, 0];
  model.gate = () => {
    if (++calls === (CHATS * (STEPS + 1)) / 2) {
      report['peak MB, killed'] = victim.peakMb();
      victim.child.kill('SIGKILL');
      killedAt = performance.now();
    }
    if (calls > CHATS) return undefined;
    return new Promise((go) => {
      if (first.push(go) === CHATS) for (const release of first) release();
    });
  };

  async function chat(n) {
    const user = userOf(n);
    const response = await ask(n % 2 ? victim : survivor, n);
    assert.equal(response.status, 200);
    const id = response.headers.get('x-run-id');
    let text = '';
    try {
      for await (const piece of response.body.pipeThrough(new TextDecoderStream())) text += piece;
    } catch (error) {
      if (!killedAt) throw error;
    }
    const events = eventsIn(text);
    while (events.at(-1)?.type !== 'reasoning.result') {
      const { status } = await survivor.send(user, `/runs/${id}/resume`, {});
      if (status === 202) {
        report.resumed++;
        report['s from the kill to the last resume'] = +((performance.now() - killedAt) / 1000).toFixed(1);
      } else await delay(200);
      const rest = await survivor.send(user, `/runs/${id}/events/stream?after=${events.length}`);
      events.push(...eventsIn(await rest.text()));
      assert(performance.now() - killedAt < 120_000, `Chat ${n} never finished.`);
    }
    assert.equal(events.at(-1).result.answer, `TAG${n}`);
    assert.deepEqual([...new Set(JSON.stringify(events).match(/TAG\d+/g))], [`TAG${n}`]);
    assert(events.every(({ seq, runId }, at) => seq === at + 1 && runId === id));
    assert.equal((await survivor.send(userOf(n + 1), `/runs/${id}`)).status, 404);
  }

  const started = performance.now();
  await Promise.all(Array.from({ length: CHATS }, (_, n) => chat(n)));
  const made = readFileSync(effects, 'utf8').trim().split('\n');
  assert.equal(new Set(made).size, made.length, 'A side effect was repeated.');
  assert(
    made.every((line) => line.startsWith(`${userOf(/TAG(\d+)/.exec(line)[1])} `)),
    "A tool had another user's context.",
  );
  Object.assign(report, {
    'side effects, none repeated': made.length,
    'calls cut off before they acted': CHATS * STEPS - made.length,
    'peak MB, survivor': survivor.peakMb(),
    's in all': +((performance.now() - started) / 1000).toFixed(1),
  });
  console.table(report);
  assert(report.resumed > 0 && Math.max(report['peak MB, killed'], survivor.peakMb()) < 400);
  model.gate = undefined;
}

async function oneAtATime(name, store, chats = 60) {
  const instance = await startInstance(store);
  const [firsts, wholes] = [[], []];
  for (let n = CHATS; n < CHATS + chats; n++) {
    const started = performance.now();
    for await (const _piece of (await ask(instance, n)).body) firsts[n - CHATS] ??= performance.now() - started;
    wholes.push(performance.now() - started);
  }
  // The first third warms it up.
  const median = (all) =>
    +all
      .slice(chats / 3)
      .sort((a, b) => a - b)
      [chats / 3].toFixed(1);
  return { store: name, 'ms to the first event': median(firsts), 'ms for a five-step chat': median(wholes) };
}

try {
  await fleet();
  console.table([await oneAtATime('SQLite', join(dir, 'store.db')), await oneAtATime('Postgres', postgres.url)]);
} finally {
  for (const child of children) child.kill('SIGKILL');
  await postgres.remove();
  rmSync(dir, { recursive: true, force: true });
}
process.exit(0);
