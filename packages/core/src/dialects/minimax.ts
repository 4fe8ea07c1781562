import type { Json } from '../contracts/message.js';
import type { RawCall } from '../contracts/model.js';
import { MAX_DEPTH } from '../json.js';
import { type Cursor, markers, type Step } from './cursor.js';
import { broken, call } from './json-calls.js';
import { M3 } from './tags.js';

const END = markers(`${M3}</tool_call>`);

type Element = { tag: string; text: string; children: [string, Json][] };

/** A list is written as `item` elements. */
function contentOf({ text, children }: Element): Json {
  if (!children.length) return text;
  return children.every(([tag]) => tag === 'item') ? children.map(([, item]) => item) : Object.fromEntries(children);
}

/** Reads MiniMax M3's calls, in which each argument is an element that is named after it. */
export function* minimaxCalls(cursor: Cursor): Step<RawCall[]> {
  const [block] = yield* cursor.until(END);
  const calls: RawCall[] = [];
  const open: Element[] = [];
  const name = () => /name="([^"]*)/.exec(open[0]?.tag ?? '')?.[1] ?? '';
  for (const piece of block.split(M3).slice(1)) {
    const [, closing, tag, text = ''] = /^<(\/?)([^>]*)>(.*)/s.exec(piece) ?? [];
    const last = open.at(-1);
    if (!tag && !last) continue;
    if (!tag || open.length > MAX_DEPTH || (closing && last?.tag.split(' ')[0] !== tag))
      return [...calls, broken(name())];
    if (!closing) open.push({ tag, text, children: [] });
    else if (last) {
      if (open.length === 1) calls.push(call(name(), Object.fromEntries(last.children)));
      open.pop();
      open.at(-1)?.children.push([tag, contentOf(last)]);
    }
  }
  return open.length ? [...calls, broken(name())] : calls;
}
