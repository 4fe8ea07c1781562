import type { EventBody } from '../contracts/events.js';
import type { ContentPart, Json, JsonObject } from '../contracts/message.js';
import type { CallVerdict, Change, ToolCall } from '../contracts/tool.js';
import { describe } from '../errors.js';
import { isObject } from '../json.js';
import { clip, textOf, textPart } from '../parts.js';

const MAX_FILE_CHARS = 28_000_000;
/** How much of a clipped value is kept: when code has asked for it, and when only a UI might look. */
const MAX_VALUE_CHARS = { asked: 20_000_000, otherwise: 100_000 };

const isPart = (part: unknown): part is ContentPart =>
  isObject(part) &&
  (part.type === 'text'
    ? typeof part.text === 'string' && Object.keys(part).length === 2
    : part.type === 'file' && typeof part.mediaType === 'string' && typeof (part.data ?? part.url) === 'string');

/** What the journal keeps of a tool call. */
export interface Observation extends CallVerdict {
  /** What a model is shown. */
  content?: ContentPart[];
  /** The tool's value as text, where `content` does not begin with exactly that, and whether the text is JSON. */
  whole?: string;
  json?: true;
  isError?: true;
  errorCode?: string;
  input?: JsonObject;
  /** The call's id in events. */
  id?: string;
  /** For a call that is listed in `changes`. */
  status?: Change['status'];
  /** It ran with an id that a model made up, as there was nobody to ask. */
  doubted?: true;
  /** A fork has put this in place of what the tool gave. */
  edited?: true;
  /** The value was too long to keep whole. */
  clipped?: true;
}

/** Just the verdict, and nothing of it where nobody was asked. */
export const verdictOf = ({ approved, reason, originalInput }: CallVerdict): CallVerdict =>
  approved === undefined ? {} : { approved, reason, originalInput };

/** Whatever a tool returned, as parts whose text adds up to about `max` characters at most, and as a value. */
export function observationOf(value: unknown, max: number, valueAsked = false): Observation {
  const parts = Array.isArray(value) && value.length && value.every(isPart) ? value : undefined;
  const files = (parts ?? [])
    .filter((part) => part.type === 'file')
    .map((file) => ((file.data?.length ?? 0) > MAX_FILE_CHARS ? textPart('[a file over 20 MB was left out]') : file));
  const text = parts ? textOf(parts) : value === undefined ? '' : (describe(value) ?? '');
  const shown = /\S/.test(text) ? clip(text, max) : '(no output)';
  const content = text || !files.length ? [textPart(shown), ...files] : files;
  const json = !parts && (typeof value === 'object' || typeof value === 'boolean' || Number.isFinite(value));
  if (value === undefined) return { content, whole: 'null', json: true };
  if (shown === text) return json ? { content, json } : { content };
  if (text.length <= MAX_VALUE_CHARS[valueAsked ? 'asked' : 'otherwise'])
    return { content, whole: text, json: json || undefined };
  if (!valueAsked) return { content, clipped: true };
  throw new RangeError(
    `The tool ran, but its ${text.length} characters are over the ${MAX_VALUE_CHARS.asked} that can be passed on.`,
  );
}

export const failureOf = (errorCode: string, text: string): Observation => ({
  content: [textPart(text)],
  isError: true,
  errorCode,
});

/** After these errors a tool may still have done its work. */
export const hidesOutcome = (errorCode: unknown) => /^(timeout|unknown_outcome|TimeoutError)$/.test(`${errorCode}`);

/** What listeners are told of a call that has ended. */
export function resultEvent(call: ToolCall, seen: Observation, durationMs: number): EventBody {
  const { content = [], whole, json, isError = false, errorCode, approved, reason, originalInput, status } = seen;
  const value = !isError && (json || whole !== undefined) ? toolValue(seen) : undefined;
  const told = {
    text: textOf(content),
    value,
    isError,
    errorCode,
    approved,
    reason,
    originalInput,
    change: status,
    edited: seen.edited,
  };
  return { type: 'tool.result', ...call, input: seen.input ?? call.input, ...told, durationMs };
}

export function toolValue({ content = [], whole = textOf(content.slice(0, 1)), json }: Observation): Json {
  try {
    return json ? JSON.parse(whole) : whole;
  } catch {
    // An object that `describe` could only put in words.
    return whole;
  }
}
