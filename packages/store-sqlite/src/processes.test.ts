import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { newPath, open, shownText } from '../test/kit.js';
import { payer } from '../test/payer.js';

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const program = near('../node_modules/.cache/child.mjs');
const child = (...args) => once(spawn(process.execPath, [program, ...args], { stdio: 'inherit' }), 'exit');

beforeAll(async () => {
  const alias = Object.fromEntries(
    ['core', 'rulebook', 'store', 'testing'].map((name) => [`@mull/${name}`, near(`../../${name}/src/index.ts`)]),
  );
  alias['@mull/core/strategy'] = near('../../core/src/strategy/index.ts');
  const options = { bundle: true, format: 'esm', platform: 'node', external: ['libsql', 'vitest'] };
  await build({ ...options, entryPoints: [near('../test/child.ts')], outfile: program, alias });
});

test('killed after any event or entry, then resumed, a run has each event once', { timeout: 180_000 }, async () => {
  const story = (events) =>
    events.filter(({ type }) => !/^text|approval/.test(type)).map(({ type, id, index }) => `${type} ${id ?? index}`);
  const whole = open();
  await payer(whole).run('Pay.', { runId: 'r' });
  const statuses = new Set();
  // The first is the start event, which comes before the header.
  for (let fuse = 2; ; fuse++) {
    const path = newPath();
    const [code, signal] = await child(path, 'pay', fuse);
    if (!signal) {
      expect(code).toBe(0);
      break;
    }
    const store = open(path);
    const { status } = store.runs.get('r');
    statuses.add(status);
    expect(store.runs.list({ status })).toHaveLength(1);
    const { answer } = await payer(store).resume('r');
    const events = store.runs.events('r');
    expect(story(events), `killed at ${fuse}`).toEqual(story(whole.runs.events('r')));
    expect(shownText(events)).toBe(answer);
    expect(store.runs.get('r')).toMatchObject({ status: 'completed', tokens: 45 });
  }
  expect([...statuses]).toEqual(['interrupted', 'completed']);
});

test('four processes create one store and write to it at once', async () => {
  const path = newPath();
  expect(await Promise.all([1, 2, 3, 4].map((n) => child(path, 'race', n)))).toEqual(Array(4).fill([0, null]));
  const { runs, rulebooks } = open(path);
  expect(runs.list({ status: 'completed', limit: 100 })).toHaveLength(80);
  expect(new Set(rulebooks.versions('payer').map(({ text }) => text)).size).toBe(80);
});
