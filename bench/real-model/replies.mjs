import { createHash } from 'node:crypto';
import { appendLine, linesSoFar } from './json-lines.mjs';

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);

/**
 * Middleware that generates each reply once, and keeps it in `path` with its request. An arm that sends a known
 * request gets that reply, and is charged its tokens. A run that sends one request five times gets five replies.
 */
export function keptReplies(path) {
  const replies = new Map(linesSoFar(path).map(({ key, reply }) => [key, reply]));
  const sent = new Map();
  return {
    model(request, next, { runId, model }) {
      const asked = digest([model.id, request]);
      const count = (sent.get(runId + asked) ?? 0) + 1;
      sent.set(runId + asked, count);
      const key = `${asked}-${count}`;
      async function generate() {
        const reply = await next(request);
        appendLine(path, { key, request, reply });
        return reply;
      }
      if (!replies.has(key)) replies.set(key, generate());
      return Promise.resolve(replies.get(key));
    },
  };
}
