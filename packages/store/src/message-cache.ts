import type { MessageRow } from './tables.js';

const MAX_CHARS = 16_000_000;
const MAX_CONVERSATIONS = 1000;
/** A turn reads its history and its result, however long those are. */
const MIN_CONVERSATIONS = 4;

/** `link` is set once the message is known to be stored under `hash`, after `parent`. */
type Known = { chars: number; link?: { parent: string; hash: string } };

const frozen = (json: string): object => JSON.parse(json, (_key, value) => Object.freeze(value));

/**
 * The conversations that were last used, so that a session's next turn parses and hashes only its new messages. A hash
 * names its content, so nothing here goes stale. Messages are frozen, which lets their identity stand for their text.
 */
export class MessageCache {
  /** By the hash of the last message, least recently used first. */
  private readonly conversations = new Map<string, { messages: readonly object[]; chars: number }>();
  private known = new WeakMap<object, Known>();
  private chars = 0;

  get(head: string): object[] | undefined {
    const found = this.conversations.get(head);
    if (!found) return undefined;
    this.conversations.delete(head);
    this.conversations.set(head, found);
    return found.messages.slice();
  }

  /** Takes in a conversation that was read from the database. */
  read(head: string, texts: readonly string[]): object[] {
    const messages = texts.map((json) => {
      const message = frozen(json);
      this.known.set(message, { chars: json.length });
      return message;
    });
    this.keep(head, messages);
    return messages.slice();
  }

  /** How many of these messages, from the start, are stored already, and the hash of the last of those. */
  storedStart(root: string, messages: readonly unknown[]): { count: number; head: string | null } {
    let [count, head] = [0, root];
    for (; count < messages.length; count++) {
      const link = this.known.get(messages[count] as object)?.link;
      if (link?.parent !== head) break;
      head = link.hash;
    }
    return { count, head: count ? head : null };
  }

  /** Takes in a conversation that was written, whose last messages are `added`. */
  add(root: string, given: readonly unknown[], added: readonly MessageRow[]): void {
    const messages = given.slice(0, -added.length) as object[];
    for (const { hash, parent, json } of added) {
      const own = given[messages.length] as object;
      const message = this.known.has(own) ? own : frozen(json);
      this.known.set(message, { chars: json.length, link: { parent: parent ?? root, hash } });
      messages.push(message);
    }
    this.keep((added.at(-1) as MessageRow).hash, messages);
  }

  /** For when messages have been deleted. */
  clear(): void {
    this.conversations.clear();
    this.known = new WeakMap();
    this.chars = 0;
  }

  private keep(head: string, messages: readonly object[]): void {
    const { conversations } = this;
    const chars = messages.reduce((sum, message) => sum + (this.known.get(message)?.chars ?? 0), 0);
    this.chars += chars - (conversations.get(head)?.chars ?? 0);
    conversations.set(head, { messages, chars });
    for (const [oldest, held] of conversations) {
      const { size } = conversations;
      if (size <= MIN_CONVERSATIONS || (size <= MAX_CONVERSATIONS && this.chars <= MAX_CHARS)) break;
      conversations.delete(oldest);
      this.chars -= held.chars;
    }
  }
}
