import type { RunEvent } from '@mull/core';
import type { Context } from 'hono';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import type { Services } from './services.js';

const PAGE = 200;
/** Another process's write, or its death, may come with no signal. */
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
  let [roused, wake] = [false, () => {}];
  const rouse = () => {
    roused = true;
    wake();
  };
  const unwatch = runs.watch(id, rouse);
  runner.live.get(id)?.done.then(rouse, rouse);
  stream.onAbort(rouse);
  try {
    for (let seq = after, sentAt = Date.now(); !stream.aborted; ) {
      roused = false;
      const live = runner.live.has(id);
      const running = live || (await runs.get(id))?.status === 'running';
      const events = await runs.events(id, { after: seq, limit: PAGE });
      seq = events.at(-1)?.seq ?? seq;
      const text = events.map(format).join('') || (Date.now() - sentAt >= KEEP_ALIVE_MS ? ': waiting\n\n' : '');
      if (text) {
        sentAt = Date.now();
        await stream.write(text);
      }
      if (events.length === PAGE) continue;
      if (!running) return;
      if (roused) continue;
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

/** A stream of server-sent events about one run. */
export function streamOf(c: Context, id: string, write: (stream: SSEStreamingApi) => Promise<void>): Response {
  c.header('X-Run-Id', id);
  c.header('X-Accel-Buffering', 'no');
  return streamSSE(c, write);
}

// A strategy may emit an event of any type, and a line break in it must not start a field.
const frame = (event: RunEvent) =>
  `id: ${event.seq}\nevent: ${String(event.type).replace(/\s/g, ' ')}\ndata: ${JSON.stringify(event)}\n\n`;

export const eventStream = (c: Context, services: Services, id: string, after = 0) =>
  streamOf(c, id, (stream) => follow(services, { id, after }, stream, frame));
