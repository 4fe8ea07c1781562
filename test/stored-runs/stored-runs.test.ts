import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { agentOf, journalWith, PACKAGES, reopen } from './agents.mjs';
import { reopenErratic } from './erratic-runs.mjs';

const modules = await Promise.all(PACKAGES.map((name) => import(`../../packages/${name}/src/index.ts`)));
const mull = Object.assign({}, ...modules);
const formats = readdirSync(import.meta.dirname).filter((name) => name.startsWith('format-'));

describe.each(formats)('a run stored in %s', (format) => {
  const read = (file) => gunzipSync(readFileSync(join(import.meta.dirname, format, file)));
  const folder = mkdtempSync(join(tmpdir(), 'mull-stored-'));
  writeFileSync(join(folder, 'store.sqlite'), read('store.sqlite.gz'));
  const store = mull.openStore(join(folder, 'store.sqlite'));
  afterAll(() => {
    store.close();
    rmSync(folder, { recursive: true });
  });

  test.each(Object.entries(JSON.parse(read('runs.json.gz').toString())))(
    '%s ends as it did in its own release, from a journal, an export and a store',
    async (runId, { journal, exported, expected }) => {
      const fromFile = mull.parseRunFile(JSON.stringify(exported)).journal;
      expect(await reopen(mull, runId, { journal: journalWith(mull, journal) })).toEqual(expected);
      expect(await reopen(mull, runId, { journal: journalWith(mull, fromFile) })).toEqual(expected);
      expect(await reopen(mull, runId, { journal: store.journal, onEvent: store.onEvent })).toEqual(expected);

      const [name, state] = runId.split('.');
      const { options } = agentOf(mull, name, state, {}).agent;
      if (state !== 'cut') await mull.assertReplays(exported, options);
      expect((await mull.assertReplays(store.runs.export(runId), options)).answer).toBe(expected.answer);
    },
  );
});

describe.each(formats)('runs on an erratic model, stored in %s', (format) => {
  const file = brotliDecompressSync(readFileSync(join(import.meta.dirname, format, 'erratic.json.br')));

  test.each(Object.entries(JSON.parse(file.toString())))(
    'of %s replay as they ended, or resume',
    async (_name, runs) => {
      for (const run of runs) {
        const reopened = await reopenErratic(mull, run);
        if (run.expected.status !== 'paused') expect(reopened, `seed ${run.seed}`).toEqual(run.expected);
        // What follows a pause is new, and may end in any other way.
        else expect(reopened.error ?? reopened.status, `seed ${run.seed}`).not.toMatch(/replay_diverged|paused/);
      }
    },
  );
});
