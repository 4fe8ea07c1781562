import type { JsonObject, MessageInput } from '../contracts/message.js';
import type { ToolInfo } from '../contracts/tool.js';
import { stepsIn } from './placeholder.js';
import { leavesOf } from './same-write.js';

const ID_FIELD = /(^|[_-])(id|ID|uuid)s?$|[a-z](Id|ID|Uuid)s?$/;
const ADDRESSES = /^(?:[^\s@,;]+@[^\s@,;]+[\s,;]*)+$/;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const TOKEN = /[\p{L}\p{N}]+(?:(?:[_.@+-]+|(?<=\d):(?=\d\d))[\p{L}\p{N}]+)*/gu;
/** The numbers in a date, a time or a decimal are no ids. */
const QUANTITY = /^(\d{4}-\d\d-\d\d(?!\d)|\d+[.:]\d)/;
const MAX_READS_NAMED = 2;

/** In JSON, a line break is written with a letter that would join the next word. */
const tokensIn = (text: string) =>
  text
    .toLowerCase()
    .replace(/\\[nrt]/g, ' $& ')
    .match(TOKEN) ?? [];

/** Whoever gives "ORD-017" has given 017 and 17 too. */
function formsOf(token: string): string[] {
  const parts = QUANTITY.test(token) ? [] : token.split(/[_.@+:-]+/);
  return [token, ...parts, ...parts.map((part) => part.replace(/^0+(?=\d+$)/, ''))];
}

type Source = 'model' | 'prompt' | 'world';

/**
 * Where each word of a run came from first: a model's own reply, or anywhere else. A prompt that quotes a model's
 * invention does not vouch for it, and a tool's result or a person does. Nothing is read until a write asks.
 */
export class KnownIds {
  private readonly unread: [value: unknown, source: Source][] = [];
  private readonly madeUp = new Map<string, boolean>();
  private readonly seen = new Set<unknown>();

  /** Notes what a model is about to be shown, as far as it is new. */
  shown(fixed: readonly unknown[], messages: readonly MessageInput[]): void {
    let from = messages.length;
    while (from && !this.seen.has(messages[from - 1])) from--;
    for (const value of [...fixed, ...messages.slice(from)]) {
      if (!this.seen.has(value)) this.unread.push([value, 'prompt']);
      this.seen.add(value);
    }
  }

  written(reply: unknown): void {
    this.unread.push([reply, 'model']);
  }

  vouched(value: unknown): void {
    this.unread.push([value, 'world']);
  }

  /** The first id or address in a call that a model made up. */
  findIn(input: JsonObject): [field: string, value: string] | undefined {
    const ids = leavesOf(input).filter(
      ([field, text]) => ID_FIELD.test(field) || UUID.test(text) || ADDRESSES.test(text),
    );
    if (ids.length) for (const [value, source] of this.unread.splice(0)) this.note(value, source);
    // A model may pad a given 123 with zeros. A shorter number, as in "the last 6 days", is there by chance.
    const isMadeUp = (token: string) =>
      this.madeUp.get(token) && this.madeUp.get(token.replace(/^0+(?=[1-9]\d{2,}$)/, '')) !== false;
    return ids.find(([, text]) => !stepsIn(text).length && tokensIn(text).some(isMadeUp));
  }

  private note(value: unknown, source: Source): void {
    const [madeUp, overrules] = [source === 'model', source === 'world'];
    for (const [field, text] of leavesOf(value)) {
      // A file's bytes.
      if (field === 'data' && source === 'prompt') continue;
      for (const token of tokensIn(text)) {
        for (const each of madeUp ? [token] : formsOf(token)) {
          if (overrules || !this.madeUp.has(each)) this.madeUp.set(each, madeUp);
        }
      }
    }
  }
}

/** The reads most likely to give a field's value: those whose name, or else description, uses its words. */
export function readsFor(field: string, value: string, tools: readonly ToolInfo[]): string[] {
  const words = value.includes('@') ? ['address', 'email'] : (field.match(/[A-Z]?[a-z]{3,}/g) ?? []);
  const count = (text: string) => words.filter((word) => text.toLowerCase().includes(word.toLowerCase())).length;
  const scored = tools
    .filter(({ readOnly }) => readOnly !== false)
    .map(({ name, description }) => ({ name, score: 2 * count(name) + count(description) }));
  const best = Math.max(...scored.map(({ score }) => score));
  return scored.flatMap(({ name, score }) => (score === best ? name : [])).slice(0, MAX_READS_NAMED);
}
