import { expect, onTestFinished, test, vi } from 'vitest';
import { Audience } from './audience.js';

test('a run is given up 15 seconds after its last stream closes, unless another opens', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const giveUp = vi.fn();
  const audience = new Audience(giveUp);
  for (const change of ['join', 'join', 'leave', 'leave', 'join']) audience[change]();
  vi.advanceTimersByTime(60_000);
  expect([giveUp.mock.calls.length, audience.back]).toEqual([0, undefined]);
  audience.leave();
  vi.advanceTimersByTime(15_000);
  expect(giveUp).toHaveBeenCalledOnce();
});
