import type { ContentPart, Message, Part, ResultPart, Task, TextPart } from './contracts/message.js';

/** A reply is read no further than the call after this many. */
export const MAX_CALLS = 256;

export const textPart = (text: string): TextPart => ({ type: 'text', text });

export const toParts = (task: Task): ContentPart[] => (typeof task === 'string' ? [textPart(task)] : task);

export const userMessage = (text: string): Message => ({ role: 'user', content: [textPart(text)] });

/** The text parts of a task, a message or a tool result, joined by line breaks. */
export const textOf = (parts: readonly Part[]): string => join(parts, 'text');

export function join(parts: readonly Part[], type: 'text' | 'thinking'): string {
  let joined = '';
  for (const part of parts) if (part.type === type && part.text) joined += joined ? `\n${part.text}` : part.text;
  return joined;
}

/** Keeps the start and the end of a long text, and says how much went. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  const head = text.slice(0, Math.ceil(max * 0.75)).replace(/[\ud800-\udbff]$/, '');
  const tail = text.slice(text.length - Math.floor(max * 0.25)).replace(/^[\udc00-\udfff]/, '');
  return `${head}\n[… ${text.length - head.length - tail.length} characters left out …]\n${tail}`;
}

/** One line of at most `max` characters. */
export function headline(text: string, max: number): string {
  return preview(
    text
      .trimStart()
      .slice(0, max * 4)
      .replace(/\s+/g, ' ')
      .trimEnd(),
    max,
  );
}

export const preview = (text: string, max: number) =>
  text.length > max ? `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;

export const errorResult = ({ id, name }: { id: string; name: string }, text: string): ResultPart => ({
  type: 'result',
  id,
  name,
  content: [textPart(text)],
  isError: true,
});

/** How many messages two conversations have in common from their start, so that work on those is not done again. */
export function sharedStart(a: readonly unknown[], b: readonly unknown[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Providers refuse half a surrogate pair, which is what a tool leaves when it cuts its text through an emoji. */
export const wellFormed = (text: string) => text.replace(/\p{Surrogate}/gu, '\ufffd');

const copies = new WeakMap<Message, Message>();

/** A message as a model is sent it: the summary that it may carry is sent in another place. */
export function withoutCompaction(message: Message): Message {
  if (!message.compaction) return message;
  const { compaction, ...rest } = message;
  // The same copy each time, as what is known of a message is kept by its identity.
  if (!copies.has(message)) copies.set(message, rest);
  return copies.get(message) as Message;
}
