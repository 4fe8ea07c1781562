import { createHash } from 'node:crypto';
import type { JournalEntry, RunEvent } from '@mull/core';
import type { MessageCache } from './message-cache.js';
import type { MessageRow, Packed, Tables } from './tables.js';
import { type Work, wait } from './work.js';

/** No more values than one step adds to a conversation. So few are not worth rows of their own. */
const ONE_STEP = 4;

/**
 * A header's history and a result's messages repeat every earlier turn. So messages are stored apart, each under a
 * hash of itself and of all before it, and a conversation is one hash. Turns that begin alike share those rows.
 */
export class Packer {
  private readonly messages = new Map<string, MessageRow>();
  private readonly chains: (() => void)[] = [];

  /** Two users share no row, so that deleting one's runs leaves nothing of theirs. */
  constructor(
    private readonly user: string | null,
    private readonly cache?: MessageCache,
  ) {}

  entry(entry: JournalEntry, position: number): Packed {
    if (entry.type === 'header' && entry.history?.length) {
      return { position, json: JSON.stringify({ ...entry, history: [] }), head: this.chain(entry.history, this.cache) };
    }
    // Where a model is sent the history in another form, each turn's first call stores all of that form again.
    if (entry.type === 'effect' && entry.stored && entry.stored.length > ONE_STEP) {
      return { position, json: JSON.stringify({ ...entry, stored: [] }), head: this.chain(entry.stored) };
    }
    return { position, json: JSON.stringify(entry), head: null };
  }

  event(event: RunEvent): Packed {
    const position = event.seq;
    if (event.type !== 'reasoning.result') return { position, json: JSON.stringify(event), head: null };
    const bare = { ...event, result: { ...event.result, messages: [] } };
    // A schema may turn the answer into a typed output that holds a bigint.
    const json = JSON.stringify(bare, (_key, value) => (typeof value === 'bigint' ? String(value) : value));
    return { position, json, head: this.chain(event.result.messages, this.cache) };
  }

  /** The messages that the packed entries and events need, and that are not stored yet. */
  *newMessages(tables: Tables): Work<MessageRow[]> {
    if (!this.messages.size) return [];
    const known = new Set(yield* wait(tables.knownMessages([...this.messages.keys()])));
    return [...this.messages.values()].filter(({ hash }) => !known.has(hash));
  }

  /** Call once the write has been made. */
  stored(): void {
    for (const remember of this.chains) remember();
  }

  /** Only a list of messages may be cached: what an effect has `stored` holds texts too. */
  private chain(messages: readonly unknown[], cache?: MessageCache): string | null {
    const root = JSON.stringify(this.user);
    const known = cache?.storedStart(root, messages) ?? { count: 0, head: null };
    const added: MessageRow[] = [];
    let parent = known.head;
    for (const message of messages.slice(known.count)) {
      const json = JSON.stringify(message);
      const hash: string = createHash('sha256')
        .update(parent ?? root)
        .update(json)
        .digest('base64url')
        .slice(0, 22);
      added.push({ hash, parent, json });
      parent = hash;
    }
    for (const row of added) this.messages.set(row.hash, row);
    if (cache && added.length) this.chains.push(() => cache.add(root, messages, added));
    return parent;
  }
}

export function* unpack<T extends JournalEntry | RunEvent>(
  tables: Tables,
  rows: readonly Packed[],
  cache?: MessageCache,
): Work<T[]> {
  const values: T[] = [];
  for (const { json, head } of rows) {
    const value = JSON.parse(json);
    const messages = head && (yield* chainAt(tables, head, value.type === 'effect' ? undefined : cache));
    if (messages && value.type === 'header') value.history = messages;
    else if (messages && value.type === 'effect') value.stored = messages;
    else if (messages) value.result.messages = messages;
    values.push(value);
  }
  return values;
}

function* chainAt(tables: Tables, head: string, cache: MessageCache | undefined): Work<unknown[]> {
  const known = cache?.get(head);
  if (known) return known;
  const texts = yield* wait(tables.messages(head));
  return cache?.read(head, texts) ?? texts.map((text) => JSON.parse(text));
}
