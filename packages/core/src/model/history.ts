import type { CallPart, Message, MessageInput, Part, ResultPart } from '../contracts/message.js';
import { textOf, textPart } from '../parts.js';
import { CallIds } from '../runtime/call-ids.js';
import { errorResult, UNKNOWN_OUTCOME } from '../tools/observation.js';

export const toMessage = (message: MessageInput): Message =>
  typeof message.content === 'string' ? { ...message, content: [textPart(message.content)] } : (message as Message);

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

/**
 * A conversation that any provider accepts: no empty message, and each call has a unique id and one result, at
 * the head of the next message. Messages that are already right keep their identity.
 */
export function mend(messages: readonly Message[], known?: ReadonlyMap<string, ResultPart>): Message[] {
  const mended: Message[] = [];
  const ids = new CallIds();
  for (let at = 0; at < messages.length; at++) {
    const message = messages[at] as Message;
    const { role, content } = message;
    if (!content.some(saysSomething)) continue;
    if (content.some(role === 'user' ? isFormal : isResult)) {
      mended.push({ role, content: content.flatMap(narrate) });
      continue;
    }
    const calls = content.filter(isCall);
    const fresh = calls.map(({ id }) => ids.claim(id));
    const next = messages[at + 1];
    if (!calls.length) mended.push(message);
    else if (next && answers(next, calls, fresh)) mended.push(message, messages[++at] as Message);
    else {
      const rest: Part[] = [];
      while (messages[at + 1]?.role === 'user') rest.push(...(messages[++at] as Message).content);
      mended.push(...pair(message, fresh, rest, known));
    }
  }
  return mended;
}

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
    results.push({ ...(result ?? errorResult(part, UNKNOWN_OUTCOME)), id });
    return { ...part, id };
  });
  return [
    { ...message, content },
    { role: 'user', content: [...results, ...rest.filter(saysSomething).flatMap(narrate)] },
  ];
}
