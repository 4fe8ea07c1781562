import type { Message, Part } from '../contracts/message.js';
import { clip, textPart } from '../parts.js';

/** A part whose texts, a call's arguments included, have about `max` characters each at most. */
export function shorten(part: Part, max: number): Part {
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
  return { ...part, content: part.content.map((inner) => shorten(inner, max) as typeof inner) };
}

export const withoutThinking = (message: Message): Message =>
  message.content.some(({ type }) => type === 'thinking')
    ? { ...message, content: message.content.filter(({ type }) => type !== 'thinking') }
    : message;

/** Errs on the high side, as it is held against a limit: a character beyond ASCII may be a token by itself. */
export const tokensInText = (text: string) => text.length / 3.5 + text.replace(/[ -~\s]+/g, '').length * 0.7;

// A file is priced by page or pixel, and each part is wrapped in some markup.
const TOKENS = { file: 1200, call: 24, text: 16 };

function tokensInPart(part: Part): number {
  if (part.type === 'file') return TOKENS.file;
  if (part.type === 'call') return TOKENS.call + tokensInText(part.name + JSON.stringify(part.input));
  if (part.type === 'result') return part.content.reduce((sum, inner) => sum + tokensInPart(inner), TOKENS.call);
  return TOKENS.text + tokensInText(part.text ?? '');
}

const sizes = new WeakMap<Message, number>();

export function tokensInMessages(messages: readonly Message[]): number {
  let total = 0;
  for (const message of messages) {
    const size = sizes.get(message) ?? message.content.reduce((sum, part) => sum + tokensInPart(part), 0);
    sizes.set(message, size);
    total += size;
  }
  return total;
}
