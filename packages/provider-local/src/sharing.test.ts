import { expect, test } from 'vitest';
import { sharedJob } from './sharing.js';

test('a job outlives one caller, stops with the last, and starts anew', async () => {
  const jobs = [];
  const ready = sharedJob((signal) => new Promise((resolve) => jobs.push({ signal, resolve })));
  const [a, b, c] = [1, 2, 3].map(() => new AbortController());
  const alone = ready(a.signal);
  a.abort();
  await expect(alone).rejects.toThrow();
  const [leaving, staying] = [ready(b.signal), ready(c.signal)];
  b.abort();
  await expect(leaving).rejects.toThrow();
  jobs[1].resolve('weights');
  expect([await staying, await ready(c.signal)]).toEqual(['weights', 'weights']);
  expect(jobs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
});
