import {
  type ContentPart,
  clip,
  type EffectEntry,
  type JournalEntry,
  type JournalHeader,
  type JsonObject,
  type ModelRequest,
  MullError,
  type Part,
  type RecordedRequest,
  recordedCalls,
} from '@mull/core';

/** Where a fork parts from its original, and what is different. */
export interface ForkChanges {
  /** The number of a journal entry, such as an `index` from `recordedCalls`. That step is the first to be made again. Default: the first. */
  at?: number;
  /** Replaces the reply or the tool's result at `at`, which is then not made again. */
  text?: string;
  instructions?: string;
  /** Replaces the task's text. Its files stay. */
  task?: string;
  /** Replaces the text of messages in the run's history, by their number from 0. */
  earlier?: Record<number, string>;
}

const refusal = (why: string) => new MullError('bad_config', `Cannot fork: ${why}.`);
const kindOf = ({ key }: EffectEntry) => key.split('|')[1];
const isEffect = (entry: JournalEntry | undefined) => entry?.type === 'effect';

/** The journal of a new run that has come as far as the original had at `at`. */
export function forkEntries(
  entries: readonly JournalEntry[],
  changes: ForkChanges,
  own: { runId: string; metadata?: JsonObject },
): [JournalHeader, ...JournalEntry[]] {
  const { at = 1, text } = changes;
  const original = entries[0] as JournalHeader;
  const chosen = entries[at];
  if (!isEffect(chosen) && (at !== 1 || text !== undefined)) {
    throw refusal(`at is ${at}, but that entry of run ${original.runId} is no step: give the number of a call`);
  }
  // Failures that a retry set aside are left out, and with them the notes that count entries.
  const retried = new Set(entries.flatMap((entry) => ('retried' in entry && entry.retried) || []));
  const results = entries.filter(
    (entry, index): entry is EffectEntry => isEffect(entry) && (!retried.has(index) || index === at),
  );
  const place = Math.max(0, results.indexOf(chosen as EffectEntry));
  const kept = new Set(results.slice(0, place));
  if (text !== undefined) {
    kept.add(chosen as EffectEntry);
    // Tools that were called beside this one did not depend on it, so they need not run again.
    for (const next of results.slice(place + 1)) {
      if (kindOf(next) !== 'tool' || (next.after ?? Infinity) > place) break;
      kept.add(next);
    }
  }

  const header = forkHeader(original, changes, own, kept.size > 0);
  const requests = new Map(recordedCalls(entries).map((call) => [call.entry, call]));
  const pack = packer(header);
  const keys = new Set([...kept].map(({ key }) => key));
  const copies = entries.flatMap((entry): JournalEntry[] => {
    // A tool that began and has no result here would count as one whose outcome is unknown.
    if (entry.type === 'started')
      return keys.has(entry.key) ? [{ type: 'started', key: entry.key, call: entry.call }] : [];
    if (!isEffect(entry) || !kept.has(entry)) return [];
    const { adopted, retried, request, stored, ...copy } = entry;
    const sent = requests.get(entry)?.request;
    const edit = entry === chosen && text !== undefined && { value: edited(entry, text, at, header) };
    return [{ ...copy, ...(sent && pack(sent)), ...edit }];
  });
  // With an ending, a store sees that nobody is running it, and lets a resume take it.
  const elapsed = [...kept].at(-1)?.elapsed ?? 0;
  return [header, ...copies, { type: 'end', status: 'cancelled', at: Date.now(), elapsed }];
}

function forkHeader(
  original: JournalHeader,
  { at = 1, text, instructions, task, earlier }: ForkChanges,
  { runId, metadata }: { runId: string; metadata?: JsonObject },
  follows: boolean,
): JournalHeader {
  const changed = Object.entries({ instructions, task, earlier, text }).filter(([, value]) => value !== undefined);
  if (task?.trim() === '') throw refusal('task is empty: give some text, or leave it out');
  for (const [number, edit] of Object.entries(earlier ?? {})) {
    if (!original.history[Number(number)] || !edit?.trim?.()) {
      throw refusal(
        `earlier["${number}"] must be some text, for one of the history's ${original.history.length} messages`,
      );
    }
  }
  // A fork is no turn of its original's session, and an experiment teaches a rulebook nothing.
  const { session, replaces, ...inherited } = original.metadata ?? {};
  const fork = { of: original.runId, at, changed: changed.map(([name]) => name), time: Date.now() };
  return {
    ...original,
    runId,
    // The strategy's clock and its chance must give what they gave on the way to the fork.
    seed: original.seed ?? original.runId,
    ...(!follows && { at: fork.time }),
    confirmWrites: true,
    ...(task !== undefined && { task: withText(original.task, task), refusal: undefined }),
    instructions: instructions ?? original.instructions,
    history: original.history.map((message, number) => {
      const edit = earlier?.[number];
      return edit === undefined ? message : { ...message, content: withText(message.content, edit) };
    }),
    metadata: { ...inherited, learn: false, ...metadata, fork },
  };
}

/** Providers want thinking and results before a message's text, and calls after it. */
function withText<P extends Part>(parts: readonly P[], text: string): (P | ContentPart)[] {
  const leads = ({ type }: P) => type === 'thinking' || type === 'result';
  const said = text ? [{ type: 'text' as const, text }] : [];
  return [...parts.filter(leads), ...said, ...parts.filter((part) => part.type !== 'text' && !leads(part))];
}

function edited(entry: EffectEntry, text: string, at: number, { limits }: JournalHeader): unknown {
  const { content, whole, clipped, json, isError, errorCode, ...rest } = (entry.value ?? {}) as Record<string, unknown>;
  const kind = kindOf(entry);
  if (!Array.isArray(content) || !/^(model|tool|answer)$/.test(`${kind}`)) {
    throw refusal(`entry ${at} holds no reply and no tool's result, so there is no text to replace`);
  }
  if (kind === 'model') return { ...rest, content: withText(content, text) };
  // As with a real result, a model is shown a long one clipped, and code gets all of it. Text that is no JSON stays text.
  const shown = clip(text, limits.maxObservationChars);
  return {
    ...rest,
    json,
    edited: true,
    content: [{ type: 'text', text: shown }],
    ...(shown !== text && { whole: text }),
  };
}

/**
 * Records requests afresh. The original's refer by number to its header's values and its replies' texts, which a fork
 * may have changed, and they must go on reading as they were sent.
 */
function packer({ history }: JournalHeader) {
  const numbers = new Map<unknown, number>();
  // The header has taken numbers for its instructions, its tools, each message of its history, and its task.
  const first = history.length + 3;
  return ({ instructions, tools, output, messages, ...settings }: ModelRequest) => {
    const stored: unknown[] = [];
    const numberOf = (value: unknown) => {
      if (!numbers.has(value)) {
        numbers.set(value, first + numbers.size);
        stored.push(value);
      }
      return numbers.get(value) as number;
    };
    const ranges: RecordedRequest['messages'] = [];
    for (const number of messages.map(numberOf)) {
      const last = ranges.at(-1);
      if (last?.[1] === number - 1) last[1] = number;
      else ranges.push([number, number]);
    }
    const request: RecordedRequest = {
      ...settings,
      instructions: instructions === undefined ? undefined : numberOf(instructions),
      tools: numberOf(tools),
      output: output && numberOf(output),
      messages: ranges,
    };
    return { request, stored };
  };
}
