import type { Json } from './contracts/message.js';

const BLANK = /(?:[\s\u200b]+|(?:\/\/|# ).*|\/\*[\s\S]*?(?:\*\/|$))*/y;
const OPENING_QUOTE = /"""|'''|["'`“”‘’]/y;
/** A quote ends its string only where JSON could go on. Any other is part of the text. */
const AFTER_STRING = /\s*(?:[,:}\]]|\/[/*]|\+\s*["'])|\s+(?:["'“{[]|# )|\s+\w+:\s|"\w+":|[ \t]*\r?\n/y;
const NUMBER =
  /-?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?(?=\s*[,}\]\n]|\s*\/[/*]|\s+(?:["'\d.{[]|# )|\s+-\d)/iy;
const KEYWORD = /(?:[Tt]rue|[Ff]alse|null|None|undefined)(?=\s*[,}\]\n"'#]|\s*\/[/*])/y;
const BARE_KEY = /[^\s,:"{}[\]][^\n,:"{}[\]]*/y;
const BARE_TEXT = /(?!\.\.\.|…)(?:[^\n,:"(){}[\]]|:(?!\s)|\([^\n,"(){}[\]]*\))+/y;
const ESCAPE = /\\(?:(["'/])|([\\bfnrt]|u[\da-fA-F]{4}))?/g;

const digitsOf = (number: string) => number.replace(/e.*|\D/gi, '').replace(/^0+|(?<!0)0+$/g, '');

/** The number that `text` spells, unless that would round an integer, or is out of range. */
export function exactNumber(text: string): number | undefined {
  const number = Number(text);
  const fraction = /\.\d*[1-9]/.test(text) && Number.isFinite(number) && number !== 0;
  return fraction || (digitsOf(text) === digitsOf(`${number}`) && Number.isFinite(number)) ? number : undefined;
}

/** Reads JSON as models misspell it: any quotes or none, comments, Python's words, loose commas. Throws when in doubt. */
export function parseLoosely(text: string): Json {
  let at = 0;
  const backslashes = new Set<'escaping' | 'literal'>();

  function match(pattern: RegExp, from: number): string | undefined {
    pattern.lastIndex = from;
    return pattern.exec(text)?.[0];
  }
  function take(pattern: RegExp): string | undefined {
    at += match(BLANK, at)?.length ?? 0;
    const token = match(pattern, at);
    at += token?.length ?? 0;
    return token;
  }
  function list<T>(close: RegExp, item: () => T): T[] {
    const items: T[] = [];
    for (take(/,/y); !take(close); take(/,/y)) items.push(item());
    return items;
  }
  function entry(): [string, Json] {
    const key = string() ?? take(BARE_KEY)?.trim() ?? fail();
    return take(/:/y) ? [key, value()] : fail();
  }
  function value(): Json {
    if (take(/\[/y)) return list(/]/y, value);
    if (take(/{/y)) return Object.fromEntries(list(/}/y, entry));
    const word = take(NUMBER) ?? take(KEYWORD);
    if (word && /\d/.test(word)) return exactNumber(word) ?? word;
    if (word) return /^[tf]/i.test(word) ? /^t/i.test(word) : null;
    return string() ?? take(BARE_TEXT)?.trim() ?? fail();
  }
  function string(): string | undefined {
    const opener = take(OPENING_QUOTE);
    if (!opener) return undefined;
    const closers = /[“”]/.test(opener) ? ['”', '“', '"'] : /[‘’]/.test(opener) ? ['’', "'"] : [opener];
    for (let start = at, inner = 0; at < text.length; at += text[at] === '\\' ? 2 : 1) {
      if (!closers.some((closer) => text.startsWith(closer, at))) continue;
      if (match(AFTER_STRING, at + opener.length) === undefined) inner += +(opener === '"');
      // An odd quote inside means that this one may be its partner, and not the end.
      else if (inner % 2) break;
      else {
        const read = text.slice(start, at).replace(ESCAPE, unescaped);
        at += opener.length;
        return take(/\+/y) ? read + (string() ?? fail()) : read;
      }
    }
    return fail();
  }
  function unescaped(written: string, quote?: string, code?: string): string {
    if (quote) return quote;
    backslashes.add(code ? 'escaping' : 'literal');
    return code ? JSON.parse(`"${written}"`) : written;
  }

  const read = value();
  // Beside the `\W` of `D:\Work\new`, nobody can say whether `\n` is a line break.
  return at < text.length || backslashes.size > 1 ? fail() : read;
}

function fail(): never {
  throw new SyntaxError('Not JSON');
}
