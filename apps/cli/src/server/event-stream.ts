import type { RunEvent } from '@mull/core';
import type { Context } from 'hono';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import type { Services } from './services.js';

const PAGE = 200;
/** Another process's writes come with no signal. */
const POLL_MS = 500;
const KEEP_ALIVE_MS = 15_000;

/**
 * Sends a run's events, a batch at a time, until it stops running or the client leaves. They are read from the
 * store, so a slow client holds no memory, and one that reconnects gets the same events under the same ids.
 */
export async function follow(
  { store: { runs }, runner }: Services,
  { id, after }: { id: string; after: number },
  stream: SSEStreamingApi,
  format: (event: RunEvent) => string,
): Promise<void> {
  let wake = () => {};
  const unwatch = runs.watch(id, () => wake());
  const rouse = () => wake();
  runner.live.get(id)?.done.then(rouse, rouse);
  stream.onAbort(rouse);
  try {
    for (let seq = after, sentAt = Date.now(), lingered = false; !stream.aborted; ) {
      const live = runner.live.has(id);
      const running = live || runs.get(id)?.status === 'running';
      const events = runs.events(id, { after: seq, limit: PAGE });
      const last = events.at(-1);
      if (last || Date.now() - sentAt > KEEP_ALIVE_MS) {
        seq = last?.seq ?? seq;
        sentAt = Date.now();
        await stream.write(events.map(format).join('') || ': waiting\n\n');
        continue;
      }
      // Another process stores a run's ending a moment before its result.
      if (!running && (lingered || runs.result(id))) return;
      lingered = !running;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, live ? KEEP_ALIVE_MS : POLL_MS);
        wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  } finally {
    unwatch();
  }
}

// A strategy may emit an event of any type, and a line break in it must not start a field.
const frame = (event: RunEvent) =>
  `id: ${event.seq}\nevent: ${String(event.type).replace(/\s/g, ' ')}\ndata: ${JSON.stringify(event)}\n\n`;

export function eventStream(c: Context, services: Services, id: string, after = 0): Response {
  c.header('X-Run-Id', id);
  c.header('X-Accel-Buffering', 'no');
  return streamSSE(c, (stream) => follow(services, { id, after }, stream, frame));
}
