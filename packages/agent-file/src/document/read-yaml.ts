import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument, visit } from 'yaml';
import { isError, messageOf, type Problem, refusal } from '../problem.js';
import { bare } from '../spelling.js';
import { decode } from './decode.js';
import { findTraps } from './traps.js';

const MAX_BYTES = 1_000_000;
const MAX_DEPTH = 64;
const MAX_TOKENS = 100_000;

export type Path = readonly PropertyKey[];

export interface Yaml {
  value: unknown;
  /** The same, with each number as it was typed: `3.10` is not `3.1` where it names a model. */
  typed: unknown;
  warnings: Problem[];
  /** The line of the key, or of the nearest one above it that is written. */
  lineOf(path: Path): number;
}

/** Reads YAML, or JSON, and refuses whatever would take long or much memory. */
export async function readYaml(file: string): Promise<Yaml> {
  const refuse = (message: string, line?: number) => refusal([{ severity: 'error', file, line, message }]);
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error) => {
    throw refuse(error.code === 'ENOENT' ? 'There is no such file: check the path.' : messageOf(error));
  });
  if (bytes.length > MAX_BYTES) throw refuse('The file is over 1 MB: move long text to a knowledge folder.');
  const text = decode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw refuse('The file is not text: save it as UTF-8.');
  let tokens = 0;
  for (const _ of new Lexer().lex(text)) {
    if (++tokens > MAX_TOKENS) throw refuse('The file holds over 100,000 YAML tokens: make it smaller.');
  }

  const lines = new LineCounter();
  const lineAt = (node: unknown) => lines.linePos((isNode(node) && node.range?.[0]) || 0).line;
  // The library's own check of keys takes the square of their number.
  const options = { lineCounter: lines, merge: true, prettyErrors: false, uniqueKeys: false, stringKeys: false };
  const document = parseDocument(text.replace(/\n---\s*$/, '\n'), { ...options, logLevel: 'error' });
  const [fault] = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
  if (fault) {
    const { line } = lines.linePos(fault.pos[0]);
    throw refuse(pasteMark(text.split('\n')[line - 1]) ?? WORDING[fault.code] ?? `${fault.message}.`, line);
  }
  visit(document, {
    Collection(_, node, ancestors) {
      if (ancestors.length > 2 * MAX_DEPTH) throw refuse(TOO_DEEP, lineAt(node));
      const seen = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (!isScalar(key)) throw refuse('Text that starts with { or [ needs quotes around it.', lineAt(node));
        const mark = key.type === 'PLAIN' && pasteMark(String(key));
        if (mark) throw refuse(mark, lineAt(key));
        if (seen.has(String(key))) throw refuse(`The key "${key}" is written twice: keep one.`, lineAt(key));
        seen.add(String(key));
      }
    },
  });

  const warnings = findTraps(document, text).map(
    ({ node, ...trap }): Problem => ({ ...trap, file, line: lineAt(node) }),
  );
  if (warnings.some(isError)) throw refusal(warnings);

  try {
    const value = document.toJS({ maxAliasCount: 100 });
    weigh(value, 0, { left: 2 * MAX_BYTES });
    visit(document, {
      Scalar(place, node) {
        if (place !== 'key' && /number|boolean/.test(typeof node.value)) node.value = node.source;
      },
    });
    return {
      value,
      typed: document.toJS({ maxAliasCount: 100 }),
      warnings,
      lineOf: (path) => lineAt(find(document.contents, path)),
    };
  } catch (error) {
    throw refuse(/Excessive/.test(messageOf(error)) ? TOO_MANY_ALIASES : messageOf(error));
  }
}

const TOO_DEEP = `The file is nested over ${MAX_DEPTH} deep, or an alias holds itself: flatten it.`;
const TOO_MANY_ALIASES = 'The aliases in this file expand to too much: write the values out.';
const WORDING: Record<string, string> = {
  RESOURCE_EXHAUSTION: TOO_DEEP,
  MULTIPLE_DOCS: 'The file holds several YAML documents: remove this "---", or give each its own file.',
  TAB_AS_INDENT: 'This line is indented with a tab: use spaces.',
  BLOCK_AS_IMPLICIT_KEY: 'A value that holds ": " needs quotes, and keys of one block need the same indent.',
};

/** What text picks up in a chat, a web page or an editor, and the parser's own message would not name. */
function pasteMark(line = ''): string | undefined {
  if (line.startsWith('```')) return 'This is a Markdown fence: remove it, and the one at the end.';
  if (/^\s*\/[/*]/.test(line)) return 'A comment cannot start with // or /* here: remove it.';
  return line.includes('\u00A0') ? 'This line holds a no-break space: type a plain space in its place.' : undefined;
}

/** Aliases share what they name, so only a walk shows how large the value is. */
function weigh(value: unknown, depth: number, budget: { left: number }): void {
  if (depth > MAX_DEPTH) throw new Error(TOO_DEEP);
  budget.left -= typeof value === 'string' ? value.length : 1;
  if (budget.left < 0) throw new Error(TOO_MANY_ALIASES);
  if (value && typeof value === 'object') for (const child of Object.values(value)) weigh(child, depth + 1, budget);
}

function find(node: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined || isAlias(node)) return node;
  if (isSeq(node)) return find(node.items[Number(step)] ?? node, rest);
  const named = (same: (key: string) => boolean) => isMap(node) && node.items.find(({ key }) => same(String(key)));
  const pair = named((key) => key === step) || named((key) => bare(key) === bare(String(step)));
  if (!pair) return node;
  const inner = rest.length ? find(pair.value, rest) : pair.value;
  return inner === pair.value ? pair.key : inner;
}
