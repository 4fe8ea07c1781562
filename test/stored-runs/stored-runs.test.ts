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

const endOf = (entries) =>
  entries.at(-1).type === 'end' && entries.at(-1).status !== 'paused' ? entries.at(-1) : undefined;
const waitingIn = (entries) => Object.values(entries.at(-1).pending ?? {}).map(({ input }) => input.item);

describe.each(formats)('a run stored in %s', (format) => {
  const read = (file) => gunzipSync(readFileSync(join(import.meta.dirname, format, file)));
  const folder = mkdtempSync(join(tmpdir(), 'mull-stored-'));
  writeFileSync(join(folder, 'store.sqlite'), read('store.sqlite.gz'));
  const store = mull.openStore(join(folder, 'store.sqlite'));
  afterAll(() => {
    store.close();
    rmSync(folder, { recursive: true });
  });
  const runs = Object.entries(JSON.parse(read('runs.json.gz').toString()));
  const sources = ({ journal, exported }) => [
    { journal: journalWith(mull, journal) },
    { journal: journalWith(mull, mull.parseRunFile(JSON.stringify(exported)).journal) },
    { journal: store.journal, onEvent: store.onEvent },
  ];

  test.each(runs.filter(([, { journal }]) => endOf(journal)))(
    '%s opens as it ended, and nothing is called',
    async (runId, run) => {
      const { result } = run.exported.events.at(-1);
      const [fromJournal, fromFile, fromStore] = await Promise.all(
        sources(run).map((source) => reopen(mull, runId, source)),
      );
      expect(fromStore).toEqual(run.expected);
      for (const each of [fromJournal, fromFile])
        expect({ ...each, steps: [] }).toEqual({ ...run.expected, steps: [] });
      expect(store.runs.result(runId)).toMatchObject(result);
      expect(store.runs.audit(runId)).toMatchObject(run.exported.audit);

      // A journal alone has the conversation too, with every call.
      const { messages, usage } = mull.recordedResult(run.journal);
      const parts = messages.flatMap(({ content }) => content);
      const texts = parts.map((part) => part.text ?? mull.textOf(part.content ?? [])).join('\n');
      for (const { text, name } of run.exported.audit)
        if (name === 'pay' && !runId.startsWith('peer')) expect(texts).toContain(text.slice(0, 12));
      expect(messages.slice(0, 2)).toEqual(result.messages.slice(0, 2));
      expect([mull.textOf(messages.at(-1).content), usage.totalTokens]).toEqual([
        result.answer,
        result.usage.totalTokens,
      ]);
    },
  );

  test.concurrent.each(runs.filter(([, { journal }]) => !endOf(journal)))(
    '%s ends as it did in its own release, and repeats no write',
    async (runId, run) => {
      const [name, state] = runId.split('.');
      const began = run.exported.audit.filter(({ name, status }) => name === 'pay' && status !== 'waiting');
      for (const { status, reason, answer, paid } of await Promise.all(
        sources(run).map((source) => reopen(mull, runId, source)),
      )) {
        expect({ status, reason, answer: typeof answer }).toEqual({
          status: run.expected.status,
          reason: run.expected.reason,
          answer: typeof run.expected.answer,
        });
        expect(paid).toEqual([...new Set(paid)]);
        expect(paid).toEqual(expect.arrayContaining(waitingIn(run.journal)));
        for (const { input } of began) expect(paid).not.toContain(input.item);
      }
      expect(store.runs.audit(runId).filter(({ status }) => /waiting|started/.test(status))).toEqual([]);
      // From now on it is a run of this release.
      const { options } = agentOf(mull, name, state, {}).agent;
      const { answer } = await mull.createAgent(options).replay(store.runs.export(runId).journal);
      expect(answer).toBe(store.runs.result(runId).answer);
    },
  );
});

describe.each(formats)('runs on an erratic model, stored in %s', (format) => {
  const file = brotliDecompressSync(readFileSync(join(import.meta.dirname, format, 'erratic.json.br')));

  test.each(Object.entries(JSON.parse(file.toString())))(
    'of %s open as they ended, or go on to an end',
    async (_name, runs) => {
      const check = async (run) => {
        const { steps, paid, ...ending } = await reopenErratic(mull, run);
        const { steps: recorded, ...expected } = run.expected;
        // Format 1 guessed at broken JSON. Its stores keep what it made of that, and its journals only the answer.
        if (format === 'format-1' && expected.output) [ending.output, expected.output] = [undefined, undefined];
        if (expected.status !== 'paused') return expect(ending, `seed ${run.seed}`).toEqual(expected);
        // What follows a pause is new, and this model may fail it. Nothing else may.
        const how = ending.error ?? ending.status;
        expect(how, `seed ${run.seed}`).toMatch(MODEL_ENDINGS);
        const waited = Object.values(run.entries.at(-1).pending).filter(({ name }) => name === 'pay');
        expect(paid, `seed ${run.seed}`).toEqual(expect.arrayContaining(waited.map(({ input }) => input.item)));
      };
      await Promise.all(runs.map(check));
    },
  );
});

const MODEL_ENDINGS = /^(completed|limited|invalid_output|empty_reply|refused|model_failed|context_overflow)$/;
