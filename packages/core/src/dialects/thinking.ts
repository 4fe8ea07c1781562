import { type Cursor, markers, type Step } from './cursor.js';
import { inSentence, THINKING, THINKING_TAGS } from './tags.js';

const STOPS = markers('`', '\n', ...Object.values(THINKING), '<|end|>');
const SPAN_END = markers('`', '\n');
const FENCE = markers('```');

/** Whether a thinking tag that was just read, with text before it, opens a block rather than being spoken of. */
export function* opensThinking(cursor: Cursor, tag: string, before: string): Step<boolean> {
  const after = yield* cursor.char();
  if (inSentence(before, after)) return false;
  if (before === '\n' ? after !== ' ' : /\w/.test(after)) return true;
  const [text, next] = yield* cursor.until(THINKING_TAGS);
  cursor.unread(text);
  return next === THINKING[tag];
}

/** Streams a thinking block to `sink`, and reads its closer. A quote left open does not hide the closer. */
export function* thinking(cursor: Cursor, closer: string, sink: (text: string) => void): Step {
  let fenced = false;
  let inline = false;
  for (;;) {
    const [, stop] = yield* cursor.until(STOPS, sink);
    if (!stop) return;
    if (stop === '`') {
      if ((yield* cursor.span(/`*/y, sink)).length > 2) fenced = !fenced;
      else inline = !inline;
      continue;
    }
    cursor.skip(stop.length);
    if (stop === '\n') inline = false;
    if (stop !== closer) {
      sink(stop);
      continue;
    }
    if (!fenced && !inline) return;
    const [text, end] = yield* cursor.until(fenced ? FENCE : SPAN_END);
    cursor.skip(end.length);
    // Backticks with a word after them open a quote in the answer; they close none here.
    const quoted = end.startsWith('`') && !/\w/.test(yield* cursor.char());
    cursor.unread(quoted ? end : text + end);
    if (!quoted) return;
    sink(stop + text);
  }
}
