import type { Middleware } from './contracts/agent.js';
import type { ModelReply } from './contracts/model.js';
import { checkOptions } from './options.js';

/**
 * Middleware that answers a request it saw in an earlier run from memory. A request repeated within one run is a
 * new sample, as voting needs, and is cached as one.
 */
export function cacheReplies(options: { maxEntries?: number } = {}): Middleware {
  checkOptions('cacheReplies', options, { maxEntries: 'count' });
  const { maxEntries = 500 } = options;
  const cache = new Map<string, { replies: (ModelReply | undefined)[]; runId: string; asked: number }>();
  return {
    async model(request, next, { model, runId }) {
      const key = JSON.stringify([model.provider, model.id, request]);
      const entry = cache.get(key) ?? { replies: [], runId, asked: 0 };
      cache.delete(key);
      cache.set(key, entry);
      if (cache.size > maxEntries) cache.delete(cache.keys().next().value as string);
      if (entry.runId !== runId) Object.assign(entry, { runId, asked: 0 });
      const sample = entry.asked++;
      const known = entry.replies[sample];
      if (known) return { ...known, usage: { inputTokens: 0, outputTokens: 0 } };
      const reply = await next(request);
      if (reply.finish === 'stop' && reply.content.length) entry.replies[sample] = reply;
      return reply;
    },
  };
}
