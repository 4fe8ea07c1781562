import { afterEach, expect, test, vi } from 'vitest';
import { onDemand } from './on-demand.js';

afterEach(() => vi.useRealTimers());

test('a download that failed is tried again, and one that worked is kept', async () => {
  const load = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue({ part: 1 });
  const part = onDemand('part', load);
  await expect(part()).rejects.toMatchObject({ code: 'load_failed', message: expect.stringContaining('offline') });
  expect(await part()).toEqual({ part: 1 });
  expect(part()).toEqual({ part: 1 });
  expect(load).toHaveBeenCalledTimes(2);
});

test('a download that hangs is given up', async () => {
  vi.useFakeTimers();
  const failed = expect(onDemand('part', () => new Promise(() => {}))()).rejects.toThrow('no answer in 30000 ms');
  await vi.runAllTimersAsync();
  await failed;
});
