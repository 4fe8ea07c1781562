// Records the fixtures of a release: node record.mjs BUILT_CHECKOUT FOLDER. Run it once for each new format.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { agentOf, reopen, scenarios } from './agents.mjs';
import { loadRelease } from './release.mjs';

const [checkout, folder] = process.argv.slice(2);
const mull = await loadRelease(checkout);
mkdirSync(folder, { recursive: true });
const path = join(folder, 'store.sqlite');
const recorded = {};

for (const name of Object.keys(scenarios(mull))) {
  for (const state of ['finished', 'paused', 'cut']) {
    const runId = `${name}.${state}`;
    const store = mull.openStore(path);
    const copy = mull.memoryJournal();
    const append = (...entry) => {
      copy.append(...entry);
      store.journal.append(...entry);
    };
    await new Promise((stopped) => {
      const { agent, task, history } = agentOf(mull, name, state, {
        journal: { ...store.journal, append },
        onEvent: store.onEvent,
        approve: () => 'pause',
        onPay: () => state === 'cut' && new Promise(() => stopped()),
      });
      agent.run(task, { runId, history }).then(stopped);
    });
    store.close();
    const reopened = mull.openStore(path);
    const [journal, exported] = [copy.read(runId), reopened.runs.export(runId)];
    reopened.close();
    recorded[runId] = { journal, exported, expected: await reopen(mull, runId, { journal: copy }) };
    console.log(runId, exported.run.status, JSON.stringify({ ...recorded[runId].expected, steps: undefined }));
  }
}
writeFileSync(join(folder, 'runs.json.gz'), gzipSync(JSON.stringify(recorded)));
writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
// The runs that were cut off still wait for their tools.
process.exit();
