// Records a release's runs on the erratic model: node record-erratic.mjs BUILT_CHECKOUT FOLDER [RUNS_OF_EACH].
// For a wider search, record hundreds of each over a fixture, run the tests, and restore it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { erraticScenarios, recordErratic } from './erratic-runs.mjs';
import { loadRelease } from './release.mjs';

const [checkout, folder, count = 50] = process.argv.slice(2);
const mull = await loadRelease(checkout);
const seeds = Array.from({ length: Number(count) }, (_, seed) => seed);
const recorded = {};
for (const name of Object.keys(erraticScenarios(mull, mull.scriptedModel([])))) {
  recorded[name] = await Promise.all(seeds.map((seed) => recordErratic(mull, name, seed)));
}
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'erratic.json.br'), brotliCompressSync(JSON.stringify(recorded)));
