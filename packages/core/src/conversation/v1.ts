// How a run in journal format 1 meets an overflow. Its later requests were recorded over the shortened messages.
import type { Message, Part } from '../contracts/message.js';
import { charsOf } from '../scope/usage.js';
import { shorten } from './shorten.js';

/** Characters left of each old observation, and of each in the newest exchange, as the squeeze tightens. */
const LEVELS = [
  [1000, Infinity],
  [100, Infinity],
  [100, 6000],
  [100, 1500],
] as const;

/**
 * The same messages with shorter observations, or nothing when none can shrink. The task is kept whole, and so
 * is the newest exchange for as long as anything else can give. Thinking goes, as it was signed over the old text.
 */
export function shrink(messages: readonly Message[], task: readonly Part[]): Message[] | undefined {
  const size = (list: readonly Message[]) => list.reduce((chars, { content }) => chars + charsOf(content), 0);
  const newest = messages.length - 1;
  const asked = messages.findLastIndex(({ content }) => content.some((part) => task.includes(part)));
  const kept = Math.max(asked, 0);
  for (const [old, recent] of LEVELS) {
    const smaller = messages.map((message, at) => {
      const whole = at === kept || (at === newest - 1 && message.role === 'assistant');
      const max = whole ? Infinity : at === newest ? recent : old;
      const content = message.content.filter(({ type }) => type !== 'thinking').map((part) => shorten(part, max));
      return { ...message, content };
    });
    if (size(smaller) < size(messages) * 0.95) return smaller;
  }
  return undefined;
}
