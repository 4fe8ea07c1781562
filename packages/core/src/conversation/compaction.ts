import type { ContentPart, Message, Part } from '../contracts/message.js';
import { clip, textOf, textPart } from '../parts.js';
import type { Compacted, Said, SentView } from './sent-view.js';
import { shorten, tokensInMessages, withoutThinking } from './shorten.js';
import { narrate } from './transcript.js';

// Shares of the room that the instructions, the tools and the task leave. A compaction frees much at once, as each
// one costs the provider's prompt cache.
const NEWEST_TURNS = 0.3;
const MASKING_SUFFICES = 0.6;
const SUMMARY = 0.15;
const AFTER_SHORTENING = 0.7;
const MAX_SUMMARY_TOKENS = 1500;
const MIN_SHORTENED_CHARS = 200;
/** How much of each observation the summariser reads. */
const SUMMARISED_CHARS = 600;

/** What a compaction is to do. It is journaled, so a replay needs neither the limit nor the estimates. */
export interface CompactionPlan extends Compacted {
  /** For a new summary: the first message that it adds, its size, and how much is read in one call. */
  summarise?: { from: number; tokens: number; chunkChars: number };
  /** The characters that are left of each text in the newest turn. */
  shortenTo?: number;
  tokensBefore: number;
}

const startsTurn = (message: Message | undefined) => message?.content[0]?.type !== 'result';

/**
 * Masks old observations, then summarises the oldest turns, and shortens the newest only if that is not enough.
 * Nothing if the messages cannot be made to fit `limit`.
 */
export function planCompaction(view: SentView, said: Said, task: TaskPlace, limit: number): CompactionPlan | undefined {
  const { messages } = said;
  const { summary, summarised = 0, masked: from = 0 } = view.compactionOf(said) ?? {};
  const tokensBefore = tokensInMessages(view.of(said));
  const fixed = tokensInMessages([{ role: 'user', content: task.parts }]);
  const room = limit - fixed;

  let masked = messages.length - 1;
  while (masked > from && !startsTurn(messages[masked])) masked--;
  for (let at = masked, kept = tokensInMessages(messages.slice(at)); --at >= from; ) {
    kept += tokensInMessages(messages.slice(at, at + 1));
    if (kept > room * NEWEST_TURNS) break;
    if (startsTurn(messages[at])) masked = at;
  }
  masked = Math.max(masked, from);
  const plan: CompactionPlan = { summary, summarised, masked, stale: messages.length, task: task.at, tokensBefore };
  const newest = messages.slice(masked).map((message) => withoutThinking(view.edits.get(message) ?? message));
  const headOf = (compaction: Compacted) => tokensInMessages(view.draft(said, compaction).head);
  let head = headOf(plan);

  const pinned = headOf({ ...plan, summarised: masked, summary: undefined });
  const size = head + tokensInMessages(newest);
  const worthIt = head - pinned > (size > limit ? 200 : room * SUMMARY * 1.5);
  if (size > fixed + room * MASKING_SUFFICES && worthIt && room > 0) {
    const tokens = Math.ceil(Math.min(room * SUMMARY, MAX_SUMMARY_TOKENS, (head - pinned) / 2));
    // The estimates are in tokens, and in some scripts each character is one.
    const text = turnsAsText(messages.slice(summarised, masked));
    const charsPerToken = text.length / tokensInMessages([{ role: 'user', content: [textPart(text)] }]);
    plan.summarise = { from: summarised, tokens, chunkChars: Math.max(500, Math.floor(limit * 0.6 * charsPerToken)) };
    plan.summarised = masked;
    head = pinned + tokens * 1.5;
  }
  if (head + tokensInMessages(newest) <= limit) return plan;

  const fits = (chars: number, tokens: number) =>
    head + tokensInMessages(newest.map((message) => shortenAround(task.parts, message, chars))) <= tokens;
  let chars = Math.max(MIN_SHORTENED_CHARS, Math.floor(room * 3));
  while (chars > MIN_SHORTENED_CHARS && !fits(chars, fixed + room * AFTER_SHORTENING)) chars = Math.floor(chars * 0.7);
  return fits(chars, limit) ? { ...plan, shortenTo: chars } : undefined;
}

/** The task, and the index of the message that holds it. */
export interface TaskPlace {
  parts: ContentPart[];
  at: number;
}

/** Shortens all of a message but the task, which a strategy may have set inside a longer prompt. */
export function shortenAround(task: readonly Part[], message: Message, chars: number): Message {
  const words = textOf(task);
  const content = message.content.map((part) => {
    if (task.includes(part)) return part;
    if (part.type !== 'text' || !words || !part.text.includes(words)) return shorten(part, chars);
    const at = part.text.indexOf(words);
    return textPart(clip(part.text.slice(0, at), chars) + words + clip(part.text.slice(at + words.length), chars));
  });
  return { ...message, content };
}

/** For the summariser. Each line of a message after its first is marked, so that none can pass for a turn. */
export function turnsAsText(messages: readonly Message[]): string {
  const lines = messages.map(({ role, content }) => {
    const parts = content.flatMap((part) => (part.type === 'text' ? part : narrate(shorten(part, SUMMARISED_CHARS))));
    const speaker = role === 'assistant' ? 'Assistant' : startsTurn({ role, content }) ? 'User' : 'Tool';
    return `${speaker}: ${textOf(parts).replace(/\r\n?|\n/g, '\n| ')}`;
  });
  return lines.join('\n');
}
