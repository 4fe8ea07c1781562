import { createParser } from 'eventsource-parser';
import { send, statusOf } from './client';
import type { RunEvent } from './types';

const RETRY_MS = 1000;

/** Adds a run's events to `events` until it stops running, reading on from the last one after a lost connection. */
export async function followRun(id: string, events: RunEvent[], signal: AbortSignal, onChange: () => void) {
  while (!signal.aborted) {
    try {
      const query = { after: events.at(-1)?.seq };
      const { body } = await send('GET /runs/:id/events/stream', { params: { id }, query, signal });
      const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data)) });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk = await reader?.read(); chunk?.value && !signal.aborted; chunk = await reader?.read()) {
        parser.feed(chunk.value);
        onChange();
      }
      return;
    } catch (error) {
      if (statusOf(error) === 401 || statusOf(error) === 404) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
