import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { PACKAGES } from './agents.mjs';
import { reopenErratic } from './erratic-runs.mjs';

const modules = await Promise.all(PACKAGES.map((name) => import(`../../packages/${name}/src/index.ts`)));
const mull = Object.assign({}, ...modules);
const formats = readdirSync(import.meta.dirname).filter((name) => name.startsWith('format-'));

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
