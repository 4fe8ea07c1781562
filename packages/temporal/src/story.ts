import { type JournalEntry, type PendingCall, type RunEvent, recordedResult } from '@mull/core';
import type { Recorded } from './history.js';

/** A run's events as one story, whatever the number of passes: `seq` counts on, and no half-told text is left. */
export async function* storyOf(
  record: AsyncIterable<Recorded>,
  onAsk?: (call: PendingCall) => void,
): AsyncGenerator<RunEvent> {
  let seq = 0;
  const entries: JournalEntry[] = [];
  let shown: { pass: number; event: RunEvent } | undefined;
  for await (const read of record) {
    if (!read.batch) continue;
    if (shown && shown.pass !== read.pass) {
      const { runId, scope, at } = shown.event;
      shown = undefined;
      yield { type: 'text.discard', reason: 'retry', runId, scope, at, seq: ++seq };
    }
    for (const entry of read.batch.entries) entries.push(entry);
    for (const event of read.batch.events) {
      // An earlier release's result has no `changes`.
      if (event.type === 'reasoning.result')
        event.result.changes ??= entries.at(-1)?.type === 'end' ? recordedResult(entries).changes : [];
      if (event.type === 'text.delta') shown = { pass: read.pass, event };
      if (event.type === 'text.discard') shown = undefined;
      yield { ...event, seq: ++seq };
      if (event.type === 'reasoning.result') return;
    }
    for (const call of read.batch.asks) onAsk?.(call);
  }
}
