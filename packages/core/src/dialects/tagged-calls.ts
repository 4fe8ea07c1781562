import type { RawCall } from '../contracts/model.js';
import { type Cursor, markers, type Step } from './cursor.js';
import {
  brackets,
  broken,
  call,
  fromPython,
  jsonArguments,
  type Known,
  NAME,
  pythonCalls,
  toCalls,
} from './json-calls.js';
import { minimaxCalls } from './minimax.js';
import {
  CALL_TAGS,
  CLOSERS,
  inSentence,
  KEY_ENDS,
  KEYED,
  lastMark,
  M3,
  OPENERS,
  SEPARATORS,
  XML,
  type XmlDialect,
} from './tags.js';

const VALUE_TAGS = markers(...[...KEYED, ...XML].flatMap(({ open, key, end }) => [open, key, end]));

/** The rest of an opening tag: the name in it, and whether the tag closes itself. */
function* tagRest(cursor: Cursor, dialect: XmlDialect): Step<[name: string, empty: boolean]> {
  const text = yield* cursor.span(/[^<>\n]*/y);
  if (yield* cursor.take(...KEY_ENDS)) yield* cursor.span();
  yield* cursor.take(dialect.tagEnd ?? '>');
  const name = /(?:^|\s)(?:name|tool|key)\s*=\s*["']?([^"']*)/.exec(text)?.[1] ?? text;
  return [name.replace(/["']|\/$/g, '').trim(), text.endsWith('/')];
}

/** A value runs to the first closing tag after which the call goes on as a call should. */
function* value(cursor: Cursor, { key, end, close }: XmlDialect, wrapped: boolean): Step<string | undefined> {
  let text = '';
  let depth = 0;
  for (;;) {
    const [read, tag] = yield* cursor.until(VALUE_TAGS);
    if (!tag) return;
    text += read;
    cursor.taken = '';
    cursor.skip(tag.length);
    // A key laid out as an element needs a closer of its own. So a quoted call stays in the value,
    // and a forgotten closer breaks the call instead of joining two arguments.
    if (tag === key && '>\n'.includes(lastMark(read))) depth++;
    else if (tag === end && depth) depth--;
    else if (tag === end) {
      yield* cursor.span();
      const ends = (yield* cursor.take(...close))
        ? yield* callEnds(cursor, end, wrapped)
        : (yield* cursor.peek([key])) || !cursor.next;
      cursor.unread(cursor.taken);
      cursor.skip(end.length);
      if (ends) return text;
    }
    text += tag;
  }
}

/** Closers with text right after them are still inside the value, if the value's own closing tag is yet to come. */
function* callEnds(cursor: Cursor, end: string, wrapped: boolean): Step<boolean> {
  let gap = yield* cursor.span();
  const complete = !wrapped || (yield* cursor.take(...CLOSERS));
  if (wrapped && complete) gap = yield* cursor.span();
  return !!(complete && gap.includes('\n')) || (yield* cursor.until(VALUE_TAGS))[1] !== end;
}

function* xmlArguments(cursor: Cursor, dialect: XmlDialect, name: string, wrapped: boolean): Step<RawCall> {
  const entries: [string, string][] = [];
  while (yield* cursor.take(dialect.key)) {
    const [key, empty] = yield* tagRest(cursor, dialect);
    const text = empty ? '' : yield* value(cursor, dialect, wrapped);
    if (text === undefined) return broken(name);
    entries.push([key, dialect.decode?.(text) ?? text]);
    yield* cursor.span();
  }
  // GLM has no closer but the outer one, which a stop sequence may have taken.
  if ((yield* cursor.peek(dialect.close)) || (KEYED.includes(dialect) && !(yield* cursor.char())))
    return call(name, Object.fromEntries(entries));
  yield* cursor.until(CALL_TAGS);
  return broken(name);
}

/** Reads from an opening tag. Gives the calls or, where the tag was only mentioned, the text that was read. */
export function* taggedCalls(cursor: Cursor, known: Known, before: string): Step<RawCall[] | string> {
  cursor.taken = '';
  let dialect: XmlDialect | undefined;
  let name = '';
  let empty = false;
  let after = '';
  let tags = 0;
  for (; !dialect; tags++) {
    const tag = yield* cursor.take(...OPENERS);
    if (!tag) break;
    if (tag.startsWith(M3)) return yield* minimaxCalls(cursor);
    dialect = XML.find(({ open }) => open === tag);
    if (dialect) [name, empty] = yield* tagRest(cursor, dialect);
    after = yield* cursor.char();
    yield* cursor.span();
  }
  if (yield* cursor.take('```json', ...SEPARATORS)) yield* cursor.span();

  if (dialect) {
    if (empty || (yield* cursor.take('<PARAMS/>', '<PARAMS />'))) return [call(name, {})];
    if (yield* cursor.take('<PARAMS>')) yield* cursor.span();
    if (yield* cursor.peek([dialect.key, ...dialect.close]))
      return [yield* xmlArguments(cursor, dialect, name, tags > 1)];
  } else if (yield* cursor.peek(['{', '['])) {
    const calls: RawCall[][] = [];
    for (;;) {
      calls.push(toCalls(...(yield* brackets(cursor, fromPython))));
      const gap = yield* cursor.span(/[\s,;}\]`]*/y);
      if (yield* cursor.peek(['{'])) continue;
      if (!(yield* cursor.peek(CLOSERS)) && (yield* cursor.char())) cursor.unread(gap);
      return calls.flat();
    }
  } else {
    // Kimi K2 writes `functions.ls:0`, Gemma `call:ls`, and some Mistral models add an id.
    name = (yield* cursor.span(NAME)).replace(/^(functions\.|call:)|:\d+$/g, '');
    if (yield* cursor.take('[CALL_ID]')) yield* cursor.span(NAME);
    yield* cursor.span();
    // DeepSeek V3 and Solar put the name second, after the call's kind or id.
    while (yield* cursor.take('```json', ...SEPARATORS)) {
      name = (yield* cursor.span(NAME)) || name;
      yield* cursor.span();
    }
    for (const keyed of KEYED)
      if (yield* cursor.peek([keyed.key])) return [yield* xmlArguments(cursor, keyed, name, false)];
    // Llama writes `search.call(...)`.
    const called = name.replace(/\.call$/, '');
    if (cursor.next === '(' && known(called)) return pythonCalls(called + (yield* cursor.until(CALL_TAGS))[0]);
  }

  const next = yield* cursor.char();
  const closed = yield* cursor.peek(CLOSERS);
  const isTool = !dialect && known(name);
  if (name && next === '{') {
    const fenced = cursor.taken.includes('```');
    const found = yield* jsonArguments(cursor, name);
    if (fenced) yield* cursor.span(/[\s`]*/y);
    return [found];
  }
  if (inSentence(before, closed && !name ? ' ' : after) && !(isTool && closed)) return cursor.taken;
  if (name && closed) return [call(name, {})];

  // No dialect fits. It is a failed call if it is closed, cut or looks like one, and otherwise prose.
  const mention = cursor.taken;
  const [rest, tag] = yield* cursor.until(CALL_TAGS);
  if (isTool || /^[<[]?$/.test(next) || CLOSERS.includes(tag)) return [broken(name)];
  cursor.unread(rest);
  return mention;
}
