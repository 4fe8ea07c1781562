import type { RunEvent } from '@mull/core';
import type { Context } from 'hono';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import { may } from './access.js';
import type { Caller, Env } from './callers.js';
import type { Services } from './services.js';

const PAGE = 200;
/** Another process's write, or its death, may come with no signal. */
const POLL_MS = 500;
const KEEP_ALIVE_MS = 15_000;

export const KEEP_ALIVE = ': waiting\n\n';

/**
 * A run's events, a batch at a time, until it stops running or `signal` aborts. An empty batch marks a long silence.
 * They are read from the store, so a slow client holds no memory, and one that reconnects gets the same ids.
 */
export async function* eventsOf(
  { store: { runs }, runner }: Services,
  { id, after }: { id: string; after: number },
  signal: AbortSignal,
): AsyncGenerator<RunEvent[]> {
  let [roused, wake] = [false, () => {}];
  const rouse = () => {
    roused = true;
    wake();
  };
  const unwatch = runs.watch(id, rouse);
  runner.live.get(id)?.done.then(rouse, rouse);
  signal.addEventListener('abort', rouse);
  try {
    for (let seq = after, sentAt = Date.now(); !signal.aborted; ) {
      roused = false;
      const live = runner.live.has(id);
      const running = live || (await runs.get(id))?.status === 'running';
      const events = await runs.events(id, { after: seq, limit: PAGE, shared: true });
      seq = events.at(-1)?.seq ?? seq;
      if (events.length) yield events;
      if (Date.now() - sentAt >= KEEP_ALIVE_MS) {
        sentAt = Date.now();
        yield [];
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

/** Sends a run's events until it stops running or the client leaves. The run is told that it is being watched. */
export async function follow(
  services: Services,
  from: { id: string; after: number },
  stream: SSEStreamingApi,
  format: (event: RunEvent) => string,
): Promise<void> {
  // A run whose process does not answer has no use for this either.
  const tell = (type: 'join' | 'leave') => services.relay.send(from.id, { type }).catch(() => false);
  const joined = tell('join');
  const left = new AbortController();
  const leave = () => joined.then(() => tell('leave'));
  left.signal.addEventListener('abort', leave);
  stream.onAbort(() => left.abort());
  if (stream.aborted) left.abort();
  for await (const events of eventsOf(services, from, left.signal)) {
    const text = events.length ? events.map(format).join('') : KEEP_ALIVE;
    if (text) await stream.write(text);
  }
  // The connection may close after a later request has resumed the run.
  left.signal.removeEventListener('abort', leave);
}

/** A stream of server-sent events about one run. */
export function streamOf(c: Context, id: string, write: (stream: SSEStreamingApi) => Promise<void>): Response {
  c.header('X-Run-Id', id);
  c.header('X-Accel-Buffering', 'no');
  return streamSSE(c, (stream) => {
    // Some servers tell of a closed connection only through the request's signal.
    c.req.raw.signal.addEventListener('abort', () => stream.abort());
    return write(stream);
  });
}

// A strategy may emit an event of any type, and a line break in it must not start a field.
const frame = (event: RunEvent) =>
  `id: ${event.seq}\nevent: ${String(event.type).replace(/\s/g, ' ')}\ndata: ${JSON.stringify(event)}\n\n`;

/** A sub-run's task is a prompt that the agent's author wrote, such as a step of a flow. */
export const shownTo = (caller: Caller) => (event: RunEvent) =>
  event.type === 'subrun.start' && !may(caller, 'inspect') ? { ...event, query: '' } : event;

export function eventStream(c: Context<Env>, services: Services, id: string, after = 0) {
  const shown = shownTo(c.var.caller);
  return streamOf(c, id, (stream) => follow(services, { id, after }, stream, (event) => frame(shown(event))));
}
