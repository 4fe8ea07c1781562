import type { JsonObject } from '../contracts/message.js';
import type { RawCall } from '../contracts/model.js';
import { isObject, readJson } from '../json.js';
import { Cursor, markers, type Step } from './cursor.js';
import { CLOSERS } from './tags.js';

export type Known = (name: string) => boolean;

/** Gemma's, between which a backslash is only a backslash. */
const RAW_QUOTES = ['<|"|>', '<escape>'];
const QUOTES = new Map(['"', "'", ...RAW_QUOTES].map((quote) => [quote, markers(quote, '\\')]));
const SYNTAX = markers(...'{}[]', ...QUOTES.keys(), ...CLOSERS);
const IN_ANSWER = markers(...'"{}\\\n<`');
export const NAME = /[\w.:-]*/y;

export const NAMED_CALL = /["'](arguments|parameters|args|(action_|tool_)?input)["']\s*:/;
const NAME_KEYS = ['name', 'tool_name', 'tool', 'function', 'action'];

export const call = (name: string, input: RawCall['input']): RawCall => ({ type: 'call', name, input });

export const broken = (name: string): RawCall => ({
  ...call(name || 'unknown', {}),
  problem: 'This tool call was cut short or malformed, so it did not run. Write it again in full.',
});

/** Stands for a reply that is only an empty list of calls, so that the model is asked for its answer. */
export const noCall = (): RawCall => ({
  ...broken(''),
  problem: 'That list of calls was empty. If no tool is needed, answer in plain text.',
});

const nameIn = (json: string) => /["']name["']\s*:\s*["']([\w.-]*)/.exec(json)?.[1] ?? '';

/** Reads from a bracket to its partner. `respell` rewrites the text between strings. */
export function* brackets(cursor: Cursor, respell = (code: string) => code): Step<[json: string, whole: boolean]> {
  let json = '';
  let depth = 0;
  do {
    const [code, mark] = yield* cursor.until(SYNTAX);
    json += respell(code);
    if (!mark || CLOSERS.includes(mark)) return [json, false];
    cursor.skip(mark.length);
    const quote = QUOTES.get(mark);
    if (!quote) {
      depth += '{['.includes(mark) ? 1 : -1;
      json += mark;
      continue;
    }
    let string = '';
    for (;;) {
      const [text, stop] = yield* cursor.until(quote);
      string += text;
      cursor.skip(stop.length);
      if (stop !== '\\') break;
      string += stop + (!RAW_QUOTES.includes(mark) && (yield* cursor.char()) ? cursor.skip(1) : '');
    }
    json += RAW_QUOTES.includes(mark) ? JSON.stringify(string) : mark + string + mark;
  } while (depth);
  return [json, true];
}

/** The arguments of a call whose name stood before them. */
export function* jsonArguments(cursor: Cursor, name: string): Step<RawCall> {
  const [json, whole] = yield* brackets(cursor);
  return whole ? call(name, json) : broken(name);
}

/** The calls in `{"name": ..., "arguments": ...}`, or in a list of those. */
export function toCalls(json: string, whole: boolean): RawCall[] {
  const read = whole ? readJson(json) : null;
  return [(isObject(read) && read.tool_calls) || read].flat().map((item) => {
    const found = Object(isObject(item) && isObject(item.function) ? item.function : item);
    const { [NAME_KEYS.find((key) => typeof found[key] === 'string') ?? 'name']: name, ...rest } = found;
    // Apertus writes `{"ls": {...}}`.
    const [key = '', ...others] = Object.keys(rest);
    if (!name && !others.length && isObject(rest[key]) && !NAMED_CALL.test(`"${key}":`))
      return call(key, rest[key] as JsonObject);
    if (typeof name !== 'string') return broken(nameIn(json.slice(0, 200)));
    const inner = rest.parameters ?? rest.args ?? rest.input ?? rest.action_input ?? rest.tool_input;
    // Arguments written beside the name are passed on, so that the schema judges them and none is lost.
    const input = 'arguments' in rest ? (rest.arguments ?? {}) : (inner ?? rest);
    return typeof input === 'string' || isObject(input) ? call(name, input as string | JsonObject) : broken(name);
  });
}

/** Turns the code of `ls(dir="a")` into JSON. `readJson` sees to Python's quotes, `True` and `None`. */
export const fromPython = (code: string) =>
  code.replace(/([\w.-]+)\s*([(=]?)|\)/g, (all, word, sign, at) => {
    // A call that stands as a value is left as it is, and so breaks the call round it.
    if (sign === '(' && code[at - 1] === '=') return all;
    if (sign) return sign === '=' ? `"${word}":` : `{"name":"${word}","arguments":{`;
    return word ? all : '}}';
  });

/** The calls in Python code that is all there. */
export function pythonCalls(code: string): RawCall[] {
  const cursor = new Cursor();
  cursor.feed(`[${code}]`);
  cursor.ended = true;
  return toCalls(...(brackets(cursor, fromPython).next().value as [string, boolean]));
}

/** Calls with no tag round them. They could as well be an answer, so only a known tool's name makes them calls. */
export function* bareCalls(cursor: Cursor, known: Known): Step<RawCall[] | undefined> {
  cursor.taken = '';
  const list = yield* cursor.take('[');
  yield* cursor.span();
  const object = yield* cursor.take('{');
  yield* cursor.span();
  let likely: boolean;
  if (object) {
    const key = yield* cursor.take('"name"', '"type"', '"arguments"', '"parameters"');
    yield* cursor.span(/[\s:"]*/y);
    const value = yield* cursor.span(NAME);
    likely = key === '"name"' ? known(value) : key === '"type"' ? value === 'function' : !!key;
  } else likely = !!list && known(yield* cursor.span(NAME)) && (yield* cursor.char()) === '(';
  cursor.unread(cursor.taken);
  if (!likely) return;

  cursor.taken = '';
  const [json, whole] = yield* brackets(cursor, object ? undefined : fromPython);
  const calls = toCalls(json, whole);
  if (/"(arguments|parameters)"\s*:/.test(json) && calls.some(({ name }) => known(name))) return calls;
  cursor.unread(cursor.taken);
}

/** Streams an answer that is a JSON object. Markup in its strings is data; any outside them ends the object. */
export function* jsonText(cursor: Cursor, say: (text: string) => void): Step<true> {
  let depth = 0;
  let inString = false;
  do {
    const [, mark] = yield* cursor.until(IN_ANSWER, say);
    if (!mark || (inString ? '\n' : '<`').includes(mark)) break;
    cursor.skip(1, say);
    if (mark === '"') inString = !inString;
    else if (mark === '\\' && (yield* cursor.char())) cursor.skip(1, say);
    else if (!inString && '{}'.includes(mark)) depth += mark === '{' ? 1 : -1;
  } while (depth);
  return true;
}
