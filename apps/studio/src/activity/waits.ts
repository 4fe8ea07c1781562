import type { JournalEntry } from '@mull/core';
import type { Span } from '../run/spans';

/** By scope and name, how long each approved tool ran. Only the journal knows, as its clock stops for a person. */
function runningTimes(journal: readonly JournalEntry[]): Map<string, number[]> {
  const times = new Map<string, number[]>();
  const began = new Map<string, number>();
  let elapsed = 0;
  for (const entry of journal) {
    if (entry.type === 'started') began.set(entry.key, elapsed);
    if (!('elapsed' in entry)) continue;
    elapsed = entry.elapsed;
    if (entry.type !== 'effect' || !(entry.value as { approved?: boolean } | null)?.approved) continue;
    const [scope, kind] = entry.key.split('|');
    const key = `${scope}|${entry.name}`;
    if (kind === 'tool') times.set(key, [...(times.get(key) ?? []), elapsed - (began.get(entry.key) ?? elapsed)]);
  }
  return times;
}

/** Splits each tool call that asked for a person into the wait and the work. */
export function withWaits(spans: readonly Span[], journal: readonly JournalEntry[]): Span[] {
  const times = runningTimes(journal);
  const ran = new Map<Span, number | undefined>();
  const approved = spans.filter(({ decision }) => decision === 'approved');
  for (const span of approved.sort((a, b) => (a.end ?? 0) - (b.end ?? 0))) {
    ran.set(span, times.get(`${span.scope}|${span.name}`)?.shift());
  }
  return spans.flatMap((span, at) => {
    const { key, name, scope, start, end, decision, external } = span;
    if (!decision && !external) return span;
    // A peer's work is its sub-run, which starts once it is approved.
    const peer = () => spans.find((next, place) => place > at && next.kind === 'subrun' && next.name.startsWith(name));
    const ms = ran.get(span);
    const from = decision !== 'approved' ? end : ms === undefined ? (peer()?.start ?? end) : (end ?? 0) - ms;
    const what = `for ${external ? 'the result' : 'approval'} of ${name}`;
    const wait: Span = { key: `wait ${key}`, kind: 'wait', name: what, scope, start, end: from };
    return from === undefined ? { ...wait, input: span.input } : [wait, { ...span, start: from }];
  });
}
