import type { CallPart, Message, MessageInput, Part, ResultPart } from '../contracts/message.js';
import { digestOnce, hash } from '../hash.js';
import { errorResult, sharedStart, textOf, textPart } from '../parts.js';
import { CallIds } from '../scope/call-ids.js';
import { PROMPTS } from './prompts.js';

const expanded = new WeakMap<MessageInput, Message>();
const isCurrent = (input: MessageInput) => textOf(expanded.get(input)?.content ?? []) === input.content;

/** A string's message keeps its identity, as any other does. */
export function toMessage(input: MessageInput): Message {
  if (typeof input.content !== 'string') return input as Message;
  if (!input.content || !isCurrent(input)) expanded.set(input, { ...input, content: [textPart(input.content)] });
  return expanded.get(input) as Message;
}

const isCall = (part: Part): part is CallPart => part.type === 'call';
const isResult = (part: Part): part is ResultPart => part.type === 'result';
const saysSomething = (part: Part) => (part.type === 'text' ? /\S/.test(part.text) : part.type !== 'thinking');

/** A call or a result as plain text, for where it cannot stand as one. */
export function narrate(part: Part): Part[] {
  if (isCall(part)) return [textPart(`I called ${part.name} with ${JSON.stringify(part.input)}.`)];
  if (!isResult(part)) return [part];
  const files = part.content.filter(({ type }) => type === 'file');
  return [textPart(`Result of ${part.name}: ${JSON.stringify(textOf(part.content))}`), ...files];
}

/** The latest transcript that began with each message. The conversation's next turn most likely continues it. */
const latest = new WeakMap<object, Transcript>();

/** How many of these messages, in whole turns from the start, an earlier transcript has checked. */
export function checkedTurns(given: readonly unknown[]): number {
  const checked = latest.get(given[0] as object)?.messages ?? [];
  let count = sharedStart(checked, given);
  while (count && (checked[count - 1]?.role !== 'assistant' || checked[count - 1]?.content.some(isCall))) count--;
  return count;
}

/**
 * Messages in a form that any provider accepts: none is empty, and each call has a unique id and one result, at the
 * head of the next message. A message that is already right keeps its identity, and is checked only once.
 */
export class Transcript {
  messages: Message[] = [];
  private given: readonly MessageInput[] = [];
  private readonly strings: MessageInput[] = [];
  private readonly ids = new CallIds();
  /** Each call's id, with the index of its message. */
  private calls: [number, string][] = [];
  private hashes = [0];
  /** The last calls were paired with results that had to be looked for, and a later message may hold more. */
  private loose = false;

  /** `known` has results that are in no message yet. */
  constructor(private readonly known?: ReadonlyMap<string, ResultPart>) {}

  /** This transcript, grown to hold `given`, or a new one if those do not begin with the messages that it has. */
  of(given: readonly MessageInput[]): Transcript {
    if (!this.given.length) this.takeChecked(given);
    const from = this.given.length;
    const extended = sharedStart(this.given, given) === from && this.strings.every(isCurrent);
    if (!extended || (this.loose && given[from]?.role === 'user')) return new Transcript().of(given);
    this.given = given;
    const added = given.slice(from);
    for (const input of added) if (typeof input.content === 'string') this.strings.push(input);
    this.add(added.map(toMessage));
    if (this.messages[0]) latest.set(this.messages[0], this);
    return this;
  }

  /** A hash of the first `count` messages. */
  hashOf(count: number): number {
    const { hashes, messages } = this;
    for (let at = hashes.length - 1; at < count; at++)
      hashes.push(hash(hashes[at] + digestOnce(messages[at] as Message)));
    return hashes[count] as number;
  }

  private takeChecked(given: readonly MessageInput[]): void {
    const [count, earlier] = [checkedTurns(given), latest.get(given[0] as object)];
    if (!earlier || !count) return;
    this.messages = earlier.messages.slice(0, count);
    this.given = given.slice(0, count);
    this.hashes = earlier.hashes.slice(0, count + 1);
    this.calls = earlier.calls.filter(([at]) => at < count);
    for (const [, id] of this.calls) this.ids.claim(id);
  }

  private add(added: readonly Message[]): void {
    const { messages } = this;
    for (let at = 0; at < added.length; at++) {
      const message = added[at] as Message;
      const { role, content } = message;
      this.loose = false;
      if (!content.some(saysSomething)) continue;
      if (content.some(role === 'user' ? isFormal : isResult)) {
        messages.push({ role, content: content.flatMap(narrate) });
        continue;
      }
      const calls = content.filter(isCall);
      const ids = calls.map(({ id }) => this.ids.claim(id));
      for (const id of ids) this.calls.push([messages.length, id]);
      const next = added[at + 1];
      if (!calls.length) messages.push(message);
      else if (next && answers(next, calls, ids)) messages.push(message, added[++at] as Message);
      else {
        const rest: Part[] = [];
        while (added[at + 1]?.role === 'user') rest.push(...(added[++at] as Message).content);
        messages.push(...pair(message, ids, rest, this.known));
        this.loose = true;
      }
    }
  }
}

export const mend = (messages: readonly MessageInput[], known?: ReadonlyMap<string, ResultPart>): Message[] =>
  new Transcript(known).of(messages).messages.slice();

const isFormal = (part: Part) => isCall(part) || isResult(part);

const answers = ({ role, content }: Message, calls: CallPart[], ids: string[]) =>
  role === 'user' &&
  content.length >= calls.length &&
  content.every((part, at) =>
    at < calls.length ? isResult(part) && part.id === ids[at] && part.id === calls[at]?.id : !isFormal(part),
  );

function pair(message: Message, ids: string[], rest: Part[], known?: ReadonlyMap<string, ResultPart>): Message[] {
  const results: ResultPart[] = [];
  const content = message.content.map((part) => {
    if (!isCall(part)) return part;
    const id = ids[results.length] as string;
    const found = rest.findIndex((other) => isResult(other) && other.id === part.id);
    const result = found < 0 ? known?.get(part.id) : (rest.splice(found, 1)[0] as ResultPart);
    results.push({ ...(result ?? errorResult(part, PROMPTS.unknown)), id });
    return { ...part, id };
  });
  return [
    { ...message, content },
    { role: 'user', content: [...results, ...rest.filter(saysSomething).flatMap(narrate)] },
  ];
}
