// The only place that knows of earlier journal formats. Each is converted as it is read, and nothing is written back.
import type { EffectEntry, JournalEntry, JournalHeader } from '../contracts/journal.js';
import type { JsonObject, Part } from '../contracts/message.js';
import { badConfig, describe } from '../errors.js';
import { digest, hash } from '../hash.js';
import { isObject, readJson } from '../json.js';
import { textOf } from '../parts.js';
import { groupOf, kindOf } from './keys.js';
import { hidesOutcome, type Observation } from './observation.js';

export const FORMAT = 4;
/** The version of a strategy whose requests were not recorded, so that its replies can be matched only by their order. */
export const UNKNOWN_VERSION = 'unknown';

/** A run's entries as this release would have written them, as far as the record allows. Their numbers do not change. */
export function inCurrentFormat(entries: readonly JournalEntry[]): readonly JournalEntry[] {
  const [header] = entries;
  if (header?.type !== 'header' || header.version === FORMAT) return entries;
  if (![1, 2, 3].includes(header.version)) {
    const formats = `journal format ${header.version}, but this @mull/core reads formats 1 to ${FORMAT}`;
    throw badConfig(`Run ${header.runId} is in ${formats}: upgrade it.`);
  }
  // Formats 2 and 3 differ only in the prompts of their time. A resume adds current entries after the old ones.
  return withStatuses(header.version === 1 ? withPositions(header, entries) : entries);
}

/** Before format 4, a tool's result did not say what had become of the call, nor a fork's header that it must ask. */
function withStatuses(entries: readonly JournalEntry[]): JournalEntry[] {
  const began = new Set<string>();
  return entries.map((entry) => {
    if (entry.type === 'header') {
      const forked = isObject(entry.metadata?.fork) && 'of' in entry.metadata.fork;
      return { ...entry, version: FORMAT, ...(forked && { confirmWrites: true }) };
    }
    if (entry.type === 'started') began.add(entry.key);
    for (const [key, call] of entry.type === 'end' ? Object.entries(entry.pending ?? {}) : []) {
      if (call.external) began.add(key);
    }
    if (entry.type !== 'effect' || kindOf(entry.key) !== 'tool' || !isObject(entry.value) || entry.value.id)
      return entry;
    const { isError, errorCode, approved, content = [] }: Observation = entry.value;
    const unknown = hidesOutcome(errorCode) || /It may have taken effect/.test(textOf(content));
    const ran = !isError ? 'done' : unknown ? 'unknown' : 'failed';
    const denied = approved === false || errorCode === 'not_approved' ? 'denied' : undefined;
    return { ...entry, value: { ...entry.value, status: began.has(entry.key) ? ran : denied } };
  });
}

/**
 * Format 1 kept no positions, which follow from the order, and no tool's name, which is found by trying each call that
 * the record mentions against the hash in the key. Its requests cannot be compared with today's, so the strategy's
 * version counts as unknown.
 */
function withPositions(header: JournalHeader, entries: readonly JournalEntry[]): JournalEntry[] {
  const calls = callsMentioned(header, entries);
  const callAt = (key: string) =>
    /^(tool|peer)$/.test(`${kindOf(key)}`) ? calls.get(`${key.split('|')[2]}`) : undefined;
  const rekeyed = (key: string) => {
    const call = callAt(key);
    return call ? key.replace(/\|\w+(?=\|\d+$)/, `|${digest([call.name, call.input])}`) : key;
  };
  const places = new Map<string, number>();
  let after = 0;
  return entries.map((entry) => {
    if (entry.type === 'header') {
      // Only the ending shows that a run was refused.
      const refusal = entries.length === 2 && entries[1]?.type === 'end' ? entries[1].error : undefined;
      return { ...entry, refusal, strategy: { ...entry.strategy, version: UNKNOWN_VERSION } };
    }
    if (entry.type === 'started') return { call: callAt(entry.key), ...entry, key: rekeyed(entry.key) };
    if (entry.type === 'end') {
      const pending = Object.entries(entry.pending ?? {}).map(([key, call]) => [rekeyed(key), call]);
      return pending.length ? { ...entry, pending: Object.fromEntries(pending) } : entry;
    }
    if (entry.place) return entry;
    const place = (places.get(groupOf(entry.key)) ?? 0) + 1;
    places.set(groupOf(entry.key), place);
    return {
      name: callAt(entry.key)?.name,
      ...entry,
      key: rekeyed(entry.key),
      place,
      after: after++,
    } satisfies EffectEntry;
  });
}

/** Each pairing of a tool's name with some arguments in the record, by the hash that format 1 gave such a call. */
function callsMentioned({ tools }: JournalHeader, entries: readonly JournalEntry[]) {
  const names = new Set(tools.map(({ name }) => name));
  const inputs = new Set<unknown>([{}]);
  const collect = (value: unknown): void => {
    if (isObject(value)) inputs.add(value);
    if (typeof value === 'object' && value) Object.values(value).forEach(collect);
  };
  for (const entry of entries) {
    const value = entry.type === 'effect' && isObject(entry.value) ? entry.value : {};
    const parts = Array.isArray(value.content) && value.model ? (value.content as Part[]) : [];
    const waiting = entry.type === 'end' ? Object.values(entry.pending ?? {}) : [];
    for (const call of [...parts.filter((part) => part.type === 'call'), ...waiting]) {
      names.add(call.name);
      inputs.add(call.input);
    }
    // A plan holds its calls' arguments in its text.
    collect([value.input, readJson(textOf(parts))]);
  }
  const calls = new Map<string, { name: string; input: JsonObject }>();
  const mix = (state: number, value: unknown) => Math.imul(state ^ hash(describe(value)), 0x01000193) >>> 0;
  for (const name of names) {
    for (const input of inputs) calls.set(mix(mix(1, name), input).toString(36), { name, input: input as JsonObject });
  }
  return calls;
}
