import type { EffectEntry, EndEntry, JournalEntry, RecordedRequest } from '../contracts/journal.js';
import type { Message } from '../contracts/message.js';
import type { ModelRequest } from '../contracts/model.js';
import { digest, digestOnce } from '../hash.js';
import { sharedStart, withoutCompaction } from '../parts.js';

/** In a stored message, the key of a reference to a reply's or a result's text, which the journal has already. */
const TEXT = 'mull:text';
const MIN_SHARED_CHARS = 40;

const digestOf = (value: unknown) => (typeof value === 'object' && value ? digestOnce(value) : digest(value));

type Ranges = RecordedRequest['messages'];

function toRanges(numbers: readonly number[]): Ranges {
  const ranges: Ranges = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges;
}

/**
 * Records model requests and results by reference, so that a journal grows with the run and not with its square. Every message,
 * instruction text and tool list gets a number where it first appears, and a request lists numbers. So do steps and changes.
 */
export class RequestLog {
  private readonly values: unknown[] = [];
  private readonly numbers = new Map<string, number>();
  private numbered = 0;
  private readonly texts: string[] = [];
  private readonly textNumbers = new Map<unknown, number>();
  private previous = { messages: [] as readonly Message[], numbers: [] as number[] };

  /** Takes in the next entry that was read from the journal. */
  read(entry: JournalEntry): void {
    if (entry.type === 'header') {
      const { instructions = '', tools, history, task } = entry;
      const specs = tools.map(({ name, description, input }) => ({ name, description, input }));
      for (const value of [instructions, specs, ...history.map(withoutCompaction), { role: 'user', content: task }])
        this.values.push(value);
      this.noteTexts({ content: task });
    } else if (entry.type !== 'started') {
      const revive = (_key: string, value: { [TEXT]?: number } | null) => this.texts[value?.[TEXT] ?? -1] ?? value;
      for (const value of entry.stored ?? []) this.values.push(JSON.parse(JSON.stringify(value), revive));
      if (entry.type === 'effect') this.noteTexts(entry.value);
    }
  }

  /** Adds its request, if it made one, to the next entry that is written. */
  write(entry: EffectEntry, request: ModelRequest | undefined): void {
    if (request) entry.request = this.storing(entry, () => this.pack(request));
    this.noteTexts(entry.value);
  }

  /** Adds to the next entry that is written the values that `pack` is the first to number. */
  storing<T>(entry: EffectEntry | EndEntry, pack: () => T): T {
    const known = this.values.length;
    const packed = pack();
    const refer = (_key: string, value: unknown) =>
      this.textNumbers.has(value) ? { [TEXT]: this.textNumbers.get(value) } : value;
    if (this.values.length > known) entry.stored = JSON.parse(JSON.stringify(this.values.slice(known), refer));
    return packed;
  }

  rangesOf(values: readonly unknown[]): Ranges {
    return toRanges(values.map((value) => this.numberOf(value)));
  }

  valuesIn<T>(ranges: Ranges): T[] {
    return ranges.flatMap(([first, last]) => this.values.slice(first, last + 1) as T[]);
  }

  unpack({ instructions = -1, tools, output = -1, messages, ...settings }: RecordedRequest): ModelRequest {
    const { values } = this;
    const said = this.valuesIn(messages);
    const stored = { instructions: values[instructions], tools: values[tools], output: values[output], messages: said };
    return { ...settings, ...stored } as ModelRequest;
  }

  private pack({ instructions, tools, output, messages, ...settings }: ModelRequest): RecordedRequest {
    const { numbers } = this.previous;
    numbers.length = sharedStart(this.previous.messages, messages);
    for (const message of messages.slice(numbers.length)) numbers.push(this.numberOf(message));
    this.previous.messages = messages;
    return {
      ...settings,
      instructions: instructions === undefined ? undefined : this.numberOf(instructions),
      tools: this.numberOf(tools),
      output: output && this.numberOf(output),
      messages: toRanges(numbers),
    };
  }

  private numberOf(value: unknown): number {
    // Values that were read are digested only now, as a replay never needs it.
    for (; this.numbered < this.values.length; this.numbered++) {
      this.numbers.set(digestOf(this.values[this.numbered]), this.numbered);
    }
    return this.numbers.get(digestOf(value)) ?? this.values.push(value) - 1;
  }

  private noteTexts(value: unknown): void {
    const content = (value as { content?: unknown } | null | undefined)?.content;
    for (const part of Array.isArray(content) ? content : []) {
      const text = part?.text ?? part?.data;
      if (typeof text === 'string' && text.length >= MIN_SHARED_CHARS)
        this.textNumbers.set(text, this.texts.push(text) - 1);
    }
  }
}

/** One request of a run, with what came of it in `entry`. */
export interface RecordedCall {
  /** The number of its entry in the journal. */
  index: number;
  scope: string;
  entry: EffectEntry;
  /** What the model was sent, if that was kept. It is put together when read, as a long run has thousands. */
  readonly request: ModelRequest | undefined;
}

/** The model requests in a journal, retries and closing calls included, in the order that they ended. */
export function recordedCalls(entries: readonly JournalEntry[]): RecordedCall[] {
  const log = new RequestLog();
  return entries.flatMap((entry, index) => {
    log.read(entry);
    if (entry.type !== 'effect') return [];
    const [scope = '', kind] = entry.key.split('|');
    if (kind !== 'model') return [];
    return {
      index,
      scope,
      entry,
      get request() {
        return entry.request && log.unpack(entry.request);
      },
    };
  });
}
