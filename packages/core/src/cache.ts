import type { Middleware } from './contracts/agent.js';
import type { ModelReply } from './contracts/model.js';
import { checkOptions } from './options.js';

const MAX_RUNS_AT_ONCE = 1000;

/** Sets a key as the newest, and drops the oldest once there are more than `max`. */
function keep<V>(map: Map<string, V>, key: string, value: V, max: number): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > max) map.delete(map.keys().next().value as string);
}

/**
 * Middleware that answers a request it saw in another run from memory. A request repeated within one run is a
 * new sample, as voting needs, and is cached as one.
 */
export function cacheReplies(options: { maxEntries?: number } = {}): Middleware {
  checkOptions('cacheReplies', options, { maxEntries: 'count' });
  const { maxEntries = 500 } = options;
  // A sample is cached from when it is asked for, so that runs at the same time share it. `asked` counts by run.
  const cache = new Map<string, { samples: Promise<ModelReply | undefined>[]; asked: Map<string, number> }>();
  return {
    async model(request, next, { model, runId }) {
      const key = JSON.stringify([model.provider, model.id, request]);
      const entry = cache.get(key) ?? { samples: [], asked: new Map() };
      keep(cache, key, entry, maxEntries);
      const sample = entry.asked.get(runId) ?? 0;
      keep(entry.asked, runId, sample + 1, MAX_RUNS_AT_ONCE);
      const known = entry.samples[sample] && (await entry.samples[sample]);
      if (known) return { ...known, usage: { inputTokens: 0, outputTokens: 0 } };
      const asking = next(request);
      const whole = (reply: ModelReply) => (reply.finish === 'stop' && reply.content.length ? reply : undefined);
      entry.samples[sample] = asking.then(whole, () => undefined);
      return asking;
    },
  };
}
