import type { RawCall } from '../contracts/model.js';
import { type Cursor, markers, type Step } from './cursor.js';
import { broken, call, jsonArguments, type Known, NAME } from './json-calls.js';

const spellings = (label: string) => [`${label}:`, `**${label}:**`, `**${label}**:`];

export const THOUGHT = spellings('Thought');
export const ACTION = spellings('Action');
export const OBSERVATION = spellings('Observation');
export const ANSWER = spellings('Final Answer');
const INPUT = spellings('Action Input');
const LABELS = [...THOUGHT, ...ACTION, ...OBSERVATION, ...ANSWER];
const FENCE = markers('```');

/** Reads from an `Action:` label. With `anyTool` it need not name a known tool. Reads nothing if it is prose. */
export function* action(cursor: Cursor, known: Known, anyTool: boolean): Step<RawCall | undefined> {
  cursor.taken = '';
  yield* cursor.take(...ACTION);
  yield* cursor.span(/[ \t*`"'[]*/y);
  const name = (yield* cursor.span(anyTool ? /[^\n*`"'\]]*/y : NAME)).trim();
  if (anyTool || known(name)) {
    yield* cursor.span(/[ \t*`"'\]]*/y);
    yield* cursor.span();
    if (yield* cursor.take(...INPUT)) return yield* input(cursor, name);
    if (anyTool && (known(name) || !(yield* cursor.char()))) {
      yield* lines(cursor);
      return { ...broken(name), problem: 'An Action needs an "Action Input:" line after it. Write both again.' };
    }
  }
  cursor.unread(cursor.taken);
}

function* input(cursor: Cursor, name: string): Step<RawCall> {
  yield* cursor.span();
  const ticks = yield* cursor.span(/`*/y);
  if (ticks) {
    const language = (yield* cursor.span(NAME)) + (yield* cursor.span());
    if (!language.includes('\n') && (yield* cursor.char()) !== '{') cursor.unread(language);
  }
  if ((yield* cursor.char()) === '{') {
    const found = yield* jsonArguments(cursor, name);
    if (ticks) yield* cursor.span(/[\s`]*/y);
    return found;
  }
  if (ticks.length < 3) return call(name, (ticks + (yield* lines(cursor))).trim().replace(/^`([^`]*)`$/, '$1'));
  const [text, closed] = yield* cursor.until(FENCE);
  yield* cursor.span(/`*/y);
  return closed ? call(name, text.trimEnd()) : broken(name);
}

/** Reads up to the next line that has a label. */
function* lines(cursor: Cursor): Step<string> {
  let text = '';
  while ((yield* cursor.char()) && !(yield* cursor.peek(LABELS)))
    text += (yield* cursor.span(/[^\n]*/y)) + (yield* cursor.span());
  return text;
}
