import type { Message, Part } from '../contracts/message.js';
import { clip, textPart } from '../parts.js';
import { charsOf } from '../runtime/usage.js';

/** Characters left of each old observation, and of each in the newest exchange, as the squeeze tightens. */
const LEVELS = [
  [1000, Infinity],
  [100, Infinity],
  [100, 6000],
  [100, 1500],
] as const;

function shrinkPart(part: Part, max: number): Part {
  if (max === Infinity) return part;
  if (part.type === 'file') return textPart('[a file was left out]');
  // The margin keeps text that was clipped before from being clipped again.
  if (part.type === 'text') return part.text.length > max + 100 ? textPart(clip(part.text, max)) : part;
  if (part.type === 'call') {
    const shorter = (_key: string, value: unknown) =>
      typeof value === 'string' && value.length > max + 100 ? clip(value, max) : value;
    return { ...part, input: JSON.parse(JSON.stringify(part.input, shorter)) };
  }
  if (part.type !== 'result') return part;
  return { ...part, content: part.content.map((inner) => shrinkPart(inner, max) as typeof inner) };
}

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
      const content = message.content.filter(({ type }) => type !== 'thinking').map((part) => shrinkPart(part, max));
      return { ...message, content };
    });
    if (size(smaller) < size(messages) * 0.95) return smaller;
  }
  return undefined;
}
