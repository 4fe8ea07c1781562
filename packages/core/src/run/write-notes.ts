// What models, and the next turn, are told of writes that their own conversation does not show.
import type { Middleware } from '../contracts/agent.js';
import type { CallPart, ContentPart, Message, ResultPart } from '../contracts/message.js';
import { mend } from '../conversation/transcript.js';
import { clip, textOf, textPart } from '../parts.js';
import { stepsIn } from '../writes/placeholder.js';
import { WRITE_PROMPTS } from '../writes/prompts.js';
import { listWrites, type Write } from '../writes/write.js';

const MAX_TOLD_CHARS = 1000;

/** Adds a line to one message of each request. Only a live request has it, so no replay depends on its words. */
function noting(text: string, find: (messages: readonly Message[]) => number): Middleware {
  const noted = new WeakMap<Message, Message>();
  return {
    model(request, next) {
      const at = find(request.messages);
      const message = request.messages[at];
      if (!message) return next(request);
      // Results must lead a message, and a small model should read the task last.
      const results = message.content.findLastIndex(({ type }) => type === 'result') + 1;
      if (!noted.has(message))
        noted.set(message, { ...message, content: message.content.toSpliced(results, 0, textPart(text)) });
      return next({ ...request, messages: request.messages.with(at, noted.get(message) as Message) });
    },
  };
}

/** Tells a later attempt what was done, beside its task. */
export function noteOfEarlier(writes: Iterable<Write>, task: readonly ContentPart[]): Middleware[] {
  const lines = listWrites(writes);
  if (!lines.length) return [];
  const find = (messages: readonly Message[]) => {
    const at = messages.findLastIndex(({ content }) => content.some((part) => task.includes(part as ContentPart)));
    return at < 0 ? messages.findLastIndex(({ role }, at) => role === 'user' && !messages[at - 1]?.model) : at;
  };
  return [noting(WRITE_PROMPTS.earlier(lines), find)];
}

/** Explains the first placeholder that a model meets. */
export function noteOfHeld(): Middleware {
  const known = new WeakMap<Message, boolean>();
  const hasOne = (message: Message) =>
    known.get(message) ??
    known.set(message, message.role === 'user' && stepsIn(message.content).length > 0).get(message);
  return noting(WRITE_PROMPTS.held, (messages) => messages.findIndex(hasOne));
}

/** A run's messages, with a call and a result before the answer for each write that they do not show. */
export function withWrites(messages: Message[], from: number, writes: readonly Write[]): Message[] {
  const told = writes.filter(({ status, looksLikeRead }) => status && !looksLikeRead);
  if (!told.length || messages.length <= from) return messages;
  const parts = messages.slice(from).flatMap(({ content }) => content);
  const shown = new Set(parts.map((part) => part.type === 'result' && `${part.name} ${part.id}`));
  let text: string | undefined;
  const isShown = ({ name, ids, asked }: Write) => {
    if (ids.some((id) => shown.has(`${name} ${id}`))) return true;
    // A model with no native tools has its calls in its text.
    text ??= textOf(parts);
    return text.includes(`${name}\nAction Input: ${JSON.stringify(asked)}`);
  };
  const hidden = told.filter((write) => !isShown(write));
  if (!hidden.length) return messages;

  const calls = hidden.map(
    ({ name, input }, at): CallPart => ({ type: 'call', id: `write${`${at}`.padStart(4, '0')}`, name, input }),
  );
  const results = hidden.map(({ name, seen = {} }, at): ResultPart => {
    const content = [textPart(clip(textOf(seen.content ?? []), MAX_TOLD_CHARS) || '(no output)')];
    return { type: 'result', id: calls[at]?.id ?? '', name, content, ...(seen.isError && { isError: true }) };
  });
  const last = messages.at(-1) as Message;
  const answered = last.role === 'assistant';
  const added: Message[] = [
    { role: 'assistant', content: calls },
    { role: 'user', content: results, ...(!answered && last.holder && { holder: last.holder }) },
  ];
  return mend(messages.toSpliced(answered ? -1 : messages.length, 0, ...added));
}
