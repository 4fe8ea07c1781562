import type { RawCall } from '../contracts/model.js';
import { type Cursor, markers, type Step } from './cursor.js';
import { broken, jsonArguments } from './json-calls.js';
import { CALL_TAGS } from './tags.js';

const HEADER_END = markers('<|message|>', '\n');

/** Reads the header of one of gpt-oss's messages. Gives its call, or else its channel, or nothing if it is prose. */
export function* harmony(cursor: Cursor): Step<RawCall | 'analysis' | 'final' | undefined> {
  const [header, end] = yield* cursor.until(HEADER_END);
  const name = /to=(?:functions\.)?([\w.-]*)/.exec(header)?.[1];
  if (end !== '<|message|>' && name === undefined && /\s\S/.test(header)) return void cursor.unread(header);
  cursor.skip(end.length);
  if (name === undefined) return header.includes('analysis') ? 'analysis' : 'final';
  yield* cursor.span();
  if (cursor.next === '{') return yield* jsonArguments(cursor, name);
  yield* cursor.until(CALL_TAGS);
  return broken(name);
}
