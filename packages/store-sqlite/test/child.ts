// A process for the tests to race and to kill: `child PATH pay N` dies at its Nth event or entry.
import { openRulebook } from '@mull/rulebook';
import { openStore } from '../src/index.js';
import { payer } from './payer.js';

const [path, job, number] = process.argv.slice(2);
const store = openStore(path);

if (job === 'pay') {
  let left = Number(number);
  const fused =
    (write) =>
    (...args) => {
      write(...args);
      if (--left === 0) process.kill(process.pid, 'SIGKILL');
    };
  const journal = { ...store.journal, append: fused(store.journal.append) };
  await payer({ journal, onEvent: fused(store.onEvent) }).run('Pay.', { runId: 'r' });
} else {
  for (let n = 0; n < 20; n++) {
    await payer(store).run('Pay.');
    await openRulebook(store.rulebooks, 'payer').write(`${number} ${n}`);
  }
}
store.close();
