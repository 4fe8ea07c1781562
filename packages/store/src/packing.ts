import { createHash } from 'node:crypto';
import type { JournalEntry, RunEvent } from '@mull/core';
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

  /** Two users share no row, so that deleting one's runs leaves nothing of theirs. */
  constructor(private readonly user: string | null) {}

  entry(entry: JournalEntry, position: number): Packed {
    if (entry.type === 'header' && entry.history?.length) {
      return { position, json: JSON.stringify({ ...entry, history: [] }), head: this.chain(entry.history) };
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
    return { position, json, head: this.chain(event.result.messages) };
  }

  /** The messages that the packed entries and events need, and that are not stored yet. */
  *newMessages(tables: Tables): Work<MessageRow[]> {
    if (!this.messages.size) return [];
    const known = new Set(yield* wait(tables.knownMessages([...this.messages.keys()])));
    return [...this.messages.values()].filter(({ hash }) => !known.has(hash));
  }

  private chain(messages: readonly unknown[]): string | null {
    let parent: string | null = null;
    for (const message of messages) {
      const json = JSON.stringify(message);
      const hash: string = createHash('sha256')
        .update(parent ?? JSON.stringify(this.user))
        .update(json)
        .digest('base64url')
        .slice(0, 22);
      this.messages.set(hash, { hash, parent, json });
      parent = hash;
    }
    return parent;
  }
}

export function* unpack<T extends JournalEntry | RunEvent>(tables: Tables, rows: readonly Packed[]): Work<T[]> {
  const values: T[] = [];
  for (const { json, head } of rows) {
    const value = JSON.parse(json);
    const messages = head && (yield* wait(tables.messages(head))).map((message) => JSON.parse(message));
    if (messages && value.type === 'header') value.history = messages;
    else if (messages && value.type === 'effect') value.stored = messages;
    else if (messages) value.result.messages = messages;
    values.push(value);
  }
  return values;
}
